"""Rest, and recovery between mysteries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from discord.ext import commands

from bot.cogs.vaesen import events, proxy, store, wording
from bot.cogs.vaesen.headquarters.store import upgrades
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.proxy import Deed, Tapped
from bot.cogs.vaesen.roll import items
from bot.cogs.vaesen.roll.actions import made
from bot.cogs.vaesen.roll.render import terms
from bot.cogs.vaesen.views import Shown
from bot.play import appearances
from bot.play.core.confirmations import confirm
from bot.play.core.events import Cause, Event
from bot.play.core.records import Record, Records, none_needed
from bot.play.core.table import Table
from bot.play.live import Viewer
from bot.play.sheets import characters, other_games, reports
from bot.play.sheets.reports import Report
from bot.play.waiting import endings, fights, waits
from bot.play.waiting.waits import TABLE_ENDINGS, Ending, Wait
from bot.text.markup import Markup, bold, heading, join, lines, shorten, small
from bot.text.typed import several
from bot.text.words import Words
from bot.ui.controls import Control, Offer
from bot.ui.live import Live
from bot.ui.message import Block, Button, Buttons, Choice, Menu, Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal
from rules.personal import SheetWord
from rules.secrecy import Seen, audience_of
from rules.vaesen import recovery, rolling
from rules.vaesen.effects import Gains
from rules.vaesen.injuries import Mark
from rules.vaesen.plan import Plan
from rules.vaesen.recovery import MAX_AT_STAKE, Recovery
from rules.vaesen.scene import Person
from rules.vaesen.traits import Kind
from rules.vaesen.waiting import Step
from rules.waits import Awaited
from storage import characters as stored
from storage.characters import Character
from storage.waits import Scope

handlers = Handlers()
_MOST_TERMS = 10
RECOVERIES = Records("vaesen.recovery", Recovery, none_needed)


class LiveRecovery(Live, tag="vaesen.recovery"):
    recovery: int
    names_record = True


class PickRecovery(Control, tag="v-recover"):
    recovery: int
    places: int = 0  # On a GM's confirmation, a bit for each injury that was picked.
    sure: bool = False

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else LiveRecovery(self.recovery)


class AddToRecovery(Control, tag="v-recover-add"):
    recovery: int
    key: int | None  # None for a menu.
    sure: bool = False

    @property
    def shown_on(self) -> Live | None:
        return None if self.sure else LiveRecovery(self.recovery)


class ShowRecovery(Control, tag="v-recover-show"):
    recovery: int


class Recovered(Event, tag="vaesen.recover"):
    """The names of the injuries, by what became of them."""

    defects_removed: tuple[SheetWord, ...]
    defects_permanent: tuple[SheetWord, ...]
    insights_kept: tuple[SheetWord, ...]
    insights_lost: tuple[SheetWord, ...]

    @classmethod
    def of(cls, recovery: Recovery) -> "Recovered":
        def named(mark: Mark, *, stays: bool) -> tuple[str, ...]:
            injuries = enumerate(recovery.at_stake)
            return tuple(
                i.name for n, i in injuries if (i.mark, recovery.stays(n)) == (mark, stays)
            )

        return cls(
            named(Mark.DEFECT, stays=False),
            named(Mark.DEFECT, stays=True),
            named(Mark.INSIGHT, stays=True),
            named(Mark.INSIGHT, stays=False),
        )

    def fates(self, words: Words) -> list[Markup]:
        return [
            words(f"vaesen-recovery.{fate.replace('_', '-')}", names=shorten(", ".join(names), 300))
            for fate, names in vars(self).items()
            if names
        ]

    def tell(self, words: Words, character: str | None) -> Markup:
        return join(" ", [words("log-vaesen-recover", character=character), *self.fates(words)])


@dataclass(frozen=True)
class RecoveryView:
    id: int
    name: str
    recovery: Recovery
    addable: Gains


@handlers.cog
class RecoveryCommands(commands.GroupCog, group_name="vaesen"):
    @command()
    async def recover(
        self, request: Request, kind: Kind, character: OwnCharacter | None = None
    ) -> None:
        await request.show(render_recovery, await request.change(recover, character, kind))


@handlers.cog
class Rest(commands.GroupCog, group_name="gm"):
    @command()
    async def rest(self, request: Request, conditions: int | None = None) -> None:
        await request.announce(render_rested, await request.change(rest, conditions))


@handlers.control
async def on_pick(request: Request, control: PickRecovery) -> None:
    chosen = sum(1 << place for place in range(MAX_AT_STAKE) if str(place) in request.values)
    done = await request.change(pick, replace(control, places=control.places or chosen))
    await _decided(request, done)


@handlers.control
async def on_add(request: Request, control: AddToRecovery) -> None:
    tap = replace(control, key=request.chosen_id()) if control.key is None else control
    await _decided(request, await request.change(add_item, tap))


async def _decided(request: Request, done: Tapped[Seen[RecoveryView]]) -> None:
    if done.stand_in:
        await proxy.stood_in(request, done.stand_in)
    else:
        await request.update(render_recovery, done.result)


@handlers.control
async def on_show(request: Request, control: ShowRecovery) -> None:
    await request.show(render_recovery, await request.look(again, control.recovery))


@handlers.live
def draw(viewer: Viewer, live: LiveRecovery) -> Message | None:
    seen = show(viewer.table, live.recovery)
    view = seen.public or seen.private
    return render_recovery(viewer.words, view) if view else None


def give_day_of_care(
    table: Table, name: str | None, patient_names: str, kind: Kind | None, plan: Plan
) -> tuple[list[Report], Seen[Shown]]:
    carer = characters.acting(table, name)
    typed = several(patient_names, (each.name for each in appearances.known(table, here=False)))
    if not 0 < len(typed) <= recovery.MAX_PATIENTS:
        raise Refusal("too-many-patients", limit=recovery.MAX_PATIENTS)
    patients = {each.id: each for each in (appearances.named(table, one) for one in typed)}
    for patient in patients.values():
        other_games.require(table, VAESEN.key, patient)
    settled = endings.end(table, Ending.CARE, Scope(character_ids=patients))
    scene = store.load(table, acting=[carer], present=[*patients.values()])
    after = rolling.give_day_of_care(scene, carer.id, [*patients], kind, plan, store.context(table))
    return settled, made(table, scene, after)


def rest(table: Table, conditions: int | None) -> list[Report]:
    table.require_gm()
    party = [each.id for each in stored.listings(table.db, table.id) if not each.npc]
    cast = characters.several(table, party).values()
    if cast and not any(each.sheet.get(VAESEN.key) for each in cast):
        other_games.require(table, VAESEN.key, next(iter(cast)))
    scope = Scope(game=VAESEN.key)
    settles = bool(waits.rows_within(table, scope))
    paid = endings.end(table, Ending.REST if conditions is None else Ending.SHORT_REST, scope)
    for character in cast:
        fights.take_terror(table, character)  # It lasts for rounds, and a rest takes longer.
    scene = store.load(table, present=list(characters.several(table, party).values()))
    after = store.save(table, scene, recovery.rest(scene, conditions, settles=settles))
    healed = (Report(after.people[e.person or 0].name, events.of(e.what)) for e in after.happened)
    return [*paid, *healed]


def recover(table: Table, name: str | None, kind: Kind) -> Seen[RecoveryView]:
    """A roll that still waits for its picks is shown again, so that it cannot be rolled anew."""
    character = characters.acting(table, name)
    last = RECOVERIES.latest(table, character)
    if last and last.state.picked is None:
        if last.state.kind is not kind:
            waiting = ShowRecovery(last.id)
            raise Offer("recovery-waits", waiting, name=character.name, kind=last.state.kind)
        return _seen(table, character, last)
    other_games.require(table, VAESEN.key, character)
    person = _person(table, character)
    at_stake = [injury.name for injury in recovery.at_stake(person, kind)]
    if not table.is_gm:  # A GM is not asked, since a GM can undo it.
        confirm(table, "recovery-is-final", name=person.name, injuries=", ".join(at_stake))
    rolled = recovery.recover(person, kind, table.random)
    table.log(
        events.Rolled(rolled.roll.dice, rolled.roll.successes), character, audience_of(character)
    )
    return _settled(table, character, RECOVERIES.add(table, rolled, character))


def pick(table: Table, tap: PickRecovery) -> Tapped[Seen[RecoveryView]]:
    record = RECOVERIES.get(table, tap.recovery)
    character = characters.acting(table, record.character_id or 0)
    named = {n: it.name for n, it in enumerate(record.state.at_stake) if tap.places >> n & 1}
    picked = record.state.pick(named)
    stand_in = proxy.ask_first(table, store.person(character), tap, Deed.RECOVER, [*named.values()])
    return Tapped(_settled(table, character, RECOVERIES.save(table, record, picked)), stand_in)


def add_item(table: Table, tap: AddToRecovery) -> Tapped[Seen[RecoveryView]]:
    record = RECOVERIES.get(table, tap.recovery)
    character = characters.acting(table, record.character_id or 0)
    person, before = _person(table, character), record.state
    item = items.keyed(recovery.addable(person, before), tap.key)
    stand_in = proxy.ask_first(table, person, tap, Deed.ADD, [item.name]) if item else None
    after = recovery.add(person, before, item, table.random)
    thrown = after.roll.dice[before.pool.size :]
    added = events.Added(after.talents[-1], thrown, after.roll.successes)
    table.log(added, character, audience_of(character))
    return Tapped(_settled(table, character, RECOVERIES.save(table, record, after)), stand_in)


def show(table: Table, recovery_id: int) -> Seen[RecoveryView]:
    record = RECOVERIES.get(table, recovery_id)
    load = characters.by_id if record.state.picked is None else characters.as_they_were
    return _seen(table, load(table, record.character_id or 0), record)


def again(table: Table, recovery_id: int) -> Seen[RecoveryView]:
    record = RECOVERIES.get(table, recovery_id)
    return _seen(table, characters.acting(table, record.character_id or 0), record)


def _settled(table: Table, character: Character, record: Record[Recovery]) -> Seen[RecoveryView]:
    if record.state.picked is not None:
        after = VAESEN.put(character, recovery.settle(VAESEN.of(character), record.state))
        characters.save(table, character, after, Recovered.of(record.state), Cause.PLAY)
    picking = Awaited(Step.RECOVER, character.id, secret=character.npc)
    waits.expect(table, record.id, [picking] if record.state.picked is None else [])
    return _seen(table, character, record)


def _pick_by_default(table: Table, wait: Wait) -> list[Report]:
    record = RECOVERIES.get(table, wait.subject_id)
    character, picked = (
        characters.by_id(table, record.character_id or 0),
        record.state.pick_defects_first(),
    )
    _settled(table, character, RECOVERIES.save(table, record, picked))
    return [] if character.npc else [Report(character.name, Recovered.of(picked))]


waits.Kind(Step.RECOVER, {*TABLE_ENDINGS, Ending.MOVE}, default=_pick_by_default)


def _person(table: Table, character: Character) -> Person:
    return store.person(character, upgrades(table))


def _seen(table: Table, character: Character, record: Record[Recovery]) -> Seen[RecoveryView]:
    addable = recovery.addable(_person(table, character), record.state)
    view = RecoveryView(record.id, character.name, record.state, addable)
    return characters.seen(table, character, view)


def render_rested(words: Words, told: Sequence[Report]) -> Message:
    return Message([lines(heading(words("vaesen-rest")), reports.told(words, told))])


def render_recovery(words: Words, view: RecoveryView) -> Message:
    state, rolled = view.recovery, view.recovery.roll
    title = join(" · ", [bold(view.name), words("vaesen-recovery", kind=state.kind)])
    added = small(words("vaesen-add.done", names=state.talents)) if state.talents else None
    pool = small(terms(words, state.pool, brief=len(state.pool.terms) > _MOST_TERMS))
    blocks: list[Block] = [lines(title, pool, wording.thrown(rolled.dice), added)]
    tally = heading(words("vaesen-successes", successes=rolled.successes))
    if state.picked is not None:
        return Message([*blocks, lines(tally, *Recovered.of(state).fates(words))])
    choices = [
        Choice(
            words.plain("vaesen-recovery.choice", name=injury.name, mark=injury.mark),
            str(place),
            wording.modifier(words, injury.skill, injury.modifier),
        )
        for place, injury in enumerate(state.at_stake)
    ]
    prompt = words.plain("vaesen-recovery.pick", count=state.picks)
    buttons, menus = items.to_add(words, view.addable, partial(AddToRecovery, view.id))
    if state.picks:
        menus.insert(0, Menu(prompt, PickRecovery(view.id), choices, state.picks, state.picks))
    else:
        buttons.append(Button(words.plain("vaesen-button.accept"), PickRecovery(view.id)))
    rule = lines(tally, words("vaesen-recovery.rule"))
    return Message([*blocks, rule, *menus, Buttons(buttons)], live=LiveRecovery(view.id))
