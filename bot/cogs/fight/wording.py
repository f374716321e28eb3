"""An initiative card in a message."""

from bot.cogs.fight.model import CardView
from bot.text.markup import Markup
from bot.text.words import Words


def card(words: Words, view: CardView) -> Markup:
    """The second deck's three is 3′."""
    return Markup(f"`{view.card.face}{'′' * (view.card.deck - 1)}`")
