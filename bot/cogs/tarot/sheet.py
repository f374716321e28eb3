"""Tarot skills and equipment."""

from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.tarot.options import Armour, TarotSkill, Weapon
from bot.cogs.tarot.quick_test import TestFromSheet
from bot.cogs.tarot.scene import SHEET, has_played
from bot.cogs.tarot.skills import Repertoire
from bot.cogs.tarot.wording import boxes, change, dotted, equipment
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.characters import SheetControl, Who
from bot.play.sheets.sections import Numbers
from bot.play.sheets.sheet import Standing
from bot.text.figures import pips
from bot.text.markup import Markup, bold, join, lines, size, small
from bot.text.typed import MAX_ENTRIES, MAX_NAME, clean_name, whole_number
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import MAX_CHOICES, Block, Button, Buttons, Choice, Field, Form, Menu, Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import OwnCharacter
from bot.wire.preparing import preparing
from bot.wire.request import Request
from rules import names
from rules.errors import Refusal
from rules.personal import SheetWord
from rules.tarot.cards import Skill
from rules.tarot.sheet import TarotSheet
from storage import conflicts
from storage.characters import Character

handlers = Handlers()
_ROOM_FOR_SKILLS = 700
_PIPS, _SKILLS_WITH_PIPS = 5, 6


class AddSkill(SheetControl, tag="tarot-skill"):
    pass


class SubmitSkill(Control, tag="tarot-skill-save"):
    character: int


class SkillSet(Event, tag="tarot.skill"):
    skill: SheetWord
    value: int
    knowledge: int
    # None for a new skill.
    value_before: int | None = None
    knowledge_before: int | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        return words(
            "log-tarot-skill",
            character=character,
            skill=self.skill,
            value=change(self.value_before, self.value),
            knowledge=change(self.knowledge_before, self.knowledge),
        )


class SkillRemoved(Event, tag="tarot.remove_skill"):
    skill: SheetWord
    value: int | None = None
    knowledge: int | None = None

    prepares = True


class Equipped(Event, tag="tarot.equip"):
    weapon: int
    armour: int
    weapon_before: int | None = None
    armour_before: int | None = None

    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        gear = equipment(words, self.weapon, self.armour, self.weapon_before, self.armour_before)
        return words("log-tarot-equip", character=character, gear=gear)


@dataclass(frozen=True)
class Edit:
    name: str
    event: Event
    # The character is in a conflict, where the change counts only from the next one.
    waits: bool


