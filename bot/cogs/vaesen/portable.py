"""The Vaesen part of an exported sheet."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidatorFunctionWrapHandler, WrapValidator

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.part import VAESEN
from bot.documents import dump
from bot.play.portable import Name, Note, Whole, read
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from bot.play.typed import MAX_ENTRIES
from rules.errors import Refusal
from rules.vaesen.injuries import D66, Injury, Mark
from rules.vaesen.sheet import MAX_ITEM_BONUS, MAX_VALUE, Item, ItemType, Sheet
from rules.vaesen.traits import TRAITS, Attribute, Condition, Kind, Skill, Trait


def _as_typed(members: Iterable[Enum]) -> BeforeValidator:
    """Takes a name in any spelling that the commands do."""

    def member(value: object) -> Enum:
        if isinstance(value, str) and (found := typed.find(value, members)):
            return found
        raise ValueError("not a name in this game")

    return BeforeValidator(member)


def _each_once(given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Two spellings of one skill must not let the second win without a word."""
    values = validate(given)
    if len(values) < len(given):
        raise ValueError("a name is given twice")
    return values


_Once = WrapValidator(_each_once)
_Value = Annotated[Whole, Field(ge=0, le=MAX_VALUE)]
_Kind = Annotated[Kind, _as_typed(Kind)]


class _Item(BaseModel):
    name: Name
    type: Annotated[ItemType, _as_typed(ItemType)] = ItemType.GEAR
    bonus: Whole = Field(0, ge=-MAX_ITEM_BONUS, le=MAX_ITEM_BONUS)
    skills: list[Annotated[Trait, _as_typed(TRAITS)]] = []


class _Injury(BaseModel):
    name: Name
    kind: _Kind = Kind.PHYSICAL
    mark: Annotated[Mark, _as_typed(Mark)] = Mark.DEFECT
    effect: Note = ""
    roll: Whole | None = Field(None, ge=D66[0], le=D66[-1])
    stand_in: bool = False


class _File(BaseModel):
    attributes: Annotated[dict[Annotated[Attribute, _as_typed(Attribute)], _Value], _Once] = {}
    skills: Annotated[dict[Annotated[Skill, _as_typed(Skill)], _Value], _Once] = {}
    conditions: list[Annotated[Condition, _as_typed(Condition)]] = []
    broken: list[_Kind] = []
    items: list[_Item] = Field([], max_length=MAX_ENTRIES)
    injuries: list[_Injury] = Field([], max_length=MAX_ENTRIES)


def export(standing: Standing) -> dict[str, Any]:
    document = dump(VAESEN.of(standing.character))
    return {key: document[key] for key in _File.model_fields}


def restore(table: Table, character: Character, data: Any) -> Character:
    file = read(_File, VAESEN.key, data)
    sheet = Sheet(
        attributes=file.attributes,
        skills=file.skills,
        conditions=tuple(condition for condition in Condition if condition in file.conditions),
        broken=tuple(kind for kind in Kind if kind in file.broken),
        injuries=tuple(Injury(**dict(injury)) for injury in file.injuries),
    )
    for place, item in enumerate(file.items):
        if sheet.item(item.name):
            raise Refusal("file-bad-value", place=f"{VAESEN.key}.items.{place}.name")
        skills = tuple(dict.fromkeys(item.skills))
        sheet = sheet.with_item(Item(item.name, item.type, item.bonus, skills))
    # Advantage belongs to this server's game session, so a file neither carries nor renews it.
    used_in = VAESEN.of(character).advantage_used_in
    return VAESEN.put(character, replace(sheet, advantage_used_in=used_in))
