"""Loading a scene for the rules, and saving what they have made of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.cogs.vaesen import events
from bot.cogs.vaesen.headquarters import store as headquarters
from bot.cogs.vaesen.injury.actions import table_for
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.roll.model import LiveAttack
from bot.play.core.events import Cause, Event, Undo
from bot.play.core.records import Lapses, Record, Records, none_needed
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters, other_games
from bot.play.waiting import fights, waits
from bot.play.waiting.calls import Calls
from rules.secrecy import Audience, Onlooker
from rules.vaesen import waiting
from rules.vaesen.blows import Exchange
from rules.vaesen.calls import MOST_NAMED
from rules.vaesen.combat import BlowEffect
from rules.vaesen.happenings import Cancelled, HarmWaits, Terrified
from rules.vaesen.scene import Call, Contest, Context, Hurt, Person, RollState, Scene, SkillTest
from rules.vaesen.sheet import Item
from rules.vaesen.waiting import Step
from rules.year_zero import PoolRoll
from storage import log
from storage.characters import Character

T = TypeVar("T")


def _needed(table: Table, old: set[int]) -> Iterator[int]:
    """Those whose harm waits, or that a kept attack or contest or an open call would miss."""
    on_calls = {roll for call in CALLS.unclosed(table) for roll in call.state.rolls}
    for roll in ROLLS.several(table, old):
        plan, hurt = roll.state.plan, roll.state.hurt
        if (
            roll.id in on_calls
            or (hurt and any(each.state.waits for each in HURTS.several(table, [hurt])))
            or (plan.reacting and ROLLS.several(table, [plan.reacting.attack]))
            or (plan.contest and CONTESTS.several(table, [plan.contest]))
        ):
            yield roll.id


def _closing(call: Call) -> Event:
    return events.of(Cancelled(call.plan.skill, call.plan.fear))


ROLLS = Records("vaesen.roll", RollState, _needed, Lapses.WITH_ITS_SESSION, rival="vaesen.pool")
POOLS = Records("vaesen.pool", PoolRoll, none_needed, Lapses.WITH_ITS_SESSION, rival=ROLLS.tag)
CALLS = Calls("vaesen.call", Call, most_named=MOST_NAMED, closing=_closing)
CONTESTS = Records("vaesen.contest", Contest, none_needed, Lapses.AT_AN_ENDING)
HURTS = Records("vaesen.hurt", Hurt)


def context(table: Table) -> Context:
    return Context(table.random, partial(table_for, table), lambda: table.session().id)


def load(
    table: Table,
    *,
    acting: Sequence[Character] = (),
    present: Sequence[Character] = (),
    rolls: Sequence[Record[RollState]] = (),
    calls: Sequence[Record[Call]] = (),
    contests: Sequence[Record[Contest]] = (),
    hurts: Sequence[Record[Hurt]] = (),
) -> Scene:
    """What is given, with all that it is part of. Those `acting` may roll, or come to owe."""
    begun = _first_record(rolls, [*contests, *hurts])
    owed = waits.owed_by(table, [character.id for character in acting], waiting.OWED)
    shown = _and(table, ROLLS, rolls, (row.record_id for row in owed if row.step != Step.HARM))
    hurts = _and(table, HURTS, hurts, (row.record_id for row in owed if row.step == Step.HARM))
    contests = _and(table, CONTESTS, contests, (roll.state.plan.contest for roll in shown))
    shown = _and(
        table,
        ROLLS,
        shown,
        (it.state.plan.reacting.attack for it in shown if it.state.plan.reacting),
    )
    shown = _and(
        table,
        ROLLS,
        shown,
        (id for it in shown if it.state.attack for id in it.state.attack.volley),
    )
    rivals = [
        *(each for contest in contests for each in contest.state.rolls),
        *(roll.state.attack.answer for roll in shown if roll.state.attack),
    ]
    shown = _and(table, ROLLS, shown, rivals)
    feared = [each for call in calls if acting for each in call.state.present]
    calls = _and(table, CALLS, calls, (roll.state.plan.call for roll in shown))
    rolls = _and(table, ROLLS, shown, (each for call in calls for each in call.state.rolls))
    latest = {roll.id for roll in shown if ROLLS.is_latest(table, roll)}
    hurts = _hurts(table, acting, shown, hurts)
    named = [
        *(character.id for character in (*acting, *present)),
        *(each for roll in shown for each in (roll.character_id, roll.state.plan.at)),
        *(each for roll in shown if (care := roll.state.plan.care) for each in care.patients),
        *(each for c in contests for each in (c.state.challenger, c.state.opponent)),
        *(hurt.state.victim for hurt in hurts),
    ]
    # A message about one roll on a call must not follow everyone else who is on it.
    unwatched = replace(table, read=set())
    on_calls = (each for call in calls for each in _people_on(call.state))
    cast = characters.several(table, filter(None, named)) | characters.several(unwatched, on_calls)
    # Upgrades count in a new roll, and can be added only to a latest one.
    may_count = (acting or latest) and any(not each.npc for each in cast.values())
    upgrades = headquarters.upgrades(table) if may_count else ()
    people = {
        each.id: replace(person(each, upgrades), secret_name=cast[each.id].name)
        for each in aliases.shown(table, cast.values(), begun)
    }
    for id in {*(roll.state.plan.at for roll in shown), *(hurt.state.victim for hurt in hurts)}:
        if id and id in cast and cast[id].npc:
            people[id] = replace(people[id], player=fights.gm_of(unwatched, cast[id]))
    scene = Scene(
        table.onlooker,
        table.running_sessions(),
        people,
        {
            r.id: SkillTest(r.id, r.character_id, r.user_id, r.state, r.id in latest, r.lapsed)
            for r in rolls
        },
        {call.id: call.state for call in calls},
        {
            c.id: replace(c.state, closed=True) if c.lapsed and not c.state.rolls else c.state
            for c in contests
        },
        hurts={hurt.id: hurt.state for hurt in hurts},
        terrified=frozenset(
            id for id in feared if id in cast and fights.is_terrified(unwatched, cast[id])
        ),
        swappable=frozenset(pair for pair in _under_attack(shown) if fights.can_swap(table, *pair)),
        npc_dice=table.house.npc_dice,
    )
    _watch_receivers(table, scene, (roll.id for roll in shown))
    return scene


def _first_record(
    rolls: Sequence[Record[RollState]], others: Sequence[Record[Contest] | Record[Hurt]]
) -> int | None:
    """The first record of the message that shows these. NPCs keep their names from then."""
    ids = [record.id for record in others]
    for roll in rolls:
        plan = roll.state.plan
        ids.append(plan.reacting.attack if plan.reacting else plan.contest or roll.id)
    return min(ids, default=None)


def _people_on(call: Call) -> tuple[int, ...]:
    return *call.group.helpers, *call.group.rollers, *call.who, *call.present


def _under_attack(rolls: Sequence[Record[RollState]]) -> list[tuple[int, int]]:
    """The attacker and the target of each blow that has yet to land."""
    open = (roll for roll in rolls if roll.state.attack and not roll.state.attack.blow)
    return [(roll.character_id or 0, roll.state.plan.at or 0) for roll in open]


def _hurts(
    table: Table,
    acting: Sequence[Character],
    rolls: Sequence[Record[RollState]],
    given: Sequence[Record[Hurt]],
) -> list[Record[Hurt]]:
    """Those that are shown, and all that wait for anyone who may be harmed now."""
    hurts = _and(table, HURTS, given, (roll.state.hurt for roll in rolls))
    exposed = {
        *(target for _, target in _under_attack(rolls)),
        *(r.character_id or 0 for r in rolls if r.state.plan.fear and r.state.attempt.debts),
        *(hurt.state.victim for hurt in hurts if hurt.state.waits),
    }
    owed = waits.owed_by(table, exposed - {character.id for character in acting}, [Step.HARM])
    return _and(table, HURTS, hurts, (row.record_id for row in owed))


def _watch_receivers(table: Table, scene: Scene, roll_ids: Iterable[int]) -> None:
    """Subscribe a roll with a success to give to the characters who could use it."""
    for test in (scene.rolls[each] for each in roll_ids):
        if test.attempt.extras and (call := scene.calls.get(test.plan.call or 0)):
            others = (scene.rolls[each] for each in call.rolls if each in scene.rolls)
            characters.several(table, (it.roller or 0 for it in others if it.attempt.can_receive))


def save(table: Table, before: Scene, after: Scene) -> Scene:
    """Store sheets, log entries and records. Returns the scene with an id for all that is new."""
    _require_players(table, before, after)
    after = _save_hurts(table, before, _introduce(table, before, after))
    for entry in after.happened:
        event, theirs = events.of(entry.what), as_user(table, entry.by)
        character = table.loaded[entry.person] if entry.person else None
        if character and entry.sheet:
            changed = VAESEN.put(character, entry.sheet)
            cause = Cause.EDIT if entry.by_hand else Cause.PLAY
            characters.save(theirs, character, changed, event, cause, entry.audience)
        else:
            # Harm that waits has changed no sheet yet, and /undo can still take it back.
            undo = Undo(Cause.PLAY) if isinstance(entry.what, HarmWaits) else None
            also = [table.loaded[entry.target]] if entry.target else []
            theirs.log(event, character, entry.audience, undo, also=also)
        if character and isinstance(entry.what, Terrified):
            fights.terrify(table, character, entry.what.rounds)
    for hurt_id, hurt in before.hurts.items():
        if hurt != after.hurts[hurt_id]:  # Undoing the conditions then undoes the blow too.
            table.adopt(
                log.seal(table.db, table.id, hurt.victim, events.HarmWaits.tag, "hurt", hurt_id)
            )
    after = _save_rolls(table, before, after)
    altered = [id for id, test in after.rolls.items() if test != before.rolls.get(id)]
    _watch_receivers(table, after, altered)
    for roll_id in altered:
        _tell_board(table, before.rolls.get(roll_id), after.rolls[roll_id])
    for call_id, call in after.calls.items() - before.calls.items():
        CALLS.rewrite(table, call_id, call)
    _expect(table, before, after)
    return _follow_tactics(table, after, altered)


def live_attack(test: SkillTest) -> LiveAttack:
    volley = test.state.attack.volley if test.state.attack else ()
    return LiveAttack(volley[0] if volley else test.id)


def _follow_tactics(table: Table, scene: Scene, altered: Sequence[int]) -> Scene:
    """Take the step that an attack now waits for from an NPC in a fight, in its GM's name."""
    awaited = waiting.awaited(scene)
    for test in filter(None, (scene.attack_of(scene.rolls[each]) for each in altered)):
        wait = awaited.get(test.id)
        if wait is None or not Exchange.of(scene, test).open:
            continue
        npc = table.loaded[wait.character_id or 0]
        if tactics := fights.tactics(table, npc):
            before = replace(scene, happened=(), asker=Onlooker(fights.gm_of(table, npc), gm=True))
            after = waiting.follow_tactics(
                before, Step(wait.step), test.id, tactics, context(table)
            )
            if after is not before:
                saved = save(table, before, after)
                return replace(saved, asker=scene.asker, happened=scene.happened + saved.happened)
    return scene


