"""Whose change is meant. Unlike any other command, /undo and /redo can mean the deleted."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from bot.cogs.undo import stacks
from bot.cogs.undo.model import Candidate, Play, Redone, Revised, UndoChange, Undone, WhichView
from bot.cogs.undo.stacks import Change
from bot.play.core import history
from bot.play.core.events import Cause
from bot.play.core.history import LoggedEvent
from bot.play.core.table import Table
from bot.play.roster import Created
from bot.play.sheets import characters
from bot.play.waiting import fights
from bot.text.words import Words
from bot.ui.message import Choice
from rules import names
from rules.errors import Refusal
from rules.secrecy import Audience
from storage import characters as stored
from storage import log, sessions
from storage.characters import Character, Listing
from storage.columns import Json

# For this long, a bare /undo brings back whom the asker deleted last, without asking.
JUST_DELETED = timedelta(hours=1)
_LONGEST_RUN = 100


def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    living = [c for c in stored.listings(table.db, table.id) if characters.controls(table, c)]
    living.sort(key=lambda c: (c.npc, c.owner_id != table.user_id))
    deleted = [
        Choice(words.plain("undo-deleted", name=c.name), _handle(c))
        for c in _deleted(table)
        if names.containing(typed, [c.name])
    ]
    alive = [Choice(name, name) for name in names.containing(typed, (c.name for c in living))]
    # The last one deleted comes first, so that a GM's long list of the living cannot push it off.
    return [*deleted[:1], *alive, *deleted[1:]]


def table_change(table: Table, typed: str | None, on_table: bool, *, undone: bool) -> Change | None:
    """The change to a table's note or counter that is meant, if one is."""
    if typed and on_table:
        raise Refusal("kept-by-both")
    found = None if typed else stacks.on_table(table, undone=undone)
    if on_table and found is None:
        raise Refusal("table-nothing-to-turn", redo=undone)
    return found if found and (on_table or _came_last(table, found)) else None


def _came_last(table: Table, change: Change) -> bool:
    """Whether the asker last undid or redid a change to the table, or has undone all since."""
    if change.undone:
        undoing = log.last_undo_by(table.db, table.id, table.user_id)
        return undoing is not None and undoing.character_id is None
    last = log.last_by(table.db, table.id, table.user_id)
    if last and last[0].type == Revised.tag and last[0].event["redone"]:
        return True
    since = log.since_by(table.db, table.id, table.user_id, change.id, _LONGEST_RUN)
    if len(since) == _LONGEST_RUN or not all(_is_taken_back(entry, since) for entry in since):
        return False
    # A GM who keeps undoing goes on with what others did to that character.
    character_id = since[-1].character_id if since else None
    return not character_id or (stacks.to_undo(table, character_id) or 0) < change.id


def _is_taken_back(entry: log.Row, own: Sequence[log.Row]) -> bool:
    """Whether a later entry of the asker's no longer stands in the way of an earlier change."""
    if entry.character_id is None:
        return entry.undone or entry.type.startswith((Revised.tag, "note.", "counter."))
    return entry.undone or any(each.change == entry.undoes for each in own)


def named(table: Table, typed: str, top: Callable[[Table, int], int | None]) -> Character:
    """A living character comes before a deleted namesake, if `top` finds a change of theirs."""
    deleted = _deleted(table)
    if picked := next((c for c in deleted if _handle(c) == typed), None):
        return _load(table, picked.id)
    namesake = next((c for c in deleted if names.find(typed, [c.name])), None)
    if namesake is None:
        return characters.acting(table, typed)
    living = stored.named(table.db, table.id, names.identity(typed))
    if living and characters.controls(table, living) and top(table, living.id):
        return living
    return _load(table, namesake.id)


def unnamed(table: Table) -> Character | WhichView:
    """The usual character, or a question if the asker may well mean something else."""
    own, usual = _own_change(table), _usual(table)
    theirs = [c for c in own.cast.values() if characters.controls(table, c)] if own else []
    slip = _beyond_reach(table, usual)
    if slip is None:
        if own and theirs and _has_just_gone(table, theirs[0], own, usual):
            return theirs[0]
        if usual and (own is None or usual.id in own.cast) and not _unmakes_fighters(table, usual):
            return usual
    meant = [usual] if own and usual and usual.id in own.cast else [*theirs[:1], usual]
    tops = [(c, stacks.find(table, stacks.to_undo(table, c.id))) for c in meant if c]
    if candidates := [
        Candidate(UndoChange(c.id, top.id), c.name, stacks.own_telling(table, top))
        for c, top in tops
        if top and stacks.may_toggle(table, top)
    ]:
        return WhichView(sorted(candidates, key=lambda each: -each.control.change), slip)
    if isinstance(slip, Play):
        raise Refusal("undo-play", gm=slip.by_gm)
    if own and not theirs and not usual:
        for given in (c for c in own.cast.values() if not c.npc and not c.deleted_at):
            raise Refusal("undo-given-away", name=given.name)
    return usual or _nobody(table, "undo-whose")


