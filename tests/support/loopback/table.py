"""Two players and their GM on one server of the loopback Discord."""

import re

from tests.support.loopback import payloads
from tests.support.loopback.payloads import Member, controls, plain
from tests.support.loopback.server import eventually


class Table:
    def __init__(self, discord, server, at=None):
        self.discord, self.server = discord, server
        first = (server >> 22) * 10
        self.gm = Member(first, server, manager=True, at=at)
        self.alice, self.bob = (Member(first + n, server, at=at) for n in (1, 2))
        self.names = {self.gm: "Astrid", self.alice: "Piotr", self.bob: "Thief"}
        self.posting = rf"/channels/{self.gm.channel}/messages$"

    @property
    def messages(self):
        return self.discord.channels[self.gm.channel]

    @property
    def reveals(self):
        return [
            plain(m) for m in self.messages if m["components"] and re.match(r"Round \d", plain(m))
        ]

    async def seat(self):
        for member, name in self.names.items():
            await self.discord.run(member, "sheet create", name=name)
        await self.discord.run(self.gm, "vaesen set", values="Physique 4, Force 2")
        return self

    async def roll(self, note="", **options):
        """The exchange, which may not be answered yet."""
        return await self.discord.command(self.gm, "roll", skill="force", note=note, **options)

    async def begin(self, **terms):
        await self.discord.run(self.alice, "conflict start", intent="Keep my purse", **terms)
        await self.discord.run(self.bob, "conflict join", intent="Take the purse")
        await self.discord.run(self.alice, "conflict begin")

    @property
    def board(self):
        return next(message for message in self.messages if "Keep my purse" in plain(message))

    async def dm(self, member, round=1):
        """The picker that a round sends."""
        title, dms = f"{self.names[member]} · Round {round}", self.discord.channels[member.dm]
        found = await eventually(lambda: [m for m in dms if m["components"] and title in plain(m)])
        return found[-1]

    async def choose(self, member, picker, maneuver="Defensive"):
        """Make a play without locking it in, and return its card's id."""
        if "Less" in controls(picker):
            await self.discord.tap(member, picker, "Less")
        await self.discord.tap(member, picker, maneuver)
        await self.discord.tap(member, picker, "More")
        if "Discard" in controls(picker):
            menu = payloads.control(picker, "Discard")
            cards = [option["value"] for option in menu["options"][: menu["max_values"]]]
            await self.discord.tap(member, picker, "Discard", cards)
        card = payloads.control(picker, "Test card")["options"][0]["value"]
        await self.discord.tap(member, picker, "Test card", [card])
        return card

    async def all_but_the_last_lock_in(self, round=1):
        """Returns Bob's picker."""
        mine, theirs = await self.dm(self.alice, round), await self.dm(self.bob, round)
        await self.choose(self.alice, mine)
        await self.choose(self.bob, theirs)
        await self.discord.tap(self.alice, mine, "Lock in")
        return theirs

    async def play_round(self, round=1):
        await self.discord.tap(self.bob, await self.all_but_the_last_lock_in(round), "Lock in")

    async def revealed(self, count=1):
        await eventually(lambda: len(self.reveals) >= count)
