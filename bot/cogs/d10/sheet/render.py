"""This game's part of the sheet, its form, and changes to it."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.cogs.d10.life import Stabilise, render_adjusters, render_standing
from bot.cogs.d10.lines import Box, fingerprint, write_form
from bot.cogs.d10.part import PART, sheet_of
from bot.cogs.d10.sheet import model
from bot.play.sheets.characters import OpenSheet
from bot.play.sheets.sections import Numbers
from bot.play.sheets.sheet import Standing
from bot.text.figures import pips
from bot.text.markup import Markup, bold, heading, join, lines, shorten, size, small
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    MAX_TEXT,
    Block,
    Button,
    Buttons,
    Choice,
    Field,
    Form,
    Menu,
    Message,
)
from rules.d10.changes import D10Entry
from rules.d10.life import LifeState
from rules.d10.sheet import D10List, Sheet, Skill, find
from storage.characters import Character

_SUMMARY_ROOM = 1100
_NAMES_A_ROW = 8
_PIPS, _BAR = 5, 8
_GLANCE_ROOM = 40
_STATUSES_A_CHOICE = 10


def summary(words: Words, standing: Standing) -> Markup | None:
    sheet = sheet_of(standing)
    return None if sheet.is_blank else _in_full(words, sheet) or _in_brief(words, sheet)


def details(words: Words, standing: Standing) -> list[Markup]:
    sheet = sheet_of(standing)
    return [] if _in_full(words, sheet) else [bold(words("d10-game")), *_rows(words, sheet)]


def glance(words: Words, standing: Standing) -> Markup | None:
    sheet = sheet_of(standing)
    return join(" · ", [_vitals(words, sheet), _statuses(sheet)]) or None


def numbers(words: Words, character: Character) -> Numbers:
    sheet = PART.of(character)
    life = sheet.life
    # A skill may have the name of an attribute.
    found = {each.name: str(each.value) for each in sheet.attributes}
    found |= {f"{each.name} ({each.attribute})": str(each.value) for each in sheet.skills}
    found |= {each.name: "(−)" if each.disadvantage else "(+)" for each in sheet.traits}
    found |= {f"{each.name} ({words.name(D10List.STATUSES)})": "(−)" for each in sheet.statuses}
    if life.maximum:
        state = "" if life.state is LifeState.CONSCIOUS else f" {words.name(life.state)}"
        found[words.name(D10Entry.LIFE)] = f"{life.current}/{life.maximum}{state}"
    return found


def in_a_fight(words: Words, character: Character) -> Markup | None:
    sheet = PART.of(character)
    return (
        join(" · ", [render_standing(words, sheet.life, sheet.constitution), _statuses(sheet)])
        or None
    )


def _statuses(sheet: Sheet) -> str:
    return shorten(", ".join(status.name for status in sheet.statuses), _GLANCE_ROOM)


def controls(words: Words, standing: Standing) -> list[Block]:
    return _to_roll(words, standing.character.id, sheet_of(standing))


def buttons(words: Words, standing: Standing) -> list[Button]:
    key = "d10-fill-in" if sheet_of(standing).is_blank else "d10-edit"
    return [Button(words.plain(key), model.EditSheet(standing.character.id))]


def menus(words: Words, standing: Standing) -> list[Block]:
    """The sheet's menus for rolling, or why there are none."""
    state = sheet_of(standing).life.state
    why = [] if state is LifeState.CONSCIOUS else [words("sheet-cannot-roll", state=state)]
    return [*why, *controls(words, standing)]


def harm(words: Words, standing: Standing) -> list[Block]:
    life = PART.of(standing.character).life
    can_change = life.maximum and life.state is not LifeState.DEAD
    return render_adjusters(words, standing.character.id) if can_change else []


def _to_roll(words: Words, character_id: int, sheet: Sheet) -> list[Block]:
    blocks: list[Block] = []
    buttons: list[Button] = []
    if sheet.life.state is LifeState.DYING:
        buttons.append(Button(words.plain("d10-stabilise"), Stabilise(character_id)))
    if sheet.life.state is LifeState.CONSCIOUS:
        skills = sheet.skills or [sheet.rollable(each.name) for each in sheet.attributes]
        choices = [_choice(words, sheet, skill) for skill in skills[:MAX_CHOICES]]
        blocks += [
            Menu(words.plain("d10-menu"), model.RollSkill(character_id, boost=False), choices),
            Menu(words.plain("d10-menu.boost"), model.RollSkill(character_id, boost=True), choices),
        ]
        if len(sheet.skills) > MAX_CHOICES:
            buttons = [
                *buttons,
                Button(words.plain("d10-all-skills"), model.ListSkills(character_id)),
            ]
    return [*blocks, Buttons(buttons)] if buttons else blocks


