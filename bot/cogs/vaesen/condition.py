"""Conditions, Broken and care."""

from discord.ext import commands

from bot.cogs.vaesen import answers, events, store, typed
from bot.cogs.vaesen.options import AilmentName, ConditionName, ItemNames, PatientNames
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.recovery import give_day_of_care
from bot.cogs.vaesen.roll.actions import ask_before_broken, made
from bot.cogs.vaesen.views import Shown
from bot.play import appearances
from bot.play.core.table import Table
from bot.play.sheets import characters, other_games, reports
from bot.play.sheets.characters import LiveSheet, SheetControl, Who
from bot.play.sheets.reports import Report
from bot.text.words import words_in
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import costs, harm, hurts, rolling
from rules.vaesen.conditions import Harm, harm_meant
from rules.vaesen.plan import Plan
from rules.vaesen.scene import Scene
from rules.vaesen.traits import Condition, Kind
from storage.characters import Character

handlers = Handlers()


class SetCondition(SheetControl, tag="v-sheet-tick"):
    condition: Condition
    ticked: bool


@handlers.cog
class Conditions(commands.GroupCog, group_name="condition"):
    @command()
    async def take(
        self, request: Request, condition: ConditionName, character: OwnCharacter | None = None
    ) -> None:
        if typed.broken_kinds(condition):
            raise Refusal("broken-is-no-condition")
        taken = typed.condition(request.words, condition)
        await request.show(reports.render, await request.change(take, character, taken))

    @command()
    async def heal(
        self, request: Request, condition: AilmentName, character: OwnCharacter | None = None
    ) -> None:
        await request.show(reports.render, await request.change(heal_own, character, condition))


@handlers.cog
class Care(commands.GroupCog, group_name="vaesen"):
    @command()
    async def care(
        self,
        request: Request,
        patient: PatientNames,
        kind: Kind | None = None,
        character: OwnCharacter | None = None,
        bonus: int = 0,
        item: ItemNames | None = None,
        helpers: int = 0,
        advantage: bool = False,
        day: bool = False,
    ) -> None:
        plan = Plan(None, (item,) if item else (), bonus, helpers, advantage)
        if day:
            settled, seen = await request.change(give_day_of_care, character, patient, kind, plan)
            if settled:
                await request.announce(reports.render_all, settled)
        else:
            seen = await request.change(give_care, character, patient, kind, plan)
        await answers.new_roll(request, seen)


@handlers.cog
class GmConditions(commands.GroupCog, group_name="gm"):
    @command()
    async def condition(
        self, request: Request, character: OwnCharacter, condition: ConditionName
    ) -> None:
        if typed.broken_kinds(condition):
            raise Refusal("broken-is-no-condition")
        given = typed.condition(request.words, condition)
        await request.show(reports.render, await request.change(give, character, given))

    @command()
    async def heal(
        self, request: Request, character: OwnCharacter, condition: AilmentName | None = None
    ) -> None:
        await request.show(reports.render, await request.change(heal, character, condition))

    @command()
    async def broken(self, request: Request, character: OwnCharacter, kind: Kind) -> None:
        await request.show(reports.render, await request.change(make_broken, character, kind))


@handlers.control
async def set_condition(request: Request, control: SetCondition) -> None:
    change = await request.change(
        set_from_sheet, control.character, control.condition, control.ticked
    )
    await request.redraw_as(LiveSheet(control.character))
    if change:
        await request.show(reports.render, change)


def take(table: Table, who: Who, condition: Condition) -> Seen[Report]:
    character = characters.acting(table, who)
    other_games.require(table, VAESEN.key, character)
    scene = store.load(table, acting=[character])
    person = scene.people[character.id]
    ask_before_broken(table, person, [harm_meant(person.sheet, condition)])
    return _save(table, scene, costs.take(scene, character.id, condition, store.context(table)))


def heal_own(table: Table, name: str | None, text: str) -> Seen[Report]:
    character = characters.acting(table, name)
    if table.is_gm:
        return _heal_named(table, character, text)
    if typed.broken_kinds(text):
        raise Refusal("broken-needs-care")
    return _heal(table, character, (typed.condition(words_in(table.asker.language), text),))


def set_from_sheet(
    table: Table, character_id: int, condition: Condition, ticked: bool
) -> Seen[Report] | None:
    """None if it is so already: a double tap on the third box must not make anyone Broken."""
    character = characters.acting(table, character_id)
    if ticked == (condition in VAESEN.of(character).conditions):
        return None
    return take(table, character_id, condition) if ticked else _heal(table, character, (condition,))


def give(table: Table, name: str, condition: Condition) -> Seen[Report]:
    character = _for_gm(table, name)
    return _inflict(table, character, harm_meant(VAESEN.of(character), condition))


def make_broken(table: Table, name: str, kind: Kind) -> Seen[Report]:
    return _inflict(table, _for_gm(table, name), kind)


def heal(table: Table, name: str, text: str | None) -> Seen[Report]:
    character = _for_gm(table, name)
    if text:
        return _heal_named(table, character, text)
    scene = store.load(table, acting=[character])
    store.save(table, scene, hurts.place_all(scene, character.id, store.context(table)))
    table.begin_change()  # Otherwise undoing the healing would take the harm back too.
    return _heal(table, character, None)


def give_care(
    table: Table, name: str | None, patient_name: str, kind: Kind | None, plan: Plan
) -> Seen[Shown]:
    carer, patient = characters.acting(table, name), appearances.named(table, patient_name)
    other_games.require(table, VAESEN.key, patient)
    scene = store.load(table, acting=[carer], present=[patient])
    after = rolling.give_care(scene, carer.id, patient.id, kind, plan, store.context(table))
    return made(table, scene, after)


def _for_gm(table: Table, name: str) -> Character:
    table.require_gm()
    return characters.named(table, name)


def _inflict(table: Table, character: Character, given: Harm) -> Seen[Report]:
    other_games.require(table, VAESEN.key, character)
    scene = store.load(table, acting=[character])
    return _save(table, scene, costs.give(scene, character.id, given, store.context(table)))


def _heal_named(table: Table, character: Character, text: str) -> Seen[Report]:
    injuries = {injury.name for injury in VAESEN.of(character).injuries}
    if typed.find(text, Condition) or not (injury := names.find(text, injuries)):
        return _heal(table, character, typed.harms(words_in(table.asker.language), text))
    scene = store.load(table, present=[character])
    return _save(table, scene, harm.heal_injury(scene, character.id, injury))


def _heal(table: Table, character: Character, harms: tuple[Harm, ...] | None) -> Seen[Report]:
    # Conditions that are on a sheet can be healed, whichever game the character plays.
    if not VAESEN.of(character).conditions:
        other_games.require(table, VAESEN.key, character)
    scene = store.load(table, present=[character])
    return _save(table, scene, harm.heal(scene, character.id, harms))


def _save(table: Table, before: Scene, after: Scene) -> Seen[Report]:
    """Report the first entry. Any others are harm that was waiting, which has its own messages."""
    entry = store.save(table, before, after).happened[0]
    report = Report(table.loaded[entry.person or 0].name, events.of(entry.what))
    return table.onlooker.sees(entry.audience, report, actor_id=entry.by)
