"""The life of a roll that the GM calls for, in any game: named, awaited, overdue, closed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from rules.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class BaseCall(ABC):
    # The characters who are to roll. With none, anyone may.
    who: tuple[int, ...] = ()
    due_at: datetime | None = None
    # The deadline has passed. Only a GM can roll now, for those who are missing.
    overdue: bool = False
    closed: bool = False

    # The start of its refusals' codes, since each game's messages name its own command.
    refusals: ClassVar[str]

    @property
    @abstractmethod
    def subject(self) -> str:
        """What is to be rolled."""

    @abstractmethod
    def has_answered(self, character_id: int) -> bool: ...

    def may_roll(self, character_id: int) -> bool:
        return (not self.who or character_id in self.who) and not self.has_answered(character_id)

    @property
    def awaited(self) -> list[int]:
        return [*filter(self.may_roll, self.who)]

    def require_open(self, *, gm: bool) -> None:
        if self.closed:
            raise Refusal(f"{self.refusals}-closed")
        if self.overdue and not gm:
            raise Refusal(f"{self.refusals}-overdue")
