"""Vaesen's part of the sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.vaesen import answers, draft, labels, tracks, value_list, wording
from bot.cogs.vaesen.condition import SetCondition
from bot.cogs.vaesen.hurt import render_menu as harm_menu
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.value_list import Line
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import characters, reports
from bot.play.sheets.characters import LiveSheet, SheetControl
from bot.play.sheets.counters import COUNTERS
from bot.play.sheets.reports import Report
from bot.play.sheets.sections import Numbers
from bot.play.sheets.sheet import Standing
from bot.reading import pasted
from bot.reading.doubts import Doubts, ask_about
from bot.reading.pasted import PastedValue
from bot.text.figures import pips, signed
from bot.text.markup import Markup, bold, join, lines, size, small
from bot.text.typed import MAX_NOTE
from bot.text.words import Words, words_in
from bot.ui.controls import Control
from bot.ui.message import Block, Button, Buttons, Choice, Field, Form, Menu, Style
from bot.ui.pages import paginate
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules.counters import Counter
from rules.errors import Refusal
from rules.secrecy import Seen
from rules.vaesen import conditions, stats
from rules.vaesen.npcs import Creature
from rules.vaesen.pool import build_pool
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.stats import Stats
from rules.vaesen.traits import (
    ALL_TRAITS,
    CREATURE_TRAITS,
    TRAITS,
    Attribute,
    Condition,
    Kind,
    Power,
    Trait,
)
from storage.characters import Character

handlers = Handlers()
_TRACK = "track"
# Injuries, a track and gear are on the first page while they take no more than this together.
ROOM_FOR_LISTS = 400
_PIPS = 5


class RollFromSheet(SheetControl, tag="v-sheet-roll"):
    pass


class EditValues(SheetControl, tag="v-sheet-edit"):
    pass


class SubmitValues(Control, tag="v-sheet-set"):
    character: int


class Restore(SheetControl, tag="v-sheet-restore"):
    """Gives back a point of toughness, or with no kind clears a step."""

    kind: Kind | None
    lost: int  # As the sheet showed it, so that a double tap counts once.


class ValuesSet(Event, tag="vaesen.set"):
    values: Mapping[Trait, int]
    others: Stats | None = None
    counters: tuple[Counter, ...] = ()
    replaced: Stats | None = None
    replaced_counters: tuple[Counter, ...] = ()

    prepares = True

    @property
    def stats(self) -> Stats:
        return replace(self.others or Stats(), values=self.values)

    def tell(self, words: Words, character: str | None) -> Markup:
        now = wording.stats(words, self.stats, self.counters)
        return lines(words("log-vaesen-set", character=character, values=now), self.before(words))

    def before(self, words: Words) -> Markup:
        before = wording.stats(words, self.replaced or Stats(), self.replaced_counters)
        return before and words("vaesen-before", what=before)


@dataclass(frozen=True)
class ValuesPreview:
    name: str
    event: ValuesSet

    def tell(self, words: Words) -> Markup:
        values = wording.stats(words, self.event.stats, self.event.counters)
        return lines(join(": ", [bold(self.name), values]), self.event.before(words))


class Restored(Event, tag="vaesen.restore"):
    kind: Kind | None  # None for a step of a track.
    before: int  # Points left, or steps ticked.
    after: int

    def tell(self, words: Words, character: str | None) -> Markup:
        change = f"{self.before} → {self.after}"
        if self.kind is None:
            return words("log-vaesen-restore.track", character=character, change=change)
        what = words("vaesen-toughness", kind=self.kind, points=change)
        return words("log-vaesen-restore", character=character, what=what)


@handlers.cog
class VaesenSheets(commands.GroupCog, group_name="vaesen"):
    @command("set")
    async def set_values(
        self, request: Request, values: str, character: OwnCharacter | None = None
    ) -> None:
        entries = value_list.some_entries(values)
        async with preparing(request, set_values, character, entries) as change:
            await request.whisper(reports.render, change.fullest)

    @command()
    async def track(
        self, request: Request, steps: str, character: OwnCharacter | None = None
    ) -> None:
        async with preparing(request, set_track, character, steps) as change:
            await request.whisper(reports.render, change.fullest)


@handlers.control
async def roll_from_sheet(request: Request, control: RollFromSheet) -> None:
    begun = await request.change(draft.from_sheet, control.character, request.chosen(ALL_TRAITS))
    # Redrawing clears the menu, which Discord would not send again for the same choice.
    await request.redraw_as(LiveSheet(control.character))
    await answers.new_roll(request, begun)


@handlers.control
async def edit_values(request: Request, control: EditValues) -> None:
    await request.ask(form, await request.look(characters.acting, control.character))


@handlers.control
async def on_submit_values(request: Request, control: SubmitValues) -> None:
    entries = altered(request.fields, request.fields_shown or {})
    async with preparing(request, submit_values, control.character, entries) as change:
        await request.redraw_as(LiveSheet(control.character))
        if change:
            await request.whisper(reports.render, change.fullest)


@handlers.control
async def on_restore(request: Request, control: Restore) -> None:
    change = await request.change(restore, control.character, control.kind, control.lost)
    await request.redraw_as(LiveSheet(control.character))
    if change:
        await request.show(reports.render, change)


def set_values(table: Table, name: str | None, entries: Sequence[PastedValue]) -> Seen[Report]:
    character = characters.acting(table, name)
    line = value_list.of_entries(words_in(table.asker.language), entries, character)
    return _save(table, character, line)


def submit_values(
    table: Table, character_id: int, entries: Sequence[PastedValue]
) -> Seen[Report] | None:
    """None if the sheet is so already."""
    character = characters.acting(table, character_id)
    line = value_list.of_entries(words_in(table.asker.language), entries, character)
    sheet = VAESEN.of(character)
    # If the opened form is no longer stored, every value in it counts as typed.
    news = {t: n for t, n in line.stats.values.items() if n != sheet.value(t)}
    if not line.stats.for_npcs:
        line = replace(line, stats=replace(line.stats, values=news))
    return None if line == Line() and not line.doubts.left_out else _save(table, character, line)


def set_track(table: Table, name: str | None, steps: str) -> Seen[Report]:
    line = Line(Stats(track=tracks.steps(steps)), doubts=Doubts(tracks.unsure(steps)))
    return _save(table, characters.acting(table, name), line)


def restore(table: Table, character_id: int, kind: Kind | None, lost: int) -> Seen[Report] | None:
    """None if the sheet has changed since its button was drawn."""
    table.require_gm()
    character = characters.by_id(table, character_id)
    sheet = VAESEN.of(character)
    if kind is None and sheet.creature and 0 < sheet.creature.ticked == lost:
        event = Restored(None, lost, lost - 1)
    elif kind and (points := sheet.toughness.get(kind)) and 0 < points.lost == lost:
        event = Restored(kind, points.left, points.left + 1)
    else:
        return None
    after = conditions.wear_down(sheet, kind or Kind.PHYSICAL, -1)
    return reports.edit(table, character, VAESEN.put(character, after), event)


def filled(character: Character, line: Line) -> Character:
    sheet = VAESEN.of(character)
    # One who was an NPC keeps what they had, and can be rid of it.
    if line.stats.for_npcs and not (character.npc or sheet.toughness or sheet.creature):
        raise Refusal("values-for-npcs", name=character.name)
    character = VAESEN.put(character, stats.apply(sheet, line.stats))
    for counter in line.counters:
        character = COUNTERS.put(character, counter)
    return character


def _save(table: Table, character: Character, line: Line) -> Seen[Report]:
    others = replace(line.stats, values={})
    replaced = stats.replaced(VAESEN.of(character), line.stats)
    titles = {counter.title for counter in line.counters}
    event = ValuesSet(
        line.stats.values,
        None if others == Stats() else others,
        line.counters,
        None if replaced == Stats() else replaced,
        tuple(c for c in COUNTERS.of(character) if c.title in titles and c not in line.counters),
    )
    after = filled(character, line)
    if not table.is_gm:
        guard(character, after)
    ask_about(table, line.doubts, ValuesPreview(character.name, event))
    return reports.edit(table, character, after, event)


def guard(before: Character, after: Character) -> None:
    """Only a GM ends Broken by hand, or takes away or softens a critical injury."""
    old, new = VAESEN.of(before), VAESEN.of(after)
    if set(old.broken) - set(new.broken):
        raise Refusal("vaesen-stays-broken", name=before.name)
    if lost := [injury.name for injury in old.injuries if injury not in new.injuries]:
        raise Refusal("vaesen-keeps-injuries", name=before.name, injuries=lost[:5])


def form(words: Words, character: Character) -> Form:
    sheet, control = VAESEN.of(character), SubmitValues(character.id)
    if creature := sheet.creature:
        pools = [*_rows(words, sheet, CREATURE_TRAITS), wording.fear(words, *creature.fear)]
        steps = [wording.track([step]) for step in creature.track]
        fields = [_field(words, "pools", pools), _field(words, _TRACK, steps)]
        return Form(words.plain("vaesen-values.creature"), control, fields)
    fields = [_group(words, sheet, attribute) for attribute in Attribute]
    if not character.npc:
        return Form(words.plain("vaesen-form"), control, [*fields, _field(words, "more", [])])
    rows = [
        words.plain("vaesen-toughness", kind=kind, points=sheet.toughness[kind].max)
        for kind in Kind
        if kind in sheet.toughness
    ]
    rows += _rows(words, sheet, [Power.MAGIC] if sheet.magic else [])
    return Form(words.plain("vaesen-form"), control, [*fields, _field(words, "npc", rows)])


def altered(submitted: Mapping[str, str], shown: Mapping[str, str]) -> list[PastedValue]:
    """A value that was left as it was is not set again, since the sheet may have changed since."""
    found = []
    for key, text in submitted.items():
        before = shown.get(key, "")
        if key != _TRACK:
            untouched = labels.entries(before)
            found += [entry for entry in labels.entries(f"{text}\n") if entry not in untouched]
        elif pasted.rows(text) != pasted.rows(before):
            found.append(PastedValue(_TRACK, bracket=text))
    return found


def _rows(words: Words, sheet: Sheet, traits: Sequence[Trait]) -> list[str]:
    return [wording.values(words, {trait: sheet.value(trait)}) for trait in traits]


def _group(words: Words, sheet: Sheet, attribute: Attribute) -> Field:
    text = "\n".join(_rows(words, sheet, (attribute, *attribute.skills)))
    label = words.plain("vaesen-form.group", attribute=attribute)
    return Field(attribute.value, label, text, limit=1000, required=False, long=True)


def _field(words: Words, key: str, rows: Sequence[str]) -> Field:
    label, hint = (words.plain(f"vaesen-values.{key}{end}") for end in ("", "-hint"))
    return Field(key, label, "\n".join(rows), hint, limit=2500, required=False, long=True)


def numbers(words: Words, character: Character) -> Numbers:
    """A value of 0 is the same as none."""
    sheet = VAESEN.of(character)
    found = {words.name(trait): str(n) for trait in ALL_TRAITS if (n := sheet.value(trait))}
    for kind, points in sheet.toughness.items():
        found[words.plain("vaesen-toughness", kind=kind, points="").strip()] = str(points.max)
    for item in sheet.items:
        figures = [
            signed(item.bonus) if item.bonus else None,
            words.plain("vaesen-gear.damage", damage=item.damage) if item.damage else None,
            words.plain("vaesen-gear.protection", dice=item.protection)
            if item.protection
            else None,
        ]
        if told := " ".join(filter(None, figures)):
            # A talent may have the name of a skill.
            found[f"{item.name} ({words.name(item.type)})"] = told
    return found


def render_summary(words: Words, standing: Standing) -> Markup:
    """What changes in play comes first."""
    sheet = VAESEN.of(standing.character)
    near, far = _lists(words, sheet)
    gear = join(" · ", (_item(words, item) for item in sheet.items))
    gear = gear and join(" ", ["🎒", gear])
    if size(lines(*near, gear)) > ROOM_FOR_LISTS:
        gear = small(words("vaesen-gear.count", count=len(sheet.items))) if gear else gear
    advantage = sheet.has_advantage(standing.running_sessions)
    state = _state(words, sheet)
    if not standing.character.npc:
        state.append(words("vaesen-sheet.advantage", left=advantage))
    is_well = not (sheet.conditions or sheet.broken or sheet.toughness or sheet.creature)
    return lines(
        join(" ", ["🕯️", bold(words("vaesen-title"))]),
        small(join(" · ", state)) if is_well else lines(*state),
        *near,
        small(words("vaesen-later", injuries=len(sheet.injuries))) if far else None,
        *_values(words, sheet),
        gear,
    )


def render_details(words: Words, standing: Standing) -> list[Markup]:
    return _lists(words, VAESEN.of(standing.character))[1]


def render_glance(words: Words, standing: Standing) -> Markup | None:
    sheet = VAESEN.of(standing.character)
    clocks = [injury.clock for injury in sheet.injuries if injury.clock]
    used = not sheet.has_advantage(standing.running_sessions)
    return join(
        " · ",
        [
            *(bold(wording.harm(words, kind)) for kind in sheet.broken),
            join(" · ", [wear(words, sheet), _conditions(words, sheet)])
            or words("vaesen-glance.well"),
            words("vaesen-glance.injuries", count=len(sheet.injuries)) if sheet.injuries else None,
            *(bold(wording.clock(words, clock)) for clock in clocks[:2]),
            words("vaesen-glance.advantage-used") if used else None,
        ],
    )


def render_controls(words: Words, standing: Standing) -> list[Block]:
    character, sheet = standing.character, VAESEN.of(standing.character)
    physical, mental = (_buttons(words, character, sheet, kind) for kind in Kind)
    rows = [physical, mental] if len(physical) > 1 else [[*physical, *mental]]
    has_boxes = all(map(sheet.takes_conditions, Kind))
    harm = harm_menu(words, standing) if character.npc and not has_boxes else []
    return [*render_roll(words, standing), *harm, *(Buttons(row) for row in rows if row)]


def render_edit(words: Words, standing: Standing) -> list[Button]:
    key = "edit" if _in_use(VAESEN.of(standing.character)) else "fill-in"
    return [Button(words.plain(f"vaesen-sheet.{key}"), EditValues(standing.character.id))]


def render_roll(words: Words, standing: Standing) -> list[Block]:
    sheet = VAESEN.of(standing.character)
    own = (*TRAITS, Power.MAGIC) if sheet.magic else TRAITS
    traits = CREATURE_TRAITS if sheet.creature else own
    choices = [Choice(words.name(t), t.value, _dice(words, sheet, t)) for t in traits]
    return [Menu(words.plain("vaesen-sheet.roll"), RollFromSheet(standing.character.id), choices)]


def _dice(words: Words, sheet: Sheet, trait: Trait) -> str | None:
    try:
        return words.plain("vaesen-dice", dice=build_pool(sheet, trait).size)
    except Refusal:  # Insights can add up to more dice than a pool may have.
        return None


def _in_use(sheet: Sheet) -> bool:
    return sheet != Sheet()


def _state(words: Words, sheet: Sheet) -> list[Markup | None]:
    has_boxes = sheet.conditions or any(map(sheet.takes_conditions, Kind))
    conditions = words("vaesen-sheet.conditions", conditions=_conditions(words, sheet) or None)
    broken = words("vaesen-sheet.broken", kinds=[words.name(kind) for kind in sheet.broken] or None)
    return [
        wear(words, sheet),
        conditions if has_boxes else None,
        broken if sheet.broken or not sheet.creature else None,
    ]


def wear(words: Words, sheet: Sheet) -> Markup:
    """How much toughness is left, or how far along its track a creature is."""
    if creature := sheet.creature:
        if creature.step is None:
            return words("vaesen-wear.unhurt")
        step, steps = wording.track([creature.step]), len(creature.track)
        return words("vaesen-wear.step", step=step, ticked=creature.ticked, steps=steps)
    points = [
        words("vaesen-wear.points", kind=kind, left=points.left, most=points.max)
        for kind in Kind
        if (points := sheet.toughness.get(kind))
    ]
    return words("vaesen-wear", points=points) if points else Markup()


def _values(words: Words, sheet: Sheet) -> list[Markup]:
    if creature := sheet.creature:
        pools = wording.values(words, {trait: sheet.value(trait) for trait in CREATURE_TRAITS})
        return [bold(pools), bold(wording.fear(words, *creature.fear))]
    filled_in = sheet.attributes or sheet.skills
    rows = [_attribute(words, sheet, attribute) for attribute in Attribute] if filled_in else []
    return [*rows, bold(wording.values(words, {Power.MAGIC: sheet.magic}))] if sheet.magic else rows


def _attribute(words: Words, sheet: Sheet, attribute: Attribute) -> Markup:
    """Skills that were never set are left to the menu, which keeps the sheet short on a phone."""
    known = [skill for skill in attribute.skills if skill in sheet.skills]
    skills = join(" · ", (wording.values(words, {skill: sheet.value(skill)}) for skill in known))
    value = sheet.value(attribute)
    row = join(" ", [pips(value, _PIPS), bold(wording.values(words, {attribute: value}))])
    return lines(row, skills and small(skills))


def _item(words: Words, item: Item) -> Markup:
    """What it is for is on the tab of talents and gear."""
    bonus = signed(item.bonus) if item.bonus else None
    damage = words("vaesen-gear.damage", damage=item.damage) if item.is_weapon else None
    return join(" ", [item.name, bonus, damage and Markup(f"({damage})")])


def _conditions(words: Words, sheet: Sheet) -> Markup:
    """Each kind's conditions, with the dice that they cost."""
    return join(
        " · ",
        (
            words("vaesen-penalty", conditions=sheet.ticked(kind), count=len(sheet.ticked(kind)))
            for kind in Kind
            if sheet.ticked(kind)
        ),
    )