def skill_list(words: Words, view: model.SheetView) -> Message:
    """Every skill in alphabetical menus, for a sheet with more than one menu holds."""
    skills = sorted(view.sheet.skills, key=lambda skill: skill.name.casefold())
    parts = [skills[start : start + MAX_CHOICES] for start in range(0, len(skills), MAX_CHOICES)]
    blocks: list[Block] = [lines(heading(view.name), _vitals(words, view.sheet))]
    choices = {skill: _choice(words, view.sheet, skill) for skill in skills}
    for boost, key in ((False, "d10-menu"), (True, "d10-menu.boost")):
        blocks.append(bold(words(key)))
        for number, part in enumerate(parts):
            span = f"{shorten(part[0].name, 20)} – {shorten(part[-1].name, 20)}"
            label = words.plain("d10-menu.part", span=span, boost=boost)
            blocks.append(
                Menu(label, model.RollSkill(view.id, boost, number), [choices[s] for s in part])
            )
    return Message(blocks, live=model.LiveSkills(view.id))


def form(words: Words, view: model.SheetView) -> Form:
    """A sheet that is too large to show gets an empty form, which only adds and changes."""
    texts, shown = write_form(view.sheet), fingerprint(view.sheet)
    if any(size(text) > MAX_TEXT for text in texts.values()):
        texts, shown = {}, 0
    fields = [
        Field(
            box.value,
            words.plain(f"d10-form-{box}"),
            texts.get(box, ""),
            words.plain(f"d10-form-{box}.hint"),
            required=False,
            long=box is not Box.LIFE,
        )
        for box in Box
    ]
    title = words.plain("d10-form", name=view.name, whole=bool(shown))
    return Form(title, model.SubmitSheet(view.id, shown), fields)


def entered(words: Words, change: model.Changed) -> Message:
    """The sheet as it was understood, so that a slip shows at once."""
    sheet = change.sheet
    event, whole = change.event, _in_full(words, sheet)
    if whole and isinstance(event, model.Entered):  # The sheet itself shows what is new.
        event = model.Entered(tuple(model.replacing(event.changes)))
    button = Button(words.plain("sheet-open"), OpenSheet(change.id))
    told = event.tell(words, change.name)
    return Message([told, whole or _in_brief(words, sheet), Buttons([button])])


def changed(words: Words, change: model.Changed) -> Message:
    told = change.event.tell(words, change.name)
    life = change.sheet.life
    # A new Konstitution changes how long the dying have left.
    at_stake = life.state in {LifeState.DYING, LifeState.DEAD}
    return Message([lines(told, _vitals(words, change.sheet) if at_stake else None)])


def _in_full(words: Words, sheet: Sheet) -> Markup | None:
    text = _title(words, sheet)
    for row in _rows(words, sheet):
        if size(text := lines(text, row)) > _SUMMARY_ROOM:
            return None
    return text


def _in_brief(words: Words, sheet: Sheet) -> Markup:
    counts = (sheet.attributes, sheet.skills, sheet.traits, sheet.statuses)
    told = [f"{words.name(where)}: {len(c)}" for where, c in zip(D10List, counts, strict=True) if c]
    return lines(_title(words, sheet), join(" · ", told), small(words("d10-on-later-pages")))


def _title(words: Words, sheet: Sheet) -> Markup:
    life = sheet.life
    name = join(" ", ["🎲", bold(words("d10-game"))])
    if not life.maximum:
        return join(" · ", [name, _vitals(words, sheet)])
    # Rounded up, so that the bar is empty only at 0.
    left = max(0, min(math.ceil(_BAR * life.current / life.maximum), _BAR))
    return lines(name, join(" ", ["▰" * left + "▱" * (_BAR - left), _vitals(words, sheet)]))


def _vitals(words: Words, sheet: Sheet) -> Markup:
    boosts = words("d10-boosts", count=sheet.boosts.count) if sheet.boosts.count else None
    return join(" · ", [render_standing(words, sheet.life, sheet.constitution), boosts])


def _rows(words: Words, sheet: Sheet) -> Iterator[Markup]:
    for attribute in sheet.attributes:
        skills = [f"{s.name} {s.value}" for s in sheet.skills if s.attribute == attribute.name]
        yield join(" ", [pips(attribute.value, _PIPS), bold(f"{attribute.name} {attribute.value}")])
        for start in range(0, len(skills), _NAMES_A_ROW):
            yield small(join(" · ", skills[start : start + _NAMES_A_ROW]))
    traits = [
        words("d10-trait", name=t.name, kind=t.kind, disadvantage=t.disadvantage)
        for t in sheet.traits
    ]
    yield from _labelled(words.name(D10List.TRAITS), traits)
    for status in sheet.statuses:
        yield words("d10-status", name=status.name, fits=model.fitting(words, status.fits))


def _labelled(label: str, names: Sequence[str]) -> Iterator[Markup]:
    for start in range(0, len(names), _NAMES_A_ROW):
        yield join(": ", [label, join(", ", names[start : start + _NAMES_A_ROW])])


def _choice(words: Words, sheet: Sheet, skill: Skill) -> Choice:
    attribute = find(sheet.attributes, skill.attribute)
    pool = words.plain("d10-pool", dice=skill.value, keep=attribute.value if attribute else 0)
    statuses = (status.name for status in sheet.statuses if status.applies_to(skill))
    return Choice(skill.name, skill.name, " · ".join([pool, *islice(statuses, _STATUSES_A_CHOICE)]))
