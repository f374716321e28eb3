"""The Vaesen part of a sheet."""

from bot.cogs.vaesen import advance, memento, wording
from bot.cogs.vaesen.condition import SetCondition
from bot.cogs.vaesen.hurt import render_menu as harm_menu
from bot.cogs.vaesen.item import EditItem
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.sheet.model import EditValues, Filled, FillIn, Restore, RollFromSheet, Step
from bot.play.sheets.sections import Numbers
from bot.play.sheets.sheet import Standing
from bot.text.figures import pips, signed
from bot.text.markup import Markup, bold, heading, join, lines, size, small
from bot.text.typed import MAX_NOTE
from bot.text.words import Words
from bot.ui.message import Block, Button, Buttons, Choice, Menu, Message, Style
from bot.ui.pages import paginate
from rules.errors import Refusal
from rules.vaesen.headquarters import Headquarters
from rules.vaesen.npcs import Creature
from rules.vaesen.pool import build_pool
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.traits import (
    ALL_TRAITS,
    CREATURE_TRAITS,
    Attribute,
    Condition,
    Kind,
    Power,
    Trait,
)
from storage.characters import Character

# Injuries, a track and gear are on the first page while they take no more than this together.
ROOM_FOR_LISTS = 400


_PIPS = 5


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
    sums = None if standing.character.npc else render_sums(words, sheet)
    is_well = not (sheet.conditions or sheet.broken or sheet.toughness or sheet.creature)
    return lines(
        join(" ", ["🕯️", bold(words("vaesen-title"))]),
        small(join(" · ", state)) if is_well else lines(*state),
        *near,
        small(words("vaesen-later", injuries=len(sheet.injuries))) if far else None,
        *_values(words, sheet),
        small(sums) if sums else None,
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


def render_buttons(words: Words, standing: Standing) -> list[Button]:
    """An NPC is filled in with one form, and a player character with three."""
    character = standing.character
    key = "edit" if _in_use(VAESEN.of(character)) else "fill-in"
    control = EditValues(character.id) if character.npc or key == "edit" else FillIn(character.id)
    edit = Button(words.plain(f"vaesen-sheet.{key}"), control)
    if key == "fill-in":
        return [edit]
    return [
        *memento.render_buttons(words, standing),
        *advance.render_buttons(words, standing),
        edit,
    ]


def render_begin(words: Words, character_id: int) -> Button:
    return Button(words.plain("vaesen-sheet.fill-in"), FillIn(character_id), Style.PRIMARY)


def render_about_controls(words: Words, standing: Standing) -> list[Block]:
    edit = FillIn(standing.character.id, Step.ABOUT, leads_on=False)
    return [Buttons([Button(words.plain("kept-edit"), edit, Style.PRIMARY)])]


def render_gear_controls(words: Words, standing: Standing) -> list[Block]:
    character_id = standing.character.id
    add = Button(words.plain("vaesen-gear.add"), EditItem(character_id), Style.PRIMARY)
    several = Button(words.plain("vaesen-lists"), FillIn(character_id, Step.ITEMS, leads_on=False))
    return [Buttons([add, several])]


def render_filled(words: Words, filled: Filled) -> Message:
    """Notes alone would not say whose they are."""
    name = None if filled.values else heading(filled.character.name)
    return Message([lines(name, filled.tell(words))])


def render_sums(words: Words, sheet: Sheet) -> Markup | None:
    attributes, skills = sum(sheet.attributes.values()), sum(sheet.skills.values())
    return (
        words("vaesen-sums", attributes=attributes, skills=skills) if attributes or skills else None
    )


def render_roll(words: Words, standing: Standing) -> list[Block]:
    sheet = VAESEN.of(standing.character)
    if sheet.broken:
        return [small(words("sheet-cannot-roll.broken"))]
    if not standing.character.npc:
        sheet = sheet.with_upgrades(standing.shared.get(VAESEN.key, Headquarters()).effects)
    choices = [Choice(words.name(t), t.value, _dice(words, sheet, t)) for t in sheet.rollable]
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
