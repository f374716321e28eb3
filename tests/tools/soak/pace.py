"""A table that leaves much to its pace, and what must hold for it after any kill."""

import asyncio
import itertools
import re
from collections import Counter
from datetime import timedelta

from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.store import CALLS, HURTS
from bot.play.waiting.fights import BOARDS
from bot.ui.controls import Control
from tests.support.loopback.payloads import control, controls, plain
from tests.support.loopback.table import Table
from tests.tools.soak.audit import require
from tests.tools.soak.waits import states

PACE = timedelta(minutes=1)  # The shortest that there is.
VICTIMS = "Ebba", "Frans", "Greta"
CALLED = "Piotr, Hugo"


class Dawdlers(Table):
    """Harm and calls are answered with a double tap: at once, after a kill, or never.

    Nobody takes a turn in the fight, so only the pace passes them.
    """

    def __init__(self, discord, server, random):
        super().__init__(discord, server)
        self.dealt = []  # The id of each harm and call that the table was shown.
        self.takes = []  # Each tap on a condition: its harm's id and its exchange.
        self.rolls = []  # Each tap on a call: its id and its exchange.
        self._left = []  # The messages that were not answered at once.
        self._random = random

    async def seat(self):
        await super().seat()
        await self.discord.run(self.gm, "table settings", pace="1m")
        await self.discord.run(self.alice, "vaesen set", values="Logic 2")
        for name in (*VICTIMS, "Ivar", "Hugo"):
            await self.discord.run(self.bob, "sheet create", name=name)
            await self.discord.run(self.bob, "vaesen set", values="Logic 2")
        await self.discord.run(self.gm, "fight start", npcs="Astrid, Ivar")

    async def play(self):
        # These taps race the timers that fell due while the bot was dead.
        late, self._left = [each for each in self._left if self._random.random() < 0.5], []
        await asyncio.gather(*map(self._answer, late))
        board = await self.discord.run(self.gm, "fight show")
        if "Resume" in controls(board):
            await self.discord.tap(self.gm, board, "Resume")
        await asyncio.gather(self._harm(), self._call())

    async def _harm(self):
        while True:
            victim = self._random.choice(VICTIMS)
            harm = await self.discord.run(self.gm, "gm harm", character=victim, amount=1)
            if _prices(harm):
                await self._answer_or_leave(harm)
            else:
                await self.discord.run(self.gm, "gm heal", character=victim)

    async def _call(self):
        while True:
            call = await self.discord.run(self.gm, "gm call", skill="learning", who=CALLED)
            await self._answer_or_leave(call)

    async def _answer_or_leave(self, message):
        message = dict(message)  # As it was first shown, whatever becomes of it.
        self.dealt.append(_subject(message))
        if self._random.random() < 0.5:
            self._left.append(message)
        else:
            await self._answer(message)

    async def _answer(self, message):
        taps = []
        if prices := _prices(message):
            for label in self._random.choices(prices, k=2):
                taps.append(await self.discord.control(self.bob, dict(message), label))
                self.takes.append((_subject(message), taps[-1]))
        else:
            for member in self._random.sample([self.alice, self.bob] * 2, k=3):
                taps.append(await self.discord.control(member, dict(message), "Roll"))
                self.rolls.append((_subject(message), taps[-1]))
        await asyncio.gather(*(tap.done() for tap in taps))

    def audit(self, rows):
        log, records, characters, waits = (
            [row for row in rows[name] if row.table_id == self.server]
            for name in ("log", "records", "characters", "waits")
        )
        hurts, calls, boards = (states(records, kind) for kind in (HURTS, CALLS, BOARDS))
        require({*self.dealt} <= {*hurts, *calls}, "lost: an answered harm or call")
        require(all(w.due_at for w in waits if w.character_id), "a wait has no pace")
        self._harm_is_taken_once(hurts, log)
        _sheets_follow_the_log(characters, log)
        self._calls_end_once(calls, log)
        [board] = boards.values()
        _turns_run_out_once(board.fight, log)
        return Counter(
            {
                "defaults taken by the pace": sum(each.type == "wait.timeout" for each in log),
                "harm and calls under a pace": len(hurts) + len(calls),
            }
        )

    def _harm_is_taken_once(self, hurts, log):
        taken = {each.event["hurt"]: each for each in log if each.type == "vaesen.harm"}
        logged = sorted(each.event["hurt"] for each in log if each.type == "vaesen.harm")
        settled = sorted(id for id, hurt in hurts.items() if not hurt.waits)
        require(logged == settled, "harm was not taken just once")
        for id, tap in self.takes:
            if tap.shown and (told := re.search(r"takes 1 physical harm: (\w+)", plain(tap.shown))):
                kept = id in taken and taken[id].event["conditions"] == [told[1].lower()]
                require(kept, "lost: an answered choice of a condition")

        dealt_at = {each.event["hurt"]: each.at for each in log if each.type == "vaesen.harm-waits"}
        for missed, default in itertools.pairwise([*log, None]):
            if _is_missed(missed, "vaesen-harm"):
                require(default and default.type == "vaesen.harm", "harm ran out with no default")
                since = dealt_at[default.event["hurt"]]
                require(_is_after_the_pace(since, missed.at), "harm ran out early")

    def _calls_end_once(self, calls, log):
        rolled = sum(each.type == "vaesen.roll" for each in log)
        require(
            rolled == sum(len(c.group.rollers) for c in calls.values()), "a call's roll doubled"
        )
        told = Counter(id for id, tap in self.rolls if tap.shown and " dice" in plain(tap.shown))
        require(
            all(len(calls[id].rolls) >= count for id, count in told.items()),
            "lost: an answered roll for a call",
        )
        closed = [call for call in calls.values() if call.closed]
        missed = Counter(each.character_id for each in log if _is_missed(each, "vaesen-call"))
        require(
            missed == Counter(who for call in closed for who in call.awaited)
            and len(closed) == sum(each.type == "vaesen.cancel" for each in log),
            "a call did not run out just once",
        )


def _sheets_follow_the_log(characters, log):
    for character in characters:
        ticked = set()
        for entry in (each for each in log if each.character_id == character.id):
            if entry.type == "vaesen.harm":
                ticked |= {*entry.event["conditions"]}
            elif entry.type == "vaesen.heal":
                ticked -= {*entry.event["conditions"]}
        require({*VAESEN.of(character).conditions} == ticked, "half applied: harm's conditions")


def _turns_run_out_once(fight, log):
    passed = [each.at for each in log if _is_missed(each, "fight-turn")]
    require(len(passed) == fight.turn - 1, "a turn did not run out just once")
    require(
        all(itertools.starmap(_is_after_the_pace, itertools.pairwise(passed))),
        "a turn ran out early",
    )


def _is_missed(entry, step):
    return entry.type == "wait.timeout" and entry.event["step"] == step


def _is_after_the_pace(since, moment):
    return moment - since >= PACE - timedelta(milliseconds=2)  # A column keeps only milliseconds.


def _prices(message):
    return [label for label in controls(message) if label.startswith("Take: ")]


def _subject(message):
    """The id of the harm or the call."""
    tapped = Control.parse(control(message, controls(message)[0])["custom_id"])
    return tapped.hurt if _prices(message) else tapped.call
