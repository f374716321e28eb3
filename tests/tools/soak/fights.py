"""A table that never stops fighting, and what must hold for it after any kill."""

import asyncio
from collections import Counter

import bot.registry  # noqa: F401  It declares the controls that are parsed here.
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.store import ROLLS
from bot.documents import load
from bot.play.core.records import LATEST_KEPT
from bot.play.waiting.fights import BOARDS
from bot.ui.controls import Control
from rules.vaesen.traits import Kind
from tests.support.loopback.payloads import control, controls, plain
from tests.support.loopback.table import Table
from tests.tools.soak.audit import require

TOUGHNESS = 30
SETTLE = "Settle and go on"


class Fighters(Table):
    """Piotr beats a troll. Every decision is tapped twice at once, and must count once."""

    def __init__(self, discord, server, random):
        super().__init__(discord, server)
        self.nexts = []  # Each one's control and exchange.
        self.targets = []  # The same, for each tap on a target.
        self.blows = []  # And for each that may land one.
        self.settles = []
        self._landed = {}  # As of the last audit.

    async def seat(self):
        await super().seat()
        await self.discord.run(self.alice, "vaesen set", values="Physique 5, Force 4")
        await self.discord.run(
            self.gm, "gm cast", lines=f"Troll: Physique 2, Toughness {TOUGHNESS}"
        )
        await self.discord.run(self.gm, "fight start", npcs="Piotr, Troll")

    async def play(self):
        while True:
            board = dict(await self.discord.run(self.gm, "fight show"))
            if "Troll (down" in plain(board):
                await self.discord.run(self.gm, "gm heal", character="Troll")
            elif "Troll" in controls(board):
                await self._attack(board)
            else:
                await self._twice(self.nexts, self.gm, board, "Next")
                # A kill can leave an attack open, and then Next asks.
                if (asked := self.nexts[-1][1].shown) and SETTLE in controls(asked):
                    await self._twice(self.settles, self.gm, dict(asked), SETTLE)

    async def _attack(self, board):
        """The troll answers by its tactics, and the turn passes when the blow has landed."""
        await self._twice(self.targets, self.alice, board, "Troll")
        for _, tap in self.targets[-2:]:
            if tap.shown and "Strike" in controls(tap.shown):
                await self._twice(self.blows, self.alice, dict(tap.shown), "Strike")

    async def _twice(self, kept, member, message, label):
        tapped = Control.parse(control(message, label)["custom_id"])
        for _ in range(2):
            kept.append((tapped, await self.discord.control(member, message, label)))
        await asyncio.gather(*(tap.done() for _, tap in kept[-2:]))

    def audit(self, rows):
        log, records, characters = (
            [row for row in rows[name] if row.table_id == self.server]
            for name in ("log", "records", "characters")
        )
        boards = [load(BOARDS.kind, r.state) for r in records if r.type == BOARDS.tag]
        require(boards, "lost: a fight that had begun")
        [fight] = [board.fight for board in boards]
        self._turns_pass_once(fight, log)
        rolls = {r.id: load(ROLLS.kind, r.state) for r in records if r.type == ROLLS.tag}
        landed = {
            id: roll.attack.blow for id, roll in rolls.items() if roll.attack and roll.attack.blow
        }
        for id in self._landed.keys() - landed.keys():
            newer = sum(other > id and bool(roll.attack) for other, roll in rolls.items())
            require(id not in rolls and newer >= LATEST_KEPT, "lost: a blow too new to be pruned")
        self._landed = landed = self._landed | landed
        [troll] = [VAESEN.of(row) for row in characters if row.name == "Troll"]
        self._harm_lands_once(landed, troll, log)
        return Counter(
            {
                "rounds of a fight": fight.round,
                "blows": len(landed),
                "turns settled": len(self.settles) // 2,
            }
        )

    def _turns_pass_once(self, fight, log):
        answered = [it.turn for it, tap in self.nexts if tap.shown and "Now:" in plain(tap.shown)]
        require(all(turn < fight.turn for turn in answered), "lost: an answered Next")
        aimed = {it.turn for it, _ in self.targets}
        attacks = sum(entry.event.get("purpose") == "attack" for entry in log)
        told = {it.turn for it, tap in self.targets if tap.shown and "attacks" in plain(tap.shown)}
        require(attacks >= len(told), "lost: an answered attack")
        require(attacks <= len(aimed), "a target was attacked twice in a turn")
        tapped = aimed | {it.turn for it, _ in self.nexts}
        require(set(range(1, fight.turn)) <= tapped, "a turn passed twice")
        rounds = [entry.event["round"] for entry in log if entry.type == "fight.round"]
        require(rounds == [*range(2, fight.round + 1)], "half applied: a new round")

    def _harm_lands_once(self, landed, troll, log):
        told = ((it.roll, plain(tap.shown)) for it, tap in self.blows if tap.shown)
        answered = {roll for roll, text in told if "\nHit" in text and "to spend" not in text}
        require(answered <= landed.keys(), "lost: an answered blow")
        harms = [entry.event["amount"] for entry in log if entry.type == "vaesen.harm"]
        # An attack that was left open lands after later ones.
        dealt = sorted(blow.harm for blow in landed.values())
        require(sorted(harms) == dealt, "a blow did not harm just once")
        left = TOUGHNESS
        for entry in log:
            if entry.type == "vaesen.harm":
                left = max(0, left - entry.event["amount"])
            elif entry.type == "vaesen.heal":
                left = TOUGHNESS
        require(troll.toughness[Kind.PHYSICAL].left == left, "half applied: harm")