def _expect(table: Table, before: Scene, after: Scene) -> None:
    was, now = waiting.awaited(before), waiting.awaited(after)
    attacks = [test for test in after.rolls.values() if test.state.attack]
    shown_on = {id: live_attack(test) for test in attacks for id in (test.id, test.state.hurt)}
    for id in sorted(was.keys() | now.keys()):
        if was.get(id) != now.get(id):
            waits.expect(table, id, [now[id]] if id in now else [], shown_on=shown_on.get(id))


def _require_players(table: Table, before: Scene, after: Scene) -> None:
    """Nobody who plays only another game makes a roll of this one, or is drawn into a contest."""
    new_rolls = (after.rolls[id] for id in after.rolls.keys() - before.rolls.keys())
    ids = [test.roller for test in new_rolls if not test.plan.counter]
    for id in after.contests.keys() - before.contests.keys():
        ids += after.contests[id].challenger, after.contests[id].opponent
    for id in filter(None, ids):
        other_games.require(table, VAESEN.key, table.loaded[id])


def _introduce(table: Table, before: Scene, after: Scene) -> Scene:
    """Reveal an NPC's new name when it challenges or rolls in public, but not when it answers."""
    appearing = [
        after.contests[id].challenger for id in after.contests.keys() - before.contests.keys()
    ]
    for test in (after.rolls[id] for id in after.rolls.keys() - before.rolls.keys()):
        answers = test.plan.reacting or test.plan.contest
        if test.roller and test.audience is Audience.TABLE and not answers:
            appearing.append(test.roller)
    people = dict(after.people)
    for character in (table.loaded[id] for id in appearing):
        aliases.appear(table, character)
        people[character.id] = replace(people[character.id], name=character.name)
    return replace(after, people=people)


