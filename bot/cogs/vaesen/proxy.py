"""A GM who taps for an absent player is asked first, and the table is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from bot.play.core.table import Table
from bot.text.markup import mention
from bot.text.words import Words
from bot.ui.controls import Question
from bot.ui.message import Message
from bot.wire.request import Request
from rules.vaesen.scene import Person
from rules.vaesen.traits import Kind

T_co = TypeVar("T_co", covariant=True)


class Deed(StrEnum):
    PUSH = "push"
    ADVANTAGE = "advantage"
    ADD = "add"
    STAND = "stand"
    PAY = "pay"
    GIVE = "give"
    ROLL = "roll"
    DODGE = "dodge"
    PARRY = "parry"
    TAKE = "take"
    STRIKE = "strike"
    RECOVER = "recover"


class Decision(Protocol):
    """A control that is a player's to use. Its field `sure` is set on a GM's confirmation."""

    @property
    def sure(self) -> bool: ...


@dataclass(frozen=True)
class StandIn:
    gm_id: int
    name: str | None  # None for a pool with no sheet.
    player_id: int
    deed: Deed
    what: Sequence[str]  # Its price, skill, effects or picks. A kind stands for Broken.

    @property
    def facts(self) -> dict[str, object]:
        return {
            "name": self.name,
            "player": mention(self.player_id),
            "deed": self.deed,
            "what": [each for each in self.what if not isinstance(each, Kind)] or None,
            "broken": any(isinstance(each, Kind) for each in self.what),
        }


@dataclass(frozen=True)
class Tapped(Generic[T_co]):
    result: T_co
    stand_in: StandIn | None = None


def ask_first(
    table: Table, whose: Person | int, control: Decision, deed: Deed, what: Sequence[str] = ()
) -> StandIn | None:
    """`whose` is a character that the asker may act for, or the user who rolled a bare pool."""
    if isinstance(whose, Person):
        name, player_id = whose.name, 0 if whose.npc else whose.player
    else:
        name, player_id = None, whose
    if player_id in {0, table.user_id}:
        return None
    stand_in = StandIn(table.user_id, name, player_id, deed, what)
    if not control.sure:
        unsure: Any = control
        raise Question("for-player", replace(unsure, sure=True), **stand_in.facts)
    return stand_in


def told(words: Words, stand_in: StandIn) -> Message:
    return Message([words("vaesen-stood-in", gm=mention(stand_in.gm_id), **stand_in.facts)])


async def stood_in(request: Request, stand_in: StandIn) -> None:
    await request.close_question()
    await request.announce(told, stand_in)
