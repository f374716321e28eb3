"""An initiative card in a message."""

from bot.cogs.fight.model import CardView
from bot.text.faces import row
from bot.text.markup import Markup


def card(view: CardView) -> Markup:
    """The second deck's three is 3′."""
    face, primes = view.card.face, "′" * (view.card.deck - 1)
    key = f"card_{face}_played" if view.card.played and not view.acting else f"card_{face}"
    return row(key + primes, Markup(f"`{face}{primes}`"))
