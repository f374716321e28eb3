"""A table that never stops playing, and remembers what it was told."""

import asyncio
import itertools
import re

from tests.support.loopback.payloads import control, controls, plain
from tests.support.loopback.table import Table

MANEUVERS = "Offensive", "Offensive", "Preparatory", "Defensive"


class BusyTable(Table):
    """It knows only what Discord shows, so after a kill it picks up as players would."""

    def __init__(self, discord, server, random):
        super().__init__(discord, server)
        self.rolls = {}  # Each one's exchange, by its note.
        self.pushes = {}  # Each one's exchange and condition, by its roll's note.
        self.lock_ins = []  # Each one's exchange, character, round and card.
        self.lays = []  # With open cards: each one's exchange, character, round and extra card.
        self._random = random
        self._notes = (f"roll-{number}" for number in itertools.count())
        self._repeated = set()

    async def seat(self):
        await super().seat()
        if (self.server >> 22) % 2:
            await self.discord.run(self.gm, "table settings", cards="open")
        return self

    async def play(self):
        # Discord may deliver again what was never answered. It must still count once at most.
        for exchange in [*self.rolls.values(), *(push for push, _ in self.pushes.values())]:
            if not exchange.answer and exchange.payload["id"] not in self._repeated:
                self._repeated.add(exchange.payload["id"])
                await self.discord.deliver(exchange.payload)
        await asyncio.gather(self._roll_and_push(), self._fight())

    async def _roll_and_push(self):
        for note in self._notes:
            self.rolls[note] = await self.roll(note)
            roll = await self.rolls[note].done()
            prices = [label for label in controls(roll) if label.startswith("Push: ")]
            if prices == ["Push: Broken"]:
                await self.discord.run(self.gm, "gm heal", character="Astrid")
            elif prices:
                price = self._random.choice(prices)
                push = await self.discord.control(self.gm, roll, price)
                self.pushes[note] = push, price.removeprefix("Push: ").lower()
                await push.done()

    async def _fight(self):
        while True:
            if not any(
                await asyncio.gather(self._take_turn(self.alice), self._take_turn(self.bob))
            ):
                asked = await self.discord.run(self.gm, "conflict end")
                for label in {"End it", "Call it off"} & set(controls(asked)):
                    await self.discord.tap(self.gm, asked, label)
                await self.begin()

    async def _take_turn(self, member):
        """Whether a round is on."""
        picker = await self.discord.run(member, "conflict hand")
        title = re.search(rf"{self.names[member]} · Round (\d+)", plain(picker))
        if title is None:
            return False
        name, round = self.names[member], int(title[1])
        if "Lay" in controls(picker):
            card = control(picker, "Extra cards")["options"][0]["value"]
            await self.discord.tap(member, picker, "Extra cards", [card])
            lay = await self.discord.control(member, picker, "Lay")
            self.lays.append((lay, name, round, card))
            await lay.done()
        elif "Lock in" in controls(picker) and "Locked in" not in plain(picker):
            card = await self.choose(member, picker, self._random.choice(MANEUVERS))
            lock_in = await self.discord.control(member, picker, "Lock in")
            self.lock_ins.append((lock_in, name, round, card))
            await lock_in.done()
        return True
