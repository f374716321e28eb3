"""The controls of the picker, and the post that brings it."""

from enum import StrEnum

from bot.cogs.tarot.conflict.model import OnConflict
from bot.cogs.tarot.scene import Venue
from bot.play.core.posts import Post
from bot.ui.controls import Control, TableControl
from bot.ui.live import Live
from rules.personal import CharacterName
from rules.tarot.cards import Suit
from rules.tarot.conflict import Maneuver


class MyHand(TableControl, tag="tarot-hand"):
    """It names a channel, so that an old message leads to whatever is going on there now."""

    channel: int


class SwitchActor(OnConflict, tag="tarot-actor"):
    pass


class OnPicker(OnConflict):
    actor: int
    round: int

    @property
    def shown_on(self) -> Live:
        return LiveHand(self.conflict, self.round, self.actor)


class PickerMenu(StrEnum):
    TEST_CARD = "test"
    EXTRA_CARDS = "extra"
    DISCARD = "discard"
    TARGET = "target"
    SKILL = "skill"
    KIND = "kind"


# The skill menu's value for its next page. Its other values are positions in the actor's skills.
MORE_SKILLS = "more"


class Pick(OnPicker, tag="tarot-pick"):
    menu: PickerMenu


class PickManeuver(OnPicker, tag="tarot-maneuver"):
    maneuver: Maneuver


class LockIn(OnPicker, tag="tarot-lock"):
    revision: int


class PickSuit(OnPicker, tag="tarot-suit"):
    suit: Suit


class ShowMore(OnPicker, tag="tarot-more"):
    shown: bool


class ShowRules(Control, tag="tarot-rules"):
    pass


class Lay(OnPicker, tag="tarot-lay"):
    revision: int


class TellRemoved(Post, tag="tarot-removed"):
    name: CharacterName
    venue: Venue


class SendHand(Post, tag="tarot-hand"):
    conflict: int
    round: int


class LiveHand(Live, tag="tarot.hand"):
    conflict: int
    round: int
    actor: int | None = None  # None where there were no cards to play.
    # The picker's revision at which a Lock in came from an older one, and was turned down.
    outdated: int | None = None
