"""Each player's dice beside what chance predicts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from discord.ext import commands

from bot.cogs.log import numbering
from bot.cogs.log.numbering import SessionNumber, SessionView
from bot.cogs.log.reports import Reading
from bot.play.core.asker import NOBODY
from bot.play.core.events import Event
from bot.play.core.history import Channels, LoggedEvent
from bot.text.markup import Markup, bold, heading, join, lines, mention, size, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Block, Divider, Message
from bot.ui.pages import PAGE_SIZE, clamp, pager
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from storage.log import Span

COUNTED_DICE = (4, 6, 8, 10, 12, 20, 100)
Faces = Counter[tuple[int, int]]  # How often each (sides, face) came up.
handlers = Handlers()
# Fair dice fall outside the usual range at most one time in twenty, half of it on each side.
_TAIL = 0.025
PLAYERS_ON_A_PAGE = 5
_MOST_FACES_LISTED = 12


class TurnStats(Control, tag="stats-page"):
    session: int | None
    page: int


@dataclass
class Throws:
    session: SessionView | None
    by_user: defaultdict[int, Faces] = field(default_factory=lambda: defaultdict(Counter))
    # How many entries were read, if the channel had still older ones.
    stopped_after: int | None = None

    def add(self, happenings: Iterable[LoggedEvent]) -> None:
        for happening in happenings:
            if dice := [die for die in happening.event.thrown() if die[0] in COUNTED_DICE]:
                self.by_user[happening.user_id].update(dice)


@handlers.cog
class Stats(commands.Cog):
    @command()
    async def stats(self, request: Request, session: SessionNumber | None = None) -> None:
        await request.announce(render_stats, await read_throws(request, session))


@handlers.control
async def turn_stats(request: Request, control: TurnStats) -> None:
    await request.redraw(render_stats, await read_throws(request, control.session), control.page)


async def read_throws(request: Request, typed: int | str | None) -> Throws:
    """The dice that the whole table saw, in one game session or in all of the channel's."""
    session = None if typed is None else await request.look(numbering.chosen, typed)
    counted = [session] if session else await request.look(numbering.latest)
    types = [tag for tag, kind in Event.family().items() if kind.thrown is not Event.thrown]
    found, spans = Throws(session), [Span(each.id, types=types) for each in counted]
    async with request.client.admission.reports.place(request.server_id, request.asker.user_id):
        found.stopped_after = await Reading(request, Channels(), public=True).count(
            spans, found.add
        )
    return found


def usual_range(dice: int, sides: int) -> tuple[int, int]:
    """The fewest and the most times that one face usually comes up in so many throws."""
    return _quantile(dice, sides, _TAIL), _quantile(dice, sides, 1 - _TAIL)


def _quantile(dice: int, sides: int, share: float) -> int:
    # Counts this far below the mean are too unlikely to change the sum.
    count = max(0, int(dice / sides - 5 * math.sqrt(dice)))
    total = _chance(dice, sides, count)
    while total < share:
        count += 1
        total += _chance(dice, sides, count)
    return count


def _chance(dice: int, sides: int, count: int) -> float:
    ways = math.lgamma(dice + 1) - math.lgamma(count + 1) - math.lgamma(dice - count + 1)
    return math.exp(ways + (dice - count) * math.log(sides - 1) - dice * math.log(sides))


def render_stats(words: Words, view: Throws, page: int = 0) -> Message:
    number = view.session.number if view.session else None
    title = heading(words("stats", session=number and str(number)))
    if not view.by_user:
        return Message([lines(title, words("stats.empty"))])
    players = sorted(view.by_user.keys() - {NOBODY}, key=lambda id: (-view.by_user[id].total(), id))
    rows = [(mention(id), view.by_user[id]) for id in players]
    if len(view.by_user) != len(rows) or len(rows) > 1:
        rows.append((bold(words("stats.everyone")), sum(view.by_user.values(), Counter())))
    pages = _pages([lines(who, *_dice(words, faces)) for who, faces in rows])
    page = clamp(page, len(pages))
    stopped = words("stats.latest", count=view.stopped_after) if view.stopped_after else None
    blocks: list[Block] = [block for row in pages[page] for block in (row, Divider())]
    footer = small(join(" ", [words("stats.about"), stopped]))
    turning = pager(words, page, len(pages), partial(TurnStats, number))
    return Message([title, *blocks, footer, turning])


def _pages(rows: list[Markup]) -> list[list[Markup]]:
    count = max(1, min(PLAYERS_ON_A_PAGE, PAGE_SIZE // max(map(size, rows))))
    return [rows[start : start + count] for start in range(0, len(rows), count)]


def _dice(words: Words, faces: Faces) -> list[Markup]:
    return [_die(words, faces, sides) for sides in sorted({sides for sides, _ in faces})]


def _die(words: Words, faces: Faces, sides: int) -> Markup:
    counts = {face: faces[sides, face] for face in range(1, sides + 1)}
    dice, best = sum(counts.values()), counts[sides]
    low, high = usual_range(dice, sides)
    verdict = "lucky" if best > high else "unlucky" if best < low else "usual"
    average = sum(face * count for face, count in counts.items()) / dice
    each = words("stats-die.faces", sides=sides, counts=" · ".join(map(str, counts.values())))
    return lines(
        words(
            "stats-die",
            sides=sides,
            dice=dice,
            best=best,
            expected=round(dice / sides, 1),
            low=low,
            high=high,
            verdict=words(f"stats-die.{verdict}"),
        ),
        small(words("stats-die.average", average=round(average, 2), fair=(sides + 1) / 2)),
        small(each) if sides <= _MOST_FACES_LISTED else None,
    )