def last_undone(table: Table) -> Character:
    """Whose change the asker took back last, or else their active character."""
    found = log.last_undo_by(table.db, table.id, table.user_id)
    character = _load(table, found.character_id) if found and found.character_id else None
    if character and characters.controls(table, character):
        return character
    return characters.active_if_any(table) or _nobody(table, "redo-whose")


def _own_change(table: Table) -> Change | None:
    """What a player's dice did to a sheet is not theirs to undo, and may be an NPC's secret."""
    found = log.last_change_by(table.db, table.id, table.user_id)
    return stacks.find(table, found[0].change) if found and not _is_gms(table, *found) else None


def _is_gms(table: Table, row: log.Row, undo: Json) -> bool:
    return not table.is_gm and (row.audience == Audience.GM or undo["cause"] == Cause.PLAY)


def _beyond_reach(table: Table, usual: Character | None) -> LoggedEvent | Play | None:
    """The asker's last action, if /undo cannot take it back. It may be what they mean."""
    found = log.last_by(table.db, table.id, table.user_id)
    at_hand = log.last_change(table.db, table.id, usual.id) if usual else None
    if found is None or (at_hand and at_hand[0].id >= found[0].id):
        return None
    row, undo = found
    if undo is None and (change := row.change_id and log.change(table.db, table.id, row.change_id)):
        row, undo = next((each for each in reversed(change) if each[1]), found)
    if undo is not None and row.character_id:
        return Play(table.is_gm) if _is_gms(table, row, undo) else None
    deed = LoggedEvent.of(row)
    event = deed.event
    if isinstance(event, Undone | Redone | Revised):
        return None
    on_table = row.character_id is None and not (event.is_play or event.tally)
    readable = table.is_gm or row.audience != Audience.GM
    is_edit = on_table or event.tag.startswith("sheet.")
    return deed if is_edit and readable else Play(table.is_gm)


def _usual(table: Table) -> Character | None:
    """The active character, or for a GM without one, whoever changed last in this channel."""
    return characters.active_if_any(table) or (_last_changed_here(table) if table.is_gm else None)


def _has_just_gone(table: Table, character: Character, by: Change, usual: Character | None) -> bool:
    recent = character.deleted_at is not None and table.now - character.deleted_at < JUST_DELETED
    return recent and (usual is None or (stacks.to_undo(table, usual.id) or 0) <= by.id)


def _unmakes_fighters(table: Table, character: Character) -> bool:
    """In a fight, a bare /undo is more likely meant for a roll than for the making of the cast."""
    top = stacks.find(table, stacks.to_undo(table, character.id))
    rows = [row for row, _ in top.entries] if top else []
    made = (row.character_id for row in rows if isinstance(LoggedEvent.of(row).event, Created))
    return any(fights.board_of(table, each) for each in made if each)


def _nobody(table: Table, code: str) -> Character:
    """A newcomer hears how to get a character, and anyone else is asked to name one."""
    if table.is_gm or _deleted(table):
        raise Refusal(code)
    return characters.active(table)


def _last_changed_here(table: Table) -> Character | None:
    """Whose sheet changed last in this channel, unless it has changed elsewhere since."""
    latest = sessions.in_channel(table.db, table.id, table.session_home, 1)
    readable = history.own_filter(table)
    found = log.last_change_in(table.db, table.id, readable, latest[0].id) if latest else None
    if found is None or found[0].character_id is None:
        return None
    character = _load(table, found[0].character_id)
    return character if stacks.to_undo(table, character.id) == found[0].change else None


def _deleted(table: Table) -> list[Listing]:
    return [c for c in stored.deleted(table.db, table.id) if characters.controls(table, c)]


def _handle(deleted: Listing) -> str:
    """The name with the id, since several deleted characters and a living one may share a name."""
    return f"{deleted.name} #{deleted.id}"


def _load(table: Table, character_id: int) -> Character:
    character = characters.find(table, character_id)
    assert character is not None
    return character
