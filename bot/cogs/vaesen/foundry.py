"""A Vaesen actor from Foundry VTT, rewritten as one of our own exports.

A dark secret and a trauma go under `WITHHELD`, and are stored only if their owner then asks.
"""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from bot.cogs.vaesen.foundry_items import Belongings, ItemHead, Keyword, text_of, whole_number
from bot.play.sheets.counters import CAPITAL, EXPERIENCE, RESOURCES
from bot.play.sheets.sections import WITHHELD, LeftOut, Omission
from bot.reading.files import Few, read
from bot.text.typed import MAX_ENTRIES, MAX_NAME, one_line
from bot.text.words import Words
from rules.counters import LARGEST
from rules.errors import Refusal
from rules.names import fold
from rules.vaesen.sheet import MAX_VALUE
from rules.vaesen.traits import CREATURE_TRAITS, Attribute, Condition, Kind, Skill, Trait

Json = dict[str, Any]
# A box that was emptied in Foundry is exported as null or as empty text.
Number = Annotated[int, BeforeValidator(lambda value: 0 if value in (None, "") else value)]


_SEVERAL = Field(max_length=500, fail_fast=True)
_COUNTERS = {"experience": EXPERIENCE, "resources": RESOURCES, "capital": CAPITAL}
_PROSE = "bio.age", "bio.archetype", "bio.motivation", "advantage", "memento", "note", "information"
# A creature's sheet writes these beside the template's `ritual`, and not in it.
_LORE = "known", "secret"
_SECRETS = "bio.darkSecret", "bio.trauma"


class _Value(BaseModel):
    value: Number = Field(0, ge=0, le=MAX_VALUE)


class _Box(BaseModel):
    checked: bool | None = Field(None, alias="isChecked")


class _Track(BaseModel):
    """A player's conditions of one kind, or what an NPC has left of their toughness."""

    states: Annotated[dict[str, _Box], Few] = {}
    broken: bool | None = Field(None, alias="isBroken")
    value: Number = 0
    max: Number = Field(0, le=MAX_VALUE)


class _System(BaseModel):
    attribute: Json
    skill: Json = {}
    condition: Json = {}


class _CoreFlags(BaseModel):
    status: str | None = Field(None, alias="statusId")


class _Flags(BaseModel):
    core: _CoreFlags | None = None


class _Effect(BaseModel):
    statuses: Annotated[list[str] | None, Few] = None
    flags: _Flags | None = None
    disabled: bool | None = None

    def names(self) -> list[str]:
        flagged = self.flags.core.status if self.flags and self.flags.core else None
        return [] if self.disabled else [*(self.statuses or []), flagged or ""]


class Actor(BaseModel):
    name: str = ""
    type: Keyword
    items: Annotated[list[ItemHead], _SEVERAL] | None = None
    effects: Annotated[list[_Effect], _SEVERAL] | None = None


def is_actor(document: Json) -> bool:
    return isinstance(document.get("type"), str) and bool(document.keys() & {"system", "data"})


def convert_if_actor(document: Json, words: Words) -> tuple[Json, LeftOut] | None:
    return convert(document, words) if is_actor(document) else None


