"""The controls and views of giving experience. `session` is a game session's number."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.ui.controls import Control
from storage.characters import Listing

MOST_EXPERIENCE = 1000


class OfferExperience(Control, tag="experience"):
    session: int


class GiveExperience(Control, tag="experience-give"):
    session: int
    # How often it had been given when the form was opened, so that two GMs do not both give it.
    times: int


@dataclass(frozen=True)
class OfferView:
    control: GiveExperience
    played: Sequence[Listing]
    others: Sequence[Listing]


@dataclass(frozen=True)
class GivenView:
    amount: int
    # Each name, with what they have now unless that is secret.
    totals: Sequence[tuple[str, int | None]]
    # Those whose maximum left no room for all of it.
    full: Collection[str] = ()
