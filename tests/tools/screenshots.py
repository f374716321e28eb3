"""Takes the README's pictures from the demo, in Chromium at phone width. `make docs` runs it."""

import asyncio
import io
from pathlib import Path
from random import Random

from PIL import Image

from bot.demo.browser import open_demo
from bot.demo.cast import choose_play, open_table
from tests.support.browser import Tab, landing_page

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
SEED = 7
# The file, the tab and a text that only that message has.
SHOTS = [
    ("roll", "#table", "Push: Angry"),
    ("d10", "#table", "Birger · Swords"),
    ("sheet", "#table", "Show the table"),
    ("reveal", "#table", "narrates"),
    ("fight", "#fight", "Fight · Round"),
    ("facedown", "#table", "Another round"),
    ("hand", "Alice's DMs", "Lock in"),
]


async def play(cast):
    alice, bob = cast.alice, cast.bob
    await alice.run("roll", skill="investigation", note="Who was last in the chapel?")
    await bob.run("d10 roll", skill="Swords", target=15, advantages=1)
    await alice.run("sheet show")
    asked = await bob.run(
        "facedown",
        question="Who goes down to the cellar?",
        choices="Rock, Paper, Scissors",
        picks=3,
        players=f"<@{alice.id}> <@{bob.id}>",
    )
    for person, picks in (alice, "210"), (bob, "020"):
        answers = {f"pick-{n}": pick for n, pick in enumerate(picks, 1)}
        await person.submit(await person.tap(asked, "Choose"), **answers)
    await alice.run("conflict start", intent="Get the letter back", skill="Fencing")
    await bob.run("conflict join", intent="Burn it unread", skill="Brawling")
    await alice.run("conflict begin")
    for person, hand, maneuver in (
        (alice, alice.dms[-1], "Offensive"),
        (bob, bob.dms[-1], "Offensive"),
    ):
        await choose_play(person, hand, maneuver)
        await person.tap(hand, "Lock in")
    reveal = cast.stage.messages()[-1]
    narrator = alice if alice.id in reveal.pinged else bob
    told = "They crash into the fender, and the letter slides toward the fire."
    await narrator.submit(await narrator.tap(reveal, "Narrate"), text=told)
    await choose_play(alice, alice.dms[-1])


async def main():
    FOLDER.mkdir(exist_ok=True)
    async with open_table(Random(SEED)) as cast:
        await play(cast)
        async with open_demo(cast) as demo, landing_page(demo.url, 440, 1400, scale=2) as page:
            tabs = {link: await Tab.open(page, link) for link in {link for _, link, _ in SHOTS}}
            for name, link, text in SHOTS:
                await tabs[link].sees(text)
                message = tabs[link].message(text).locator(".component-container")
                await message.scroll_into_view_if_needed()
                await page.wait_for_timeout(1000)  # For the pictures to load.
                image = Image.open(io.BytesIO(await message.screenshot())).convert("RGB")
                image.quantize(dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