def convert(document: Json, words: Words) -> tuple[Json, LeftOut]:
    actor = read(Actor, "", document)
    if actor.type not in {"player", "npc", "vaesen"}:
        raise Refusal("import-foundry-type", type=one_line(actor.type))
    key = "system" if "system" in document else "data"
    system, loose = read(_System, key, document[key]), Loose(document[key])
    npc = actor.type != "player"
    has = Belongings(words, npc=npc, creature=actor.type == "vaesen")
    for path in _PROSE:
        has.note(_title(words, path), loose.rich(path))
    for name in _LORE:
        path = f"ritual.{name}"
        has.note(_title(words, path), loose.rich(name), loose.rich(path), secret=True)
    for place, item in enumerate(actor.items or ()):
        has.add(item, place)
    part: Json = {"items": has.items, "injuries": has.injuries}
    magic = loose.number("attribute.magic.value", MAX_VALUE) if npc else 0
    if actor.type == "vaesen":
        part["creature"] = _creature(system, loose, key) | has.track()
    else:
        part |= _person(actor, system, key) | {"magic": magic}
    has.note_descriptions()
    counted = {name: loose.number(name, LARGEST) for name in _COUNTERS}
    secrets = {
        _title(words, path): text for path in _SECRETS if (text := text_of(loose.rich(path)))
    }
    converted = {
        "name": actor.name,
        "npc": npc,
        "vaesen": part,
        "notes": has.notes,
        "counters": {
            words.plain(_COUNTERS[name]): {"value": n} for name, n in counted.items() if n
        },
    }
    if secrets:
        notes = {t: {"text": has.cut(t, text), "secret": True} for t, text in secrets.items()}
        converted[WITHHELD] = {"notes": notes}
    has.left_out[Omission.FIELDS] += loose.unread()
    left_out = has.left_out | {Omission.SECRETS: list(secrets)}
    return converted, {why: names for why, names in left_out.items() if names}


def _person(actor: Actor, system: _System, key: str) -> Json:
    tracks = {k: read(_Track, f"{key}.condition.{k}", system.condition.get(k)) for k in Kind}
    ticked = {name.lower() for effect in actor.effects or () for name in effect.names()}
    ticked |= {name for t in tracks.values() for name, box in t.states.items() if box.checked}
    return {
        "attributes": _values(system.attribute, Attribute, f"{key}.attribute"),
        "skills": _values(system.skill, Skill, f"{key}.skill"),
        "conditions": [condition for condition in Condition if condition in ticked],
        "broken": [kind for kind in Kind if kind in ticked or tracks[kind].broken],
        "toughness": {
            kind: {"left": max(0, min(track.value, track.max)), "max": track.max}
            for kind, track in tracks.items()
            if track.max > 0 and actor.type == "npc"
        },
    }


def _creature(system: _System, loose: "Loose", key: str) -> Json:
    pools = _values(system.attribute, CREATURE_TRAITS, f"{key}.attribute")
    fear = [loose.number(f"fear.{meeting}", MAX_VALUE) for meeting in ("initial", "subsequent")]
    return {trait.value: dice for trait, dice in pools.items()} | {"fear": fear}


def _title(words: Words, path: str) -> str:
    return words.plain(f"foundry-note.{path.replace('.', '-').lower()}")


def _values(given: Json, traits: Iterable[Trait], place: str) -> dict[Trait, int]:
    # Folding makes one word of Foundry's closeCombat and our close_combat.
    known = {fold(trait): trait for trait in traits}
    return {
        trait: read(_Value, f"{place}.{key}", value).value
        for key, value in given.items()
        if (trait := known.get(fold(key[:MAX_NAME])))
    }


class Loose:
    """The fields in which Foundry lets people type anything, and which of them have been read."""

    def __init__(self, system: Json) -> None:
        groups = {key: inner for key, inner in system.items() if isinstance(inner, dict)}
        self._fields = {key: value for key, value in system.items() if key not in groups}
        for key in groups.keys() - {"attribute", "skill", "condition"}:
            self._fields |= {f"{key}.{name}": value for name, value in groups[key].items()}
        if isinstance(magic := groups.get("attribute", {}).get("magic"), dict):
            self._fields["attribute.magic.value"] = magic.get("value")

    def rich(self, path: str) -> object:
        return self._fields.pop(path) if text_of(self._fields.get(path)) else None

    def number(self, path: str, most: int) -> int:
        number = whole_number(self._fields.get(path))
        if number is None or not 0 <= number <= most:
            return 0
        self._fields.pop(path, None)
        return number

    def unread(self) -> list[str]:
        filled = (path for path, value in self._fields.items() if _holds_anything(value))
        return sorted(one_line(path[:MAX_NAME]) for path in filled)[:MAX_ENTRIES]


def _holds_anything(value: object) -> bool:
    return text_of(value) not in {"", "0"} if isinstance(value, str) else bool(value)
