"""The controls, events and post of a conflict's end."""

from dataclasses import dataclass

from bot.cogs.tarot.conflict.model import OnConflict
from bot.cogs.tarot.views import BoardView
from bot.play.core.events import Event
from bot.play.core.posts import Post
from bot.ui.controls import Control
from rules.personal import Statement


class SubmitRaise(OnConflict, tag="tarot-raising"):
    actor: int


class Concede(OnConflict, tag="tarot-concede"):
    actor: int


class SubmitConcede(OnConflict, tag="tarot-conceding"):
    actor: int


@dataclass(frozen=True)
class Proposal:
    """What a GM typed in a player's place at a `Scene.stamp`, while they are asked about it."""

    conflict: int
    stamp: int
    # The "but", or the new intent.
    text: Statement
    raises: bool
    lethal: bool


class ConfirmProposal(Control, tag="tarot-for"):
    proposal: int


class Conceded(Event, tag="tarot.concede"):
    but: Statement
    by_gm: bool = False

    memorable = True


class Won(Event, tag="tarot.win"):
    intent: Statement

    memorable = True
    quotes_others = True
    outcome = True


class NobodyWon(Event, tag="tarot.no_winner"):
    memorable = True
    belongs_to_table = True
    outcome = True


class Accepted(Event, tag="tarot.accept"):
    by_gm: bool = False
    deadline: bool = False


class Raised(Event, tag="tarot.raise"):
    intent: Statement
    locked: int
    lethal: bool
    by_gm: bool = False

    memorable = True


class Verdict(Post, tag="tarot-verdict"):
    board: BoardView


@dataclass(frozen=True)
class Candidates:
    """The actors that a shared button could mean, by id, for the asker to choose from."""

    names: dict[int, str]
