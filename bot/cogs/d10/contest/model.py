"""The controls, events and views of a contest."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.cogs.d10.roll.model import Shown
from bot.play.core.events import Event
from bot.text.markup import Markup, join
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.live import Live
from rules.d10.contests import Contest, Outcome
from rules.notation.rolling import numbered
from rules.personal import CharacterName


class LiveContest(Live, tag="d10.contest"):
    """Of the attacks that copies made together, it names the first."""

    contest: int
    names_record = True
    single = True


class ContestControl(Control):
    contest: int

    @property
    def shown_on(self) -> Live | None:
        return LiveContest(self.contest)


class Answer(ContestControl, tag="d10-answer"):
    """Opens the form, which `SubmitAnswer` rolls."""


class Defend(ContestControl, tag="d10-defend"):
    """Answers with the usual skill, and nothing added."""


class SubmitAnswer(Control, tag="d10-answered"):
    contest: int


class GiveUp(ContestControl, tag="d10-yield"):
    pass


class ConfirmGiveUp(Control, tag="d10-yield-for"):
    """A GM confirms giving up for a player."""

    contest: int


class EnterDamage(ContestControl, tag="d10-damage"):
    pass


class RepeatDamage(ContestControl, tag="d10-same-damage"):
    hit: int


class SubmitDamage(Control, tag="d10-strike"):
    contest: int
    hit: int


class PlanAttack(Control, tag="d10-attack"):
    """What the fight board's Attack leads to."""

    character: int


class SubmitAttack(Control, tag="d10-attacked"):
    character: int


class Challenged(Event, tag="d10.challenge"):
    opponent: CharacterName
    attack: bool


class Compared(Event, tag="d10.contest"):
    """The entry's character answered with `total`."""

    opponent: CharacterName
    total: int
    against: tuple[int, ...]


class GaveUp(Event, tag="d10.yield"):
    opponent: CharacterName
    attack: bool


class Struck(Event, tag="d10.strike"):
    """An NPC's dice are left out. `down` is all that the table learns of an NPC's life."""

    opponent: CharacterName
    damage: int
    expression: str | None
    faces: dict[str, list[int]]
    down: bool

    @classmethod
    def of(cls, opponent: str, outcome: Outcome) -> "Struck":
        damage = outcome.damage
        return cls(opponent, damage.amount, damage.expression, damage.faces, outcome.down)

    @property
    def memorable(self) -> bool:
        return self.down

    def thrown(self) -> Iterable[tuple[int, int]]:
        return numbered(self.faces)

    def tell(self, words: Words, character: str | None) -> Markup:
        faces = [face for fallen in self.faces.values() for face in fallen]
        dice = ", ".join(map(str, faces)) if len(faces) <= 30 else None
        how = join(": ", [self.expression, dice])
        down = words("d10-down", name=self.opponent) if self.down else None
        return join(" ", [super().tell(words, character), how and join("", ["(", how, ")"]), down])


@dataclass(frozen=True)
class ContestView:
    id: int
    contest: Contest
    challenger: str
    opponent: str | None  # None once they have been erased.
    player_id: int | None  # Who answers for the opponent.
    roll: Shown
    answer: Shown | None
    # The code of the reason why nothing can come of it just now.
    stalled: str | None
    attacker_id: int  # The user who strikes.
    # A player character's usual answer, and Konstitution.
    defence: str | None
    constitution: int | None
    secret_damage: bool
    # A player character who has gone down since the attack.
    helpless: bool

    @property
    def awaited_user_id(self) -> int | None:
        if self.stalled or not self.contest.awaited:
            return None
        return self.player_id if self.contest.waiting else self.attacker_id


@dataclass(frozen=True)
class Step:
    """The contest after a roll in it, and what only the asker sees of that roll."""

    view: ContestView
    private: Shown | None = None
    # A GM who gave up for a player.
    stand_in: int | None = None


@dataclass(frozen=True)
class DamageAsked:
    control: SubmitDamage
    opponent: str
    expression: str
