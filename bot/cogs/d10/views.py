"""What the renderers are given."""

from dataclasses import dataclass

from bot.cogs.d10.events import LifeChanged
from bot.play.events import Event
from bot.play.sheet import Character
from rules.d10.checks import Check
from rules.d10.life import Fall, Life
from rules.d10.roll import Roll
from rules.d10.sheet import Sheet


@dataclass(frozen=True)
class RollView:
    """A roll's message. `terms` says how it came about, and is left out of an NPC's public one."""

    name: str | None
    skill: str | None
    rolls: tuple[Roll, ...]
    target: int | None
    note: str
    terms: Check | None
    rewarded: bool = False
    user_id: int | None = None  # Who rolled a pool with no sheet.


@dataclass(frozen=True)
class Rolled:
    """`id` is the record that the reward button comes back to."""

    id: int | None
    public: RollView
    for_gm: RollView | None = None


@dataclass(frozen=True)
class Changed:
    """A change to a sheet, told in the words of its log entry."""

    character: Character
    sheet: Sheet
    event: Event


@dataclass(frozen=True)
class LifeView:
    character: Character
    life: Life
    constitution: int | None
    event: LifeChanged
    fall: Fall | None = None


@dataclass(frozen=True)
class SheetView:
    character: Character
    sheet: Sheet
