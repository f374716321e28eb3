"""The controls, event and views of a roll."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.play.core.events import Event
from bot.text.figures import signed
from bot.text.markup import Markup, join
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.d10.checks import Check
from rules.d10.explosions import Explosions
from rules.d10.roll import Edge, Roll
from rules.personal import CharacterName, Remark, SheetWord

Faces = tuple[tuple[int, ...], ...]


class LiveRoll(Live, tag="d10.roll"):
    """A roll is followed only once a GM has opened what is behind its button."""

    roll: int
    names_record = True


class OpenForGm(Control, tag="d10-gm"):
    roll: int


class RewardRoll(Control, tag="d10-reward"):
    roll: int
    contest: int | None = None  # If it is on a contest's message.


class RollNamed(Control, tag="d10-named"):
    """Offered where another game was asked for one of this sheet's names."""

    character: int
    checksum: int


@dataclass(frozen=True)
class OtherAttempt:
    dice: Faces
    total: int
    botch: bool


class Rolled(Event, tag="d10.roll"):
    """The attempt that counted, and under an edge the `other`. Hidden dice are left out."""

    keep: int
    dice: Faces
    total: int
    botch: bool
    explosions: Explosions
    edge: Edge
    other: OtherAttempt | None
    skill: SheetWord | None
    target: int | None
    note: Remark

    tally: ClassVar[str | None] = "recap-rolls"

    @property
    def memorable(self) -> bool:
        return self.botch

    def thrown(self) -> Iterable[tuple[int, int]]:
        dice = (*self.dice, *(self.other.dice if self.other else ()))
        return ((10, face) for faces in dice for face in faces)

    @classmethod
    def of(
        cls, roll: Roll, explosions: Explosions, skill: str | None, target: int | None, note: str
    ) -> "Rolled":
        used, other = roll.used, roll.other
        return cls(
            keep=roll.pool.keep,
            dice=used.faces,
            total=used.total,
            botch=used.botch,
            explosions=explosions,
            edge=roll.edge,
            other=OtherAttempt(other.faces, other.total, other.botch) if other else None,
            skill=skill,
            target=target,
            note=note,
        )

    def without_dice(self) -> "Rolled":
        return replace(self, keep=0, dice=(), edge=Edge.PLAIN, other=None)

    def tell(self, words: Words, character: str | None) -> Markup:
        what = self.skill or words("d10-pool", dice=len(self.dice), keep=self.keep)
        dice = " ".join("+".join(map(str, faces)) for faces in self.dice)
        key = "log-d10-roll" if character else "log-d10-roll.pool"
        rolled = words(key, character=character, what=what, total=self.total)
        parts = [
            join(" ", [rolled, f"({dice})" if dice else None]),
            None if self.edge is Edge.PLAIN else words.name(self.edge),
            None if self.target is None else verdict(words, self.total - self.target, self.target),
            words("d10-botch") if self.botch else None,
            self.note,
        ]
        return join(" · ", parts)


class RolledUnseen(Rolled, tag="d10.unseen"):
    """The GM's entry beside an NPC's roll whose dice the table does not see."""

    tally = None

    @property
    def memorable(self) -> bool:
        return False


def verdict(words: Words, margin: int, target: int) -> Markup:
    by = signed(margin) if margin else "±0"
    return words("d10-verdict", met=margin >= 0, target=target, margin=by)


@dataclass(frozen=True)
class RollView:
    """A roll's message. `terms` says how it came about, and is left out of an NPC's public one."""

    name: CharacterName | None
    skill: SheetWord | None
    rolls: tuple[Roll, ...]
    target: int | None
    note: Remark
    terms: Check | None
    rewarded: bool = False
    user_id: int | None = None  # Who rolled a pool with no sheet.
    hidden: bool = False  # Only the totals and botches are shown.


@dataclass(frozen=True)
class Shown:
    """`id` is the record that the reward button comes back to."""

    id: int | None
    view: RollView
    # The GM's side of an NPC's roll, which adds to the table's.
    terms_only: bool = False
    stand_in: int | None = None  # Who rolled it for the character's player.
