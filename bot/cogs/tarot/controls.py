"""The buttons, menus and forms of conflicts."""

from dataclasses import dataclass
from enum import StrEnum

from bot.ui.controls import Control, ServerControl
from rules.tarot.conflict import Maneuver


@dataclass(frozen=True)
class TestFromSheet(Control, tag="tarot-test"):
    character: int


@dataclass(frozen=True)
class MyHand(ServerControl, tag="tarot-hand"):
    """It names a channel, so that an old message leads to whatever is going on there now."""

    channel: int


@dataclass(frozen=True)
class _OnConflict(ServerControl):
    conflict: int


@dataclass(frozen=True)
class Join(_OnConflict, tag="tarot-join"):
    pass


@dataclass(frozen=True)
class SubmitJoin(_OnConflict, tag="tarot-joining"):
    pass


@dataclass(frozen=True)
class Begin(_OnConflict, tag="tarot-begin"):
    pass


@dataclass(frozen=True)
class Cancel(_OnConflict, tag="tarot-cancel"):
    pass


@dataclass(frozen=True)
class Resume(_OnConflict, tag="tarot-resume"):
    round: int


@dataclass(frozen=True)
class Accept(_OnConflict, tag="tarot-accept"):
    pass


@dataclass(frozen=True)
class Leave(_OnConflict, tag="tarot-leave"):
    actor: int | None = None


@dataclass(frozen=True)
class Raise(_OnConflict, tag="tarot-raise"):
    actor: int | None = None


@dataclass(frozen=True)
class SubmitRaise(_OnConflict, tag="tarot-raising"):
    actor: int


@dataclass(frozen=True)
class Concede(_OnConflict, tag="tarot-concede"):
    actor: int


@dataclass(frozen=True)
class SubmitConcede(_OnConflict, tag="tarot-conceding"):
    actor: int


@dataclass(frozen=True)
class SwitchActor(_OnConflict, tag="tarot-actor"):
    pass


@dataclass(frozen=True)
class OnPicker(_OnConflict):
    actor: int
    round: int


class PickerMenu(StrEnum):
    TEST_CARD = "test"
    EXTRA_CARDS = "extra"
    DISCARD = "discard"
    TARGET = "target"
    SKILL = "skill"
    KIND = "kind"


# The skill menu's value for its next page. Its other values are positions in the actor's skills.
MORE_SKILLS = "more"


@dataclass(frozen=True)
class Pick(OnPicker, tag="tarot-pick"):
    menu: PickerMenu


@dataclass(frozen=True)
class PickManeuver(OnPicker, tag="tarot-maneuver"):
    maneuver: Maneuver


@dataclass(frozen=True)
class LockIn(OnPicker, tag="tarot-lock"):
    revision: int
