"""Dataclasses to JSON and back, for everything that is stored or sent inside a control."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


class UnreadableDocument(Exception):
    """Data that does not fit its type. Unlike pydantic's error, it quotes none of that data."""


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(document: object, *, sparse: bool = False) -> dict[str, Any]:
    """`sparse` leaves out the fields that are at their defaults."""
    kind: type = type(document)
    data: dict[str, Any] = _adapter(kind).dump_python(
        document, mode="json", exclude_defaults=sparse, warnings=False
    )
    return data


def load(kind: type[T], data: object) -> T:
    """An unknown field is refused. Ignored, it would let a secret roll load as a public one."""
    key: type = kind
    try:
        document: T = _adapter(key).validate_python(data, extra="forbid")
    except ValidationError as error:
        places = [".".join(map(str, problem["loc"])) for problem in error.errors()]
        raise UnreadableDocument(f"{kind.__name__} at {', '.join(places)}") from None
    return document


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Tagged:
    """Makes its subclasses frozen dataclasses, found by a tag: `class Push(Control, tag="push")`.

    Tags are stored and sit in old messages, so one never changes once released.
    """

    tag: ClassVar[str]
    _family: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, tag: str | None = None) -> None:
        dataclass(frozen=True)(cls)
        if Tagged in cls.__bases__:
            cls._family = {}
        if tag is not None:
            if tag in cls._family:
                raise TypeError(f"{cls.__name__} repeats the tag {tag!r}")
            cls.tag = tag
            cls._family[tag] = cls

    @classmethod
    def family(cls) -> dict[str, type[Self]]:
        return cls._family
