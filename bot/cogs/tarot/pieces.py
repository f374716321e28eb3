"""Cards, boxes and buttons as every tarot message shows them."""

from bot.cogs.tarot.hand.model import MyHand
from bot.cogs.tarot.scene import Venue
from bot.cogs.tarot.views import BoardView
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words
from bot.ui.message import Button, Link, Style
from rules.tarot.cards import Suit
from rules.tarot.sheet import Boxes

SUIT_SIGNS = {Suit.SWORDS: "⚔️", Suit.CUPS: "🏆", Suit.WANDS: "🪄", Suit.COINS: "🪙"}

# Lengths to cut names to, tried in turn until a message with ten actors fits.
NAME_LENGTHS = (120, 24, 12)


def boxes(ticked: Boxes) -> Markup:
    return Markup("🔒" * ticked.locked + "☒" * ticked.healable + "☐" * ticked.hand_size)


def dotted(*parts: str | None) -> Markup:
    return join(" · ", parts)


def venue_name(venue: Venue) -> str:
    return f"{shorten(venue.server_name, 45)} #{shorten(venue.channel_name, 30)}".strip()


def my_hand(words: Words, table_id: int, channel_id: int) -> Button:
    control = MyHand(table_id, channel_id)
    return Button(words.plain("conflict-my-hand"), control, Style.PRIMARY)


def channel_link(words: Words, board: BoardView) -> Link:
    url = f"https://discord.com/channels/{board.guild_id}/{board.venue.place.channel_id}"
    return Link(words.plain("conflict-to-channel"), url)
