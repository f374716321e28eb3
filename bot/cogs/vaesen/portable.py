"""The Vaesen part of an exported sheet."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.item_form import described
from bot.cogs.vaesen.part import VAESEN
from bot.documents import dump, load
from bot.play.core.table import Table
from bot.play.sheets.sheet import Standing
from bot.reading.files import Few, Name, Note, Whole, read
from bot.text.typed import MAX_NAME
from rules.errors import Refusal
from rules.vaesen.injuries import D66, Injury, Mark, TimeUnit
from rules.vaesen.npcs import MAX_MODIFIER, MAX_STEPS, Creature, Toughness
from rules.vaesen.sheet import MAX_DESCRIPTION, MAX_ITEM_BONUS, MAX_VALUE, Item, ItemType, Sheet
from rules.vaesen.traits import (
    ALL_TRAITS,
    ITEM_USES,
    USES,
    Attribute,
    Condition,
    ItemUse,
    Kind,
    Skill,
    Trait,
    Use,
)
from storage.characters import Character


def _as_typed(members: Iterable[Enum]) -> BeforeValidator:
    """Takes a name in any spelling that the commands do."""

    def member(value: object) -> Enum:
        if (
            isinstance(value, str)
            and len(value) <= MAX_NAME
            and (found := typed.find(value, members))
        ):
            return found
        raise ValueError("not a name in this game")

    return BeforeValidator(member)


def _each_once(given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Two spellings of one skill must not let the second win without a word."""
    values = validate(given)
    if len(values) < len(given):
        raise ValueError("a name is given twice")
    return values


def _description(text: str) -> str:
    if len(description := described(text)) > MAX_DESCRIPTION:
        raise ValueError("too long a description")
    return description


_NullIsEmpty = BeforeValidator(lambda text: "" if text is None else text)
Description = Annotated[str, _NullIsEmpty, AfterValidator(_description)]
_Once = WrapValidator(_each_once)
_Value = Annotated[Whole, Field(ge=0, le=MAX_VALUE)]
_Kind = Annotated[Kind, _as_typed(Kind)]
_Use = Annotated[Use, _as_typed(USES)]
_Modifier = Annotated[Whole, Field(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]


class ItemEntry(BaseModel):
    name: Name
    type: Annotated[ItemType, _as_typed(ItemType)] = ItemType.GEAR
    bonus: Whole = Field(0, ge=-MAX_ITEM_BONUS, le=MAX_ITEM_BONUS)
    skills: Annotated[list[Annotated[ItemUse, _as_typed(ITEM_USES)]], Few] = []
    damage: _Value = 0
    protection: _Value = 0
    description: Description = ""
    always: bool | None = None
    ignores: Annotated[list[Annotated[Trait | Kind, _as_typed((*ALL_TRAITS, *Kind))]], Few] = []

    def item(self) -> Item:
        item = load(Item, self.model_dump(include=set(ItemEntry.model_fields)))
        skills, ignores = tuple(dict.fromkeys(item.skills)), tuple(dict.fromkeys(item.ignores))
        return replace(item, skills=skills, ignores=ignores)


class _Clock(BaseModel):
    left: Whole = Field(ge=0, le=999)
    unit: Annotated[TimeUnit, _as_typed(TimeUnit)]


class _Injury(BaseModel):
    name: Name
    kind: _Kind = Kind.PHYSICAL
    mark: Annotated[Mark, _as_typed(Mark)] = Mark.DEFECT
    effect: Note = ""
    roll: Whole | None = Field(None, ge=D66[0], le=D66[-1])
    stand_in: bool = False
    skill: _Use | None = None
    modifier: _Modifier = 0
    fatal: bool = False
    clock: _Clock | None = None
    permanent: bool = False


class _Toughness(BaseModel):
    left: _Value | None = None
    max: _Value


class _Step(BaseModel):
    name: Name
    modifier: _Modifier = 0


class _Creature(BaseModel):
    might: _Value = 0
    body_control: _Value = 0
    magic: _Value = 0
    manipulation: _Value = 0
    fear: tuple[_Value, _Value] = (0, 0)
    track: Annotated[list[_Step], Few] = Field([], max_length=MAX_STEPS)
    ticked: Whole = Field(0, ge=0)


class _File(BaseModel):
    attributes: Annotated[dict[Annotated[Attribute, _as_typed(Attribute)], _Value], _Once, Few] = {}
    skills: Annotated[dict[Annotated[Skill, _as_typed(Skill)], _Value], _Once, Few] = {}
    conditions: Annotated[list[Annotated[Condition, _as_typed(Condition)]], Few] = []
    broken: Annotated[list[_Kind], Few] = []
    items: Annotated[list[ItemEntry], Few] = []
    injuries: Annotated[list[_Injury], Few] = []
    toughness: Annotated[dict[_Kind, _Toughness], _Once, Few] | None = None
    creature: _Creature | None = None
    magic: _Value = 0


def export(standing: Standing) -> dict[str, Any]:
    document = dump(VAESEN.of(standing.character))
    return {key: document[key] for key in _File.model_fields}


def restore(table: Table, character: Character, data: Any) -> Character:
    file = read(_File, VAESEN.key, data)
    if file.creature and file.creature.ticked > len(file.creature.track):
        raise _bad_value("creature.ticked")
    sheet = Sheet(
        attributes=file.attributes,
        skills=file.skills,
        conditions=tuple(condition for condition in Condition if condition in file.conditions),
        injuries=tuple(load(Injury, each.model_dump()) for each in file.injuries),
        creature=load(Creature, file.creature.model_dump()) if file.creature else None,
        magic=file.magic,
        # These belong to this table's game session and rests, so a file does not renew them.
        advantage_used_in=VAESEN.of(character).advantage_used_in,
        memento_used=VAESEN.of(character).memento_used,
    )
    for kind, points in (file.toughness or {}).items():
        left = points.max if points.left is None else points.left
        if left > points.max:
            raise _bad_value(f"toughness.{kind}.left")
        sheet = sheet.with_toughness(kind, Toughness(left, points.max))
    for place, item in enumerate(file.items):
        if sheet.item(item.name):
            raise _bad_value(f"items.{place}.name")
        sheet = sheet.with_item(item.item())
    broken = tuple(kind for kind in Kind if kind in (*file.broken, *sheet.broken))
    return VAESEN.put(character, replace(sheet, broken=broken))


def _bad_value(place: str) -> Refusal:
    return Refusal("file-bad-value", place=f"{VAESEN.key}.{place}")