def _lists(words: Words, sheet: Sheet) -> tuple[list[Markup], list[Markup]]:
    """The rows for the first page, and those for later ones."""
    rows = [
        *(_track(sheet.creature) if sheet.creature else ()),
        *(wording.injury(words, injury, MAX_NOTE) for injury in sheet.injuries),
    ]
    if size(lines(*rows)) <= ROOM_FOR_LISTS:
        return rows, []
    urgent_first = sorted(sheet.injuries, key=lambda injury: injury.clock is None)
    brief = paginate((wording.injury_in_brief(words, it) for it in urgent_first), ROOM_FOR_LISTS)
    return brief[:1], rows


def _track(creature: Creature) -> list[Markup]:
    return [
        join(" ", ["☒" if place < creature.ticked else "☐", wording.track([step])])
        for place, step in enumerate(creature.track)
    ]


def _buttons(words: Words, character: Character, sheet: Sheet, kind: Kind) -> list[Button]:
    if sheet.takes_conditions(kind):
        return [_box(words, character, sheet, condition) for condition in kind.conditions]
    if not character.npc:  # Only a GM may restore, and a player would see the button too.
        return []
    if sheet.creature is None:
        lost = sheet.toughness[kind].lost
        label = words.plain("vaesen-wear.restore", kind=kind)
        return [Button(label, Restore(character.id, kind, lost))] if lost else []
    ticked = sheet.creature.ticked
    clear = Button(words.plain("vaesen-wear.clear"), Restore(character.id, None, ticked))
    return [clear] if ticked and kind is Kind.MENTAL else []


def _box(words: Words, character: Character, sheet: Sheet, condition: Condition) -> Button:
    ticked = condition in sheet.conditions
    label = f"✓ {words.name(condition)}" if ticked else words.name(condition)
    control = SetCondition(character.id, condition, not ticked)
    return Button(label, control, Style.DANGER if ticked else Style.PLAIN)
