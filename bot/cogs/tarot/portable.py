"""The tarot part of an exported sheet."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from bot.cogs.tarot.scene import SHEET, has_played
from bot.play.core.table import Table
from bot.play.sheets.sheet import Standing
from bot.reading import files
from bot.text.typed import MAX_ENTRIES
from rules.errors import Refusal
from rules.tarot.cards import Skill
from rules.tarot.sheet import BOXES, HIGHEST, TarotSheet
from storage.characters import Character

_Level = Annotated[int, Field(ge=0, le=HIGHEST)]


class _Skill(BaseModel):
    value: _Level = 0
    knowledge: _Level = 0


class _Part(BaseModel):
    """`hand_size` is exported for readers, and follows from the damage."""

    damage: int = Field(0, ge=0, le=BOXES)
    locked: int = Field(0, ge=0, lt=BOXES)
    weapon: _Level = 0
    armour: int = Field(0, ge=-HIGHEST, le=HIGHEST)
    skills: dict[files.Name, _Skill] = Field({}, max_length=MAX_ENTRIES)


def export(standing: Standing) -> dict[str, Any]:
    sheet = SHEET.of(standing.character)
    return {
        "damage": sheet.damage,
        "locked": sheet.locked,
        "hand_size": sheet.boxes.hand_size,
        "weapon": sheet.weapon,
        "armour": sheet.armour,
        "skills": {s.name: {"value": s.value, "knowledge": s.knowledge} for s in sheet.skills},
    }


def restore(table: Table, character: Character, data: Any) -> Character:
    part = files.read(_Part, SHEET.key, data)
    if part.locked > part.damage:
        raise Refusal("file-bad-value", place=f"{SHEET.key}.locked")
    sheet = TarotSheet(damage=part.damage, locked=part.locked).equipped(part.weapon, part.armour)
    for name, skill in part.skills.items():
        sheet = sheet.with_skill(Skill(name, skill.value, skill.knowledge))
    if len(sheet.skills) < len(part.skills):
        raise Refusal("file-bad-value", place=f"{SHEET.key}.skills")
    # Every export has this part, and storing an empty one would say that they have played.
    is_unused = sheet == TarotSheet() and not has_played(character)
    return character if is_unused else SHEET.put(character, sheet)
