"""This game's part of an exported sheet."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictInt

from bot.cogs.d10.part import PART, sheet_of
from bot.cogs.d10.store import about
from bot.play.core.table import Table
from bot.play.sheets.sheet import Standing
from bot.reading.files import Name, Whole, read
from rules.d10.life import Life, LifeState
from rules.d10.limits import MAX_BOOSTS, MAX_ENTRIES, MAX_LIFE
from rules.d10.sheet import Attribute, D10List, Sheet, Skill, Status, Trait, TraitKind, check_room
from rules.errors import Refusal
from rules.names import identity
from storage.characters import Character

_MOST_BYTES_OF_FITS = 2**19


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Number = Annotated[Whole, Field(ge=-MAX_LIFE, le=MAX_LIFE)]


class _Skill(BaseModel):
    value: Number
    attribute: Name


class _Trait(BaseModel):
    kind: Annotated[TraitKind, BeforeValidator(_lowered)] = TraitKind.STUNT
    disadvantage: bool = False


class _File(BaseModel):
    attributes: dict[Name, Number] | None = None
    skills: dict[Name, _Skill] | None = None
    life: Number | None = None
    max_life: Number | None = None
    state: Annotated[LifeState | None, BeforeValidator(_lowered)] = None
    boosts: Annotated[Number, Field(ge=0, le=MAX_BOOSTS)] | None = None
    traits: dict[Name, _Trait] | None = None
    statuses: (
        dict[Name, Annotated[list[Name | StrictInt], Field(max_length=2 * MAX_ENTRIES)]] | None
    ) = None


def export(standing: Standing) -> dict[str, Any]:
    sheet = sheet_of(standing)
    return {
        "attributes": {a.name: a.value for a in sheet.attributes},
        "skills": {s.name: {"value": s.value, "attribute": s.attribute} for s in sheet.skills},
        "life": sheet.life.current,
        "max_life": sheet.life.maximum,
        "state": sheet.life.state.value,
        "boosts": sheet.boosts.count,
        "traits": {
            t.name: {"kind": t.kind.value, "disadvantage": t.disadvantage} for t in sheet.traits
        },
        "statuses": _statuses(sheet),
    }


def _statuses(sheet: Sheet) -> dict[str, list[str | int]]:
    """Past a size that an upload could not hold, a name is written as its place on the sheet."""
    size = sum(len("".join(status.fits).encode()) for status in sheet.statuses)
    rollable = sheet.rollable_names() if size > _MOST_BYTES_OF_FITS else []
    places = {name: place for place, name in enumerate(rollable, 1)}
    return {s.name: [places.get(name, name) for name in s.fits] for s in sheet.statuses}


def _status(name: str, fits: list[str | int], rollable: list[str]) -> Status:
    if any(isinstance(fit, int) and not 0 < fit <= len(rollable) for fit in fits):
        raise Refusal("file-bad-value", place=f"{PART.key}.statuses.{name}")
    return Status(name, tuple(rollable[fit - 1] if isinstance(fit, int) else fit for fit in fits))


def restore(table: Table, character: Character, data: Any) -> Character:
    with about(table, character):
        return PART.put(character, _restored(table, character, data))


def _restored(table: Table, character: Character, data: Any) -> Sheet:
    for where in D10List:  # pydantic would validate every entry before it counted them.
        if isinstance(data, dict) and isinstance(data.get(where), dict):
            check_room(len(data[where]), where)
    file = read(_File, PART.key, data)
    attributes, skills = file.attributes or {}, file.skills or {}
    traits, statuses = file.traits or {}, file.statuses or {}
    lists: list[Collection[str]] = [attributes, skills, traits, statuses]
    for listed in lists:
        _refuse_repeats(listed)
    rollable = list(dict.fromkeys([*attributes, *skills]))
    sheet = Sheet(
        attributes=tuple(Attribute(name, value) for name, value in attributes.items()),
        traits=tuple(Trait(name, t.kind, t.disadvantage) for name, t in traits.items()),
        statuses=tuple(_status(name, fits, rollable) for name, fits in statuses.items()),
    )
    loose = (Skill(name, skill.value, skill.attribute) for name, skill in skills.items())
    # The skills used so far stay used, or an import would earn their first-use boosts again.
    boosts = sheet_of(Standing(character, table.running_sessions())).boosts
    missing = (file.boosts or 0) - boosts.count
    return replace(
        sheet,
        skills=tuple(replace(s, attribute=sheet.attribute_of(s).name) for s in loose),
        life=_life(file, sheet.constitution),
        boosts=boosts.gained(table.session().id, missing)
        if missing > 0
        else boosts.spent(-missing),
    )


def _life(file: _File, constitution: int | None) -> Life:
    life = Life()
    if file.state is LifeState.DEAD and file.max_life:
        life = Life(state=LifeState.DEAD)  # The dead need no Konstitution.
    if maximum := file.max_life or file.life:
        life = life.stated(maximum, file.life, constitution)
    return life.ruled(file.state, constitution) if file.state else life


def _refuse_repeats(listed: Iterable[str]) -> None:
    seen = set()
    for name in listed:
        if identity(name) in seen:
            raise Refusal("d10-entered-twice", name=name)
        seen.add(identity(name))
