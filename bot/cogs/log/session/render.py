"""A game session in brief, from what the whole table saw."""

from collections import Counter
from collections.abc import Sequence

from bot.cogs.log.experience.model import OfferExperience
from bot.cogs.log.history.model import TurnLog
from bot.cogs.log.history.render import download, gaps, when
from bot.cogs.log.session.model import MOMENTS_IN_A_RECAP, Recap
from bot.play import reports
from bot.play.reports import Report
from bot.text.markup import Markup, bold, heading, join, lines, small
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Divider, Message, first_that_fits

CHARACTERS_IN_A_RECAP = 12


def recap(words: Words, view: Recap) -> Message:
    return first_that_fits(_recap(words, view, n) for n in range(MOMENTS_IN_A_RECAP, -1, -1))


def settled(words: Words, told: Sequence[Report]) -> Message:
    return Message([reports.told(words, told)])


def _recap(words: Words, view: Recap, moments: int) -> Message:
    number = view.session.number
    busiest = sorted(view.tallies, key=lambda id: (-view.tallies[id].total(), view.names[id]))
    cast = [
        join(" · ", [bold(view.names[id]), _counted(words, view.tallies[id])])
        for id in busiest[:CHARACTERS_IN_A_RECAP]
    ]
    others = len(busiest) - len(cast)
    retold = [happening.tell(words) for happening in reversed(view.moments[:moments])]
    return Message(
        [
            lines(
                heading(words("recap")),
                small(when(words, view.session)),
                _counted(words, view.totals) or words("recap.quiet"),
                small(words("recap.latest", count=view.stopped_after))
                if view.stopped_after
                else None,
                gaps(words, view.has_gaps),
            ),
            lines(*cast, small(words("recap.others", count=others)) if others else None),
            Divider() if retold else None,
            bold(words("recap.moments")) if retold else None,
            *retold,
            Buttons(
                [Button(words.plain("recap.open"), TurnLog(number, None)), download(words, number)]
            ),
            Buttons([Button(words.plain("recap.experience"), OfferExperience(number))]),
        ]
    )


def _counted(words: Words, tallies: Counter[str]) -> Markup:
    return join(", ", (words(key, count=count) for key, count in tallies.most_common()))
