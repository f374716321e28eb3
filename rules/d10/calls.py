"""A roll that the GM calls for. Each character answers once."""

from dataclasses import dataclass, replace

from rules.calls import BaseCall
from rules.d10.checks import Circumstances
from rules.personal import SheetWord, Statement

MAX_NAMED = 30


@dataclass(frozen=True)
class Reply:
    character: int
    roll: int


@dataclass(frozen=True)
class Call(BaseCall):
    skill: SheetWord
    target: int | None
    advantages: int
    disadvantage: bool
    stakes: Statement
    replies: tuple[Reply, ...] = ()

    refusals = "d10-call"

    @property
    def subject(self) -> str:
        return self.skill

    def has_answered(self, character_id: int) -> bool:
        return any(reply.character == character_id for reply in self.replies)

    def circumstances(self, own: Circumstances) -> Circumstances:
        """The GM's, and what the player adds."""
        return replace(
            own,
            target=self.target,
            advantages=self.advantages + own.advantages,
            disadvantage=self.disadvantage or own.disadvantage,
            second_attack=False,
        )

    def answered(self, character: int, roll: int) -> "Call":
        call = replace(self, replies=(*self.replies, Reply(character, roll)))
        return replace(call, closed=bool(call.who) and not call.awaited)
