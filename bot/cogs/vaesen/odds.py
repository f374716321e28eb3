"""/odds vaesen."""

import asyncio
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from discord.ext import commands

from bot.text.figures import percent
from bot.text.markup import heading, join, lines, small
from bot.text.words import Words
from bot.ui.message import Message
from bot.ui.odds import RARE, Series, ladder, round_rows, tenths
from bot.wire.commands import anywhere, command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.vaesen import odds as vaesen_odds
from rules.vaesen.attempt import Difficulty
from rules.vaesen.pool import bare_pool

handlers = Handlers()


@dataclass(frozen=True)
class VaesenCase:
    """A pool that is rolled once, or that is pushed."""

    pushed: bool
    mean: Fraction
    reached: tuple[Fraction, ...]  # The chance of at least 0, 1, 2 … successes.

    def at_least(self, successes: int) -> Fraction:
        return self.reached[successes] if successes < len(self.reached) else Fraction(0)

    def most_reached(self, chance: float) -> int:
        """The most successes that are reached with at least this chance."""
        return sum(float(each) >= chance for each in self.reached) - 1


@dataclass(frozen=True)
class VaesenOdds:
    dice: int
    needed: int
    cases: tuple[VaesenCase, ...]


@handlers.cog
@anywhere
class VaesenOddsCommand(commands.GroupCog, group_name="odds"):
    @command()
    async def vaesen(
        self,
        request: Request,
        dice: int,
        difficulty: Difficulty = Difficulty.NORMAL,
        push: bool | None = None,
        public: bool = False,
    ) -> None:
        dice = bare_pool(dice).size
        view = await asyncio.to_thread(work_out, dice, difficulty, push)
        answer = request.announce if public else request.whisper
        await answer(render_odds, view)


def work_out(dice: int, difficulty: Difficulty, push: bool | None) -> VaesenOdds:
    cases = (_case(dice, pushed) for pushed in (False, True) if push in {None, pushed})
    return VaesenOdds(dice, difficulty.successes, tuple(cases))


def _case(dice: int, pushed: bool) -> VaesenCase:
    from_the_top = tuple(accumulate(reversed(vaesen_odds.distribution(dice, pushed=pushed))))
    return VaesenCase(pushed, vaesen_odds.mean(dice, pushed=pushed), from_the_top[::-1])


def render_odds(words: Words, view: VaesenOdds) -> Message:
    series = [Series(words("odds-push", pushed=c.pushed), c.at_least) for c in view.cases]
    figures = [
        words(
            "odds-vaesen.chance", case=each.name, chance=percent(words, each.at_least(view.needed))
        )
        for each in series
    ]
    means = join(" / ", (tenths(words, case.mean) for case in view.cases))
    low, high = view.cases[0].most_reached(1 - RARE), view.cases[-1].most_reached(RARE)
    rows = round_rows(max(1, low), max(1, high), view.needed)
    title = words("odds-vaesen", dice=view.dice, needed=view.needed)
    return Message(
        [
            lines(heading(title), *figures, small(words("odds-vaesen.mean", means=means))),
            *ladder(words, words("odds-vaesen.ladder"), series, rows, view.needed),
        ]
    )
