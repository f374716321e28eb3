"""Settling what is unfinished when a turn, a fight, a rest or a game session ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play.core import topics
from bot.play.core.confirmations import choose
from bot.play.core.events import Event
from bot.play.core.records import Lapses, Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.reports import Report
from bot.play.waiting import fights, waits
from bot.play.waiting.waits import TABLE_ENDINGS, Ending, Kind, Wait
from bot.text.markup import Markup, join, lines
from bot.text.words import Words
from rules.errors import Refusal
from rules.personal import CharacterName
from storage import records
from storage import waits as stored
from storage.waits import Scope

_MOST_LISTED = 15
# After these, no roll from before can be pushed, and no picker from before rolls.
_LAPSING = {*TABLE_ENDINGS, Ending.OWN_REST, Ending.MOVE}


class CalledOff(Event, tag="attack.call-off"):
    opponent: CharacterName | None

    outcome = True


@dataclass(frozen=True)
class _Unfinished:
    waits: Sequence[Wait]
    shown: Sequence[Wait]

    def tell(self, words: Words) -> Markup:
        rows = [join(" ", ["⏳", wait.line(words)]) for wait in self.shown]
        more = f"⏳ +{len(self.waits) - len(rows)}" if self.waits[len(rows) :] else None
        return lines(*rows, more)


def at_stake(table: Table, ending: Ending, scope: Scope) -> list[Wait]:
    """The waits in which someone would lose a choice."""
    return [
        wait
        for wait in waits.listed(table, scope)
        if _is_due(table, ending, wait) and ending not in wait.kind.silent_at
    ]


def end(table: Table, ending: Ending, scope: Scope) -> list[Report]:
    """Ask first where a choice would be lost, and then settle."""
    choice = "settle"
    if found := at_stake(table, ending, scope):
        choices = _choices(table, ending, [wait.kind for wait in found])
        # A player may not know of the NPCs in another channel.
        shown = [w for w in found if table.is_gm or w.place.channel_id == table.place.channel_id]
        unfinished = _Unfinished(found, shown[:_MOST_LISTED])
        choice = choose(table, "waits", choices, unfinished, ending=ending.value)
    return [] if choice == "leave" else settle(table, ending, scope, call_off=choice == "call-off")


def settle(table: Table, ending: Ending, scope: Scope, *, call_off: bool = False) -> list[Report]:
    """Without asking. A default may open another wait, as a blow does for its harm."""
    reports: list[Report] = []
    passed: set[int] = set()
    while rows := [row for row in waits.rows_within(table, scope) if row.id not in passed]:
        for row in sorted(rows, key=lambda each: each.record_id or 0):
            passed.add(row.id)
            if _is_due(table, ending, wait := waits.load(table, row)):
                reports += settle_one(table, wait, call_off=call_off)
                if wait.kind.default:
                    break  # The oldest attack is played out first: it may drop the next attacker.
    if ending in TABLE_ENDINGS:
        fights.hold_turns(table, scope)
    if ending in _LAPSING:
        tags = [tag for tag, kind in Records.declared.items() if kind.lapses is not Lapses.NEVER]
        records.lapse(table.db, table.id, tags, scope)
        # Rolls and contests subscribe to this topic, so their messages lose their buttons.
        table.changed.add(topics.sessions(table.id))
    # Undoing what the ending itself does, such as a rest's healing, must leave the harm.
    table.begin_change()
    return reports


def settle_one(table: Table, wait: Wait, *, call_off: bool = False) -> Sequence[Report]:
    table = replace(table, place=wait.place, settling=True)
    table.keep_session()
    stored.remove(table.db, wait.row.id)
    conflict = wait.row.conflict_id is not None
    if wait.row.due_at and not stored.on(table.db, table.id, wait.subject_id, conflict=conflict):
        waits.set_timer(table, wait.subject_id, conflict, None)
    table.begin_change()
    table.changed |= {topics.waits(table.id, each) for each in (wait.place.channel_id, None)}
    table.changed.add(topics.record(wait.subject_id))
    table.follow_ups.pop(wait.subject_id, None)
    if wait.kind.default and not wait.paused and not (wait.kind.is_attack and call_off):
        return wait.kind.default(table, wait)
    return lapse(table, wait)


def _is_due(table: Table, ending: Ending, wait: Wait) -> bool:
    kind = wait.kind
    if ending is Ending.TURN and wait.paused:
        return kind.is_attack  # Or healing its attacker would bring it back rounds later.
    if ending is Ending.TURN and not table.is_gm and wait.user_id != table.user_id:
        return False
    # Someone who is deleted still owes a cost if they are brought back.
    return ending in kind.settled_by and not (kind.is_debt and wait.paused)


def _choices(table: Table, ending: Ending, kinds: Sequence[Kind]) -> list[str]:
    if ending is Ending.TURN:
        return ["settle", "leave"]
    attacks = [kind for kind in kinds if kind.is_attack]
    if attacks and not table.is_gm:
        raise Refusal("attack-open")
    return ["settle", "call-off"] if attacks else ["settle"]


def lapse(table: Table, wait: Wait) -> Sequence[Report]:
    """End a wait's record with nothing done. An attack is called off."""
    kind, record_id = wait.kind, wait.subject_id
    records.lapse_one(table.db, table.id, record_id)
    character = characters.find(table, wait.row.character_id or 0)
    if not kind.is_attack or wait.paused or character is None:
        return []
    others = characters.several(table, filter(None, [wait.row.opponent_id])).values()
    table.log(CalledOff(wait.opponent), character, also=others)
    # Another channel may not know of an NPC.
    is_here = wait.place.channel_id == table.asker.place.channel_id
    return [Report(wait.name or "", CalledOff(wait.opponent))] if is_here else []
