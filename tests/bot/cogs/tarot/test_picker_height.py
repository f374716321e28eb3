"""A duel's picker on a phone, in each of its states."""

from random import Random

import pytest

from bot.demo.browser import open_demo
from bot.demo.cast import open_table
from tests.support.browser import CHROMIUM, PHONE_WIDTH, Tab, landing_page
from tests.support.conflicts import lay, play, rig

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="measuring a message needs Chromium"),
]
HIGHEST = 520
FOUR_SUITS, TEN_CARDS = "C6 C1 S13 W9 P3", "C12 C6 S13 W9 P3 + C4 S10 S2 W11 P14"


class Player:
    """Alice, who taps by a control's id in any language, and measures after every step."""

    def __init__(self, person, demo, tab):
        self.person, self.demo, self.tab, self.heights = person, demo, tab, {}

    async def use(self, tag, end="", values=None):
        picker = self.person.dms[-1]
        ids = (
            each.get("custom_id", "") for each in [*picker.buttons.values(), *picker.menus.values()]
        )
        found = next(
            each for each in ids if each.startswith(f"tarot-{tag}:") and each.endswith(end)
        )
        await self.person.use(picker, found, values)
        await self.measure(f"{tag} {end}")

    async def measure(self, state):
        await self.demo.previews.pass_time(0)
        await self.tab.page.reload()
        self.heights[f"{len(self.heights)} {state}"] = await self.tab.height("Astrid ·")


@pytest.mark.parametrize("locale", ["en-US", "sv-SE", "de"])
@pytest.mark.parametrize("cards", ["sealed", "open"])
async def test_it_is_at_most_520_px_high(locale, cards):
    async with (
        open_table(Random(1)) as cast,
        open_demo(cast) as demo,
        landing_page(demo.url, PHONE_WIDTH, 1200) as page,
    ):
        gm, alice, bob = cast.greta, cast.alice, cast.bob
        cast.stage.locales[alice.id] = locale
        await gm.run("table settings", cards=cards)
        await alice.run("conflict start", intent="Get the letter back", deadline="1d")
        await bob.run("conflict join", intent="Burn it unread")
        await bob.run("conflict begin")
        await rig(alice, FOUR_SUITS, "S14 S3 W1 C12 P1")
        assert ("Lock in" in alice.dms[-1].buttons) == (locale == "en-US")
        player = Player(alice, demo, await Tab.open(page, "Alice's DMs"))

        await player.measure("dealt")
        for step in ("maneuver", "defensive"), ("suit", "cups"), ("more",), ("lock",):
            await player.use(*step)
        await player.use("suit", "wands")
        await play(bob, "Offensive", "S14 S3" if cards == "sealed" else "S14")
        if cards == "open":
            await player.measure("waiting")
            await lay(bob, "S3")
            await player.measure("laying")
            await player.use("pick", "extra", ["cups-1"])
            await player.use("lay")

        await gm.run("conflict damage", character="Astrid", boxes=1)
        await rig(alice, TEN_CARDS, "S14 S3")
        await player.measure("shrunk")
        for step in (
            ("suit", "swords"),
            ("maneuver", "preparatory"),
            ("more",),
            ("more",),
            ("lock",),
        ):
            await player.use(*step)
        await player.use("suit", "cups")

        assert {state: px for state, px in player.heights.items() if px > HIGHEST} == {}