def _save_hurts(table: Table, before: Scene, after: Scene) -> Scene:
    for hurt_id, hurt in list(after.hurts.items()):
        if hurt_id not in before.hurts:
            after = after.renumbered(hurt_id, HURTS.add(table, hurt, table.loaded[hurt.victim]).id)
        elif hurt != before.hurts[hurt_id]:
            HURTS.rewrite(table, hurt_id, hurt)
    return after


def _save_rolls(table: Table, before: Scene, after: Scene) -> Scene:
    """A contest and its rolls name each other, so a new contest is added first and then mended."""
    contests = dict(before.contests)
    for new_id in after.contests.keys() - before.contests.keys():
        contest = after.contests[new_id]
        record = CONTESTS.add(table, contest, table.loaded[contest.challenger])
        contests[record.id], after = contest, after.renumbered(new_id, record.id)
    for test in [test for test in after.rolls.values() if test.id not in before.rolls]:
        roller = table.loaded[test.roller] if test.roller else None
        added = ROLLS.add(as_user(table, test.by), test.state, roller)
        after = after.renumbered(test.id, added.id)
    for roll_id, test in before.rolls.items():
        if test.state != after.rolls[roll_id].state:
            ROLLS.rewrite(table, roll_id, after.rolls[roll_id].state)
    for contest_id, contest in after.contests.items() - contests.items():
        CONTESTS.rewrite(table, contest_id, contest)
    return after


def _tell_board(table: Table, before: SkillTest | None, after: SkillTest) -> None:
    roller, attack = after.roller or 0, after.state.attack
    if before is None and attack:
        fights.note_attack(table, roller, after.id)
    elif before is None and after.plan.reacting:
        fights.note_reaction(table, roller)
    had_landed = before and before.state.attack and before.state.attack.blow
    if attack and attack.blow and not had_landed and BlowEffect.SWAP in attack.effects:
        fights.swap(table, roller, after.plan.at or 0)


def _and(
    table: Table, kind: Records[T], loaded: Sequence[Record[T]], ids: Iterable[int | None]
) -> list[Record[T]]:
    missing = set(filter(None, ids)) - {record.id for record in loaded}
    return [*loaded, *kind.several(table, missing)]


def person(character: Character, upgrades: tuple[Item, ...] = ()) -> Person:
    return Person(
        character.id,
        character.name,
        VAESEN.of(character),
        character.npc,
        character.owner_id,
        deleted=character.deleted_at is not None,
        upgrades=() if character.npc else upgrades,
    )


def as_user(table: Table, user_id: int | None) -> Table:
    if user_id is None or user_id == table.user_id:
        return table
    return replace(table, asker=replace(table.asker, user_id=user_id))
