"""A table that never stops building its headquarters, and what must hold for it after any kill."""

import asyncio
import itertools
import re
from collections import Counter

from bot.cogs.vaesen.headquarters.store import HEADQUARTERS
from bot.documents import load
from tests.support.loopback.payloads import control, controls, plain
from tests.support.loopback.server import eventually
from tests.support.loopback.table import Table
from tests.tools.soak.audit import require, shows

OWN_DICE = 2
MOST_UPGRADES = 3
REMOVE = "Remove an upgrade"


class Builders(Table):
    """Two players race for the same points, and each sends every purchase twice at once."""

    def __init__(self, discord, server, random):
        super().__init__(discord, server)
        self.gifts = {}  # Each one's points and exchange, by the name that it gives the house.
        self.purchases = []  # Each one's upgrade and exchange.
        self.removals = []  # The same.
        self.rolls = {}  # Each one's exchange, by its note.
        self._costs = {}
        self._random = random
        self._numbers = itertools.count()
        self._repeated = set()

    async def seat(self):
        await super().seat()
        await self.discord.run(self.alice, "vaesen set", values=f"Logic {OWN_DICE}")
        self._panel = dict(await self.discord.run(self.gm, "party", live=True))

    async def play(self):
        # Discord may deliver again what was never answered. It must still count once at most.
        for house, (_, gift) in self.gifts.items():
            if not gift.answer and house not in self._repeated:
                self._repeated.add(house)
                await self.discord.deliver(gift.payload)
        await asyncio.gather(self._build(), self._roll())

    async def _build(self):
        while True:
            shown = await self._open(self.gm)
            built = control(shown, REMOVE)["options"] if REMOVE in controls(shown) else []
            if len(built) >= MOST_UPGRADES:
                await self._remove(shown, built[0])
            elif int(re.search(r"(\d+) development point", plain(shown))[1]) < 2:
                await self._give(shown)
            else:
                await asyncio.gather(self._buy_by_command(self.alice), self._buy_by_form(self.bob))

    async def _roll(self):
        while True:
            note = f"roll-{next(self._numbers)}"
            roll = await self.discord.command(self.alice, "roll", skill="learning", note=note)
            self.rolls[note] = roll
            await roll.done()
            await asyncio.sleep(0.2)  # So that most of the table's share of the load is building.

    async def _open(self, member):
        tap = await self.discord.control(member, dict(self._panel), "Headquarters")
        # A panel that is out of date is redrawn first, and the headquarters follows.
        await eventually(lambda: tap.answer and "My sheet" not in controls(tap.answer))
        return dict(tap.answer)

    async def _give(self, shown):
        form = await self.discord.tap(self.gm, shown, "Points and name")
        house, points = f"house-{next(self._numbers)}", self._random.randint(2, 6)
        gift = await self.discord.submit(self.gm, shown, form, points=str(points), name=house)
        self.gifts[house] = points, gift
        await gift.done()

    async def _buy_by_command(self, member):
        name, cost = self._new_upgrade()
        upgrade = {"name": name, "cost": cost, "bonus": 1, "skills": "Learning", "always": True}
        await self._twice(
            self.purchases,
            name,
            lambda: self.discord.command(member, "vaesen item", table=True, **upgrade),
        )

    async def _buy_by_form(self, member):
        name, cost = self._new_upgrade()
        fields = {"name": name, "cost": str(cost), "effects": "+1 Learning, always"}
        shown = await self._open(member)
        form = await self.discord.tap(member, shown, "Add an upgrade")
        await self._twice(
            self.purchases, name, lambda: self.discord.submit(member, shown, form, **fields)
        )

    async def _remove(self, shown, option):
        await self._twice(
            self.removals,
            option["label"],
            lambda: self.discord.control(self.gm, dict(shown), REMOVE, [option["value"]]),
        )

    def _new_upgrade(self):
        name = f"Room {next(self._numbers):05}"
        self._costs[name] = self._random.randint(1, 3)
        return name, self._costs[name]

    async def _twice(self, kept, name, send):
        sent = []
        for _ in range(2):
            sent.append(await send())
            kept.append((name, sent[-1]))
        await asyncio.gather(*(each.done() for each in sent))

    def audit(self, rows):
        log, records = (
            [row for row in rows[name] if row.table_id == self.server]
            for name in ("log", "records")
        )
        ledger = Ledger()
        for entry in log:
            ledger.enter(entry.type, entry.event)
        self._answers_are_kept(ledger)
        stored = [load(HEADQUARTERS.kind, r.state) for r in records if r.type == HEADQUARTERS.tag]
        require(
            [(it.points, [each.name for each in it.upgrades]) for it in stored]
            == ([(ledger.points, ledger.built)] if ledger.gifts else []),
            "half applied: the headquarters and its log differ",
        )
        return Counter(
            {
                "upgrades bought": len(ledger.bought),
                "upgrades removed": len(ledger.bought) - len(ledger.built),
                "rolls with an upgrade": sum(len(it) > OWN_DICE for it in ledger.rolls.values()),
            }
        )

    def _answers_are_kept(self, ledger):
        for name, (paid, _) in ledger.bought.items():
            require(paid == self._costs[name], "an upgrade was not paid for at its cost")
        for name, removal in self.removals:
            if _says(removal, "development point|no longer has|loses"):
                require(name not in ledger.built, "lost: an answered removal")
        for name, purchase in self.purchases:
            if told := _says(purchase, r"paid (\d+), with (\d+) left"):
                same = ledger.bought.get(name) == (int(told[1]), int(told[2]))
                require(same, "lost: an answered purchase")
        for house, (points, gift) in self.gifts.items():
            if house in ledger.gifts or _says(gift, house):
                require(ledger.gifts.get(house) == points, "lost: answered points")
        for note, roll in self.rolls.items():
            if roll.shown:
                require(shows(roll.shown, ledger.rolls.get(note)), f"lost: the answered {note}")


class Ledger:
    """The headquarters as its log tells it. Each entry must follow from those before."""

    def __init__(self):
        self.points = 0
        self.built = []
        self.gifts = {}  # The points, by the house's name.
        self.bought = {}  # What was paid and what was left, by the upgrade's name.
        self.rolls = {}  # The dice, by the note.

    def enter(self, kind, event):
        if kind == "vaesen.points":
            require(event["title"] not in self.gifts, "points were given twice")
            self.gifts[event["title"]] = event["points"] - event["before"]
            self._add(self.gifts[event["title"]], event)
        elif kind == "vaesen.upgrade":
            name = event["upgrade"]["name"]
            require(name not in self.bought, "an upgrade was bought twice")
            self.bought[name] = event["paid"], event["points"]
            self.built.append(name)
            self._add(-event["paid"], event)
        elif kind == "vaesen.upgrade-change" and event["removed"]:
            require(event["upgrade"]["name"] in self.built, "an upgrade was removed twice")
            self.built.remove(event["upgrade"]["name"])
        elif kind == "vaesen.roll":
            self.rolls[event["note"]] = event["dice"]
            wanted = OWN_DICE + len(self.built)
            require(len(event["dice"]) == wanted, "a roll did not have a die for each upgrade")

    def _add(self, points, event):
        self.points += points
        require(self.points == event["points"] >= 0, "the points do not add up")


def _says(exchange, pattern):
    return exchange.shown and re.search(pattern, plain(exchange.shown))
