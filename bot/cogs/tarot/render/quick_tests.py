"""Quick tests, outside a conflict."""

from bot.cogs.tarot import events
from bot.cogs.tarot.render.pieces import card_list, dotted
from bot.text.markup import Markup, heading, lines, quote, small
from bot.text.words import Words
from bot.ui.message import Accent, Message
from rules.tarot.cards import MINOR_ARCANA

_CARDS = {card.id: card for card in MINOR_ARCANA}


def tested(words: Words, event: events.Tested) -> Message:
    verdict = words("tarot-verdict", success=event.success, difficulty=event.difficulty)
    accents = {True: Accent.GOOD, False: Accent.BAD, None: Accent.NEUTRAL}
    return Message(
        [
            lines(
                heading(verdict) if event.success is not None else None,
                event.note and quote(event.note),
                _quick_play(words, event.play),
            )
        ],
        accents[event.success],
    )


def for_the_gm(words: Words, play: events.QuickPlay) -> Message:
    return Message([_quick_play(words, play)])


def opposed(words: Words, event: events.Opposed) -> Message:
    title = lines(heading(event.verdict(words)), event.note and quote(event.note))
    return Message([title, *(_quick_play(words, play) for play in event.plays)], Accent.CONFLICT)


def _quick_play(words: Words, play: events.QuickPlay) -> Markup:
    laid = [_CARDS[card] for card in play.cards]
    unused = [_CARDS[card] for card in play.hand if card not in play.cards]
    bonus = play.skill and play.value is not None and f"{play.skill} {play.value - laid[0].rank:+}"
    return lines(
        play.tell(words),
        dotted(card_list(words, laid), bonus or None),
        small(words("tarot-unused", cards=card_list(words, unused))) if unused else None,
    )
