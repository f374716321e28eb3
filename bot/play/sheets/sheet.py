"""A sheet has one part for each game, which only that game reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from bot.documents import dump, load
from storage.characters import Character

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    """`kind` is a frozen dataclass whose defaults are a blank sheet."""

    key: str
    kind: type[T]

    def of(self, character: Character) -> T:
        return load(self.kind, character.sheet.get(self.key, {}))

    def put(self, character: Character, part: T) -> Character:
        return replace(character, sheet={**character.sheet, self.key: dump(part, sparse=True)})


@dataclass(frozen=True)
class Standing:
    """A character with the game sessions that are running, on which boosts and Advantage depend."""

    character: Character
    running_sessions: frozenset[int]
    # What belongs to the whole table, by each section's key. It is loaded only to show a sheet.
    shared: Mapping[str, Any] = field(default_factory=dict)