@handlers.cog
class TarotSheets(commands.GroupCog, group_name="tarot"):
    @command()
    async def skill(
        self,
        request: Request,
        name: TarotSkill,
        value: int,
        knowledge: int | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        async with preparing(request, set_skill, name, value, knowledge, character) as edit:
            await request.whisper(render_edited, edit)

    @command()
    async def remove(
        self, request: Request, skill: TarotSkill, character: OwnCharacter | None = None
    ) -> None:
        async with preparing(request, remove_skill, skill, character) as edit:
            await request.whisper(render_edited, edit)

    @command()
    async def equip(
        self,
        request: Request,
        weapon: Weapon | None = None,
        armour: Armour | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        async with preparing(request, equip, weapon, armour, character) as edit:
            await request.whisper(render_edited, edit)


@handlers.control
async def add_skill(request: Request, control: AddSkill) -> None:
    await request.look(characters.acting, control.character)
    await request.ask(render_skill_form, control.character)


@handlers.control
async def submit_skill(request: Request, control: SubmitSkill) -> None:
    typed = request.fields
    value, knowledge = (whole_number(typed.get(key, "")) for key in ("value", "knowledge"))
    name = typed.get("name", "")
    async with preparing(
        request, set_skill, name, value or 0, knowledge, control.character
    ) as edit:
        await request.whisper(render_edited, edit)


def set_skill(table: Table, name: str, value: int, knowledge: int | None, who: Who) -> Edit:
    """Without `knowledge`, a skill keeps what it had."""
    character = characters.acting(table, who)
    sheet, name = SHEET.of(character), clean_name(name)
    old = _own_skill(sheet, name)
    if old is None and len(sheet.skills) >= MAX_ENTRIES:
        raise Refusal("tarot-too-many-skills", limit=MAX_ENTRIES)
    before = (old.value, old.knowledge) if old else ()
    old = old or Skill(name)
    skill = Skill(old.name, value, old.knowledge if knowledge is None else knowledge)
    event = SkillSet(skill.name, skill.value, skill.knowledge, *before)
    return _edit(table, character, sheet.with_skill(skill), event)


def remove_skill(table: Table, name: str, typed: str | None) -> Edit:
    character = characters.acting(table, typed)
    sheet, skill = (
        SHEET.of(character),
        Repertoire(table, character, borrows=False).named(clean_name(name)),
    )
    event = SkillRemoved(skill.name, skill.value, skill.knowledge)
    return _edit(table, character, sheet.without_skill(skill.name), event)


def equip(table: Table, weapon: int | None, armour: int | None, typed: str | None) -> Edit:
    character = characters.acting(table, typed)
    old = SHEET.of(character)
    sheet = old.equipped(weapon, armour)
    event = Equipped(sheet.weapon, sheet.armour, old.weapon, old.armour)
    if sheet == old:
        return Edit(character.name, event, waits=False)
    return _edit(table, character, sheet, event)


def _own_skill(sheet: TarotSheet, name: str) -> Skill | None:
    skills = {skill.name: skill for skill in sheet.skills}
    return skills.get(names.find(name, skills) or "")


def _edit(table: Table, character: Character, sheet: TarotSheet, event: Event) -> Edit:
    saved = characters.save(table, character, SHEET.put(character, sheet), event)
    waits = conflicts.of_character(table.db, table.id, character.id) is not None
    return Edit(saved.name, event, waits)


def numbers(words: Words, character: Character) -> Numbers:
    sheet = SHEET.of(character)
    found = {
        each.name: f"{each.value} ({each.knowledge})" if each.knowledge else str(each.value)
        for each in sheet.skills
    }
    for key, level in ("tarot-weapon", sheet.weapon), ("tarot-armour", sheet.armour):
        if level:
            found[words.plain(key, gear="").strip(": ")] = str(level)
    return found


def render_summary(words: Words, standing: Standing) -> Markup:
    sheet = SHEET.of(standing.character)
    gear = (
        equipment(words, sheet.weapon or None, None),
        equipment(words, None, sheet.armour or None),
    )
    return lines(
        join(" ", ["🃏", bold(words("tarot"))]),
        _damage(words, sheet),
        *(small(each) for each in gear if each),
        _skills_in_brief(words, sheet)
        or (small(words("tarot-skills-later")) if sheet.skills else None),
    )


def render_details(words: Words, standing: Standing) -> list[Markup]:
    sheet = SHEET.of(standing.character)
    if not sheet.skills or _skills_in_brief(words, sheet):
        return []
    return [bold(words("tarot")), *(_skill(words, skill) for skill in sheet.skills)]


def render_sheet_controls(words: Words, standing: Standing) -> list[Block]:
    character = standing.character
    label, test = words.plain("tarot-test-menu"), TestFromSheet(character.id)
    best = sorted(SHEET.of(character).skills, key=lambda skill: -skill.value)
    if not best:
        return [Buttons([Button(label, test)])]
    choices = [
        Choice(
            skill.name,
            skill.name,
            words.plain("tarot-skill-worth", value=skill.value, knowledge=skill.knowledge),
        )
        for skill in best[:MAX_CHOICES]
    ]
    return [Menu(label, test, choices)]


def render_buttons(words: Words, standing: Standing) -> list[Button]:
    """A test needs no skill, so someone who has yet to play is offered one too."""
    character = standing.character
    add = Button(words.plain("tarot-add-skill"), AddSkill(character.id))
    test = Button(words.plain("tarot-test-menu"), TestFromSheet(character.id))
    return [add] if has_played(character) else [add, test]


def render_skill_form(words: Words, character_id: int) -> Form:
    name, value, knowledge = (
        words.plain(f"tarot-add-skill.{key}") for key in ("name", "value", "knowledge")
    )
    fields = [
        Field("name", name, "", words.plain("cmd-tarot-skill.name"), MAX_NAME),
        Field("value", value, "", words.plain("cmd-tarot-skill.value"), 12),
        Field(
            "knowledge", knowledge, "", words.plain("cmd-tarot-skill.knowledge"), 12, required=False
        ),
    ]
    return Form(words.plain("tarot-add-skill"), SubmitSkill(character_id), fields)


def render_glance(words: Words, standing: Standing) -> Markup:
    return words("tarot-glance", damage=_damage(words, SHEET.of(standing.character)))


def render_edited(words: Words, edit: Edit) -> Message:
    later = small(words("tarot-fixed-at-begin")) if edit.waits else None
    return Message([lines(edit.event.tell(words, edit.name), later)])


def _damage(words: Words, sheet: TarotSheet) -> Markup:
    return dotted(
        words("tarot-damage", boxes=boxes(sheet.boxes), damage=sheet.damage),
        words("tarot-locked", count=sheet.locked) if sheet.locked else None,
        words("tarot-hand-size", size=sheet.boxes.hand_size),
    )


def _skills_in_brief(words: Words, sheet: TarotSheet) -> Markup | None:
    best = sorted(sheet.skills, key=lambda skill: -skill.value)
    if len(best) <= _SKILLS_WITH_PIPS:
        text = lines(*(_with_pips(words, each) for each in best))
    else:
        text = join(", ", (_skill(words, skill) for skill in sheet.skills))
    return text if size(text) <= _ROOM_FOR_SKILLS else None


def _with_pips(words: Words, skill: Skill) -> Markup:
    row = join(" ", [pips(skill.value, _PIPS), bold(f"{skill.name} {skill.value}")])
    knowledge = words("tarot-knowledge", level=skill.knowledge)
    return lines(row, small(knowledge) if skill.knowledge else None)


def _skill(words: Words, skill: Skill) -> Markup:
    return words("tarot-skill", skill=skill.name, value=skill.value, knowledge=skill.knowledge)
