"""The shape of everything that is stored or sits in a control's id, one fact to a line.

A line names a place in a document and never a Python class, so a type may move or be renamed.
`make docs` adds new lines to the snapshot and removes none. A line is deleted by hand, in the
commit whose migration rewrites that data.
"""

import dataclasses
import enum
import json
import sys
import types
import typing
from pathlib import Path

from pydantic import TypeAdapter

import bot.registry  # noqa: F401  (It defines every stored type.)
from bot.cogs.tarot.scene import Scene
from bot.documents import Tagged
from bot.play.core.events import Undo
from bot.play.core.house import HouseRules
from bot.play.core.records import Records
from bot.play.sheets.sheet import Part
from bot.ui.controls import Control

SNAPSHOT = Path(__file__).parents[1] / "promises" / "stored_types.txt"


def roots():
    """Each kind of document, by where it is kept."""
    found = {"settings": HouseRules, "undo": Undo, "conflict": Scene}
    for family in Tagged.__subclasses__():
        for tag, kind in family.family().items():
            if kind.__module__.startswith("bot."):
                found[f"{family.__name__.lower()} {tag}"] = kind
    ours = [module for name, module in sys.modules.items() if name.startswith("bot.")]
    for value in (value for module in ours for value in vars(module).values()):
        if isinstance(value, Records):
            found[f"record {value.tag}"] = value.kind
        elif isinstance(value, Part):
            found[f"sheet {value.key}"] = value.kind
    return found


def describe(place, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if dataclasses.is_dataclass(hint):
        yield from _of_dataclass(place, hint)
    elif origin in {typing.Union, types.UnionType}:
        several = sum(map(dataclasses.is_dataclass, arguments)) > 1
        for each in arguments:
            yield from describe(f"{place}{_required(each)}" if several else place, each)
    elif origin is typing.Literal:
        yield from (f"{place} can be {json.dumps(value)}" for value in arguments)
    elif origin is not None and issubclass(origin, typing.Mapping):
        yield from describe(f"{place}{{key}}", arguments[0])
        yield from describe(f"{place}{{}}", arguments[1])
    elif origin is not None:
        for each in set(arguments) - {...}:
            yield from describe(f"{place}[]", each)
    elif issubclass(hint, enum.Enum):
        yield from (f"{place} can be {json.dumps(member.value)}" for member in hint)
    else:
        yield f"{place} is {hint.__name__}"


def _of_dataclass(place, kind):
    hints, required = typing.get_type_hints(kind), _required(kind)
    by_position = issubclass(kind, Control)  # An id holds the values of its fields, and no names.
    yield f"{place} requires {len(required) if by_position else required}"
    for position, field in enumerate(dataclasses.fields(kind)):
        inner = f"{place}/{position if by_position else field.name}"
        yield from describe(inner, hints[field.name])
        if field.name not in required:
            default = field.default_factory() if callable(field.default_factory) else field.default
            adapter = TypeAdapter(hints[field.name])
            written = adapter.dump_json(default, exclude_defaults=True).decode()
            yield f"{inner} defaults to {written}"


def _required(kind):
    fields = dataclasses.fields(kind)
    return sorted(f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING)


def current():
    return {line for place, kind in roots().items() for line in describe(place, kind)}


def promised():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(sorted(promised() | current())) + "\n", "utf-8")
