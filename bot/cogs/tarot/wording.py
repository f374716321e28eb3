"""Cards and equipment in words, for messages, the log and suggestions alike."""

from collections.abc import Iterable

from bot.cogs.tarot.hand.model import MyHand
from bot.cogs.tarot.scene import Venue
from bot.cogs.tarot.views import BoardView
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words
from bot.ui.message import Button, Link, Style
from rules.tarot.cards import MINOR_ARCANA, Card, Suit
from rules.tarot.sheet import ARMOURS, WEAPONS, Boxes, TarotGear

CARDS = {card.id: card for card in MINOR_ARCANA}
SUIT_SIGNS = {Suit.SWORDS: "⚔️", Suit.CUPS: "🏆", Suit.WANDS: "🪄", Suit.COINS: "🪙"}
# Lengths to cut names to, tried in turn until a message with ten actors fits.
NAME_LENGTHS = (120, 24, 12)


def card_name(words: Words, card: Card) -> str:
    return words.plain("tarot-card", rank=card.rank, suit=card.suit)


def card_list(words: Words, cards: Iterable[Card]) -> Markup:
    return join(", ", (card_name(words, card) for card in cards))


def cards_by_id(words: Words, ids: Iterable[str]) -> Markup:
    return card_list(words, (CARDS[id] for id in ids))


def gear(words: Words, level: int, known: dict[int, TarotGear]) -> str:
    number = str(level).replace("-", "−")
    return f"{words.name(known[level])} ({number})" if level in known else number


def change(before: object, after: object) -> str:
    return str(after) if before in {None, after} else f"{before} → {after}"


def equipment(
    words: Words,
    weapon: int | None,
    armour: int | None,
    weapon_before: int | None = None,
    armour_before: int | None = None,
) -> Markup:
    """None leaves one out."""

    def part(
        key: str, now: int | None, before: int | None, known: dict[int, TarotGear]
    ) -> Markup | None:
        was = None if before is None else gear(words, before, known)
        return None if now is None else words(key, gear=change(was, gear(words, now, known)))

    parts = [
        part("tarot-weapon", weapon, weapon_before, WEAPONS),
        part("tarot-armour", armour, armour_before, ARMOURS),
    ]
    return join(" · ", parts)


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
