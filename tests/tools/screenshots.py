"""Takes the manual's pictures from the demo, in Chromium at phone width. `make docs` runs it."""

import asyncio
import io
from pathlib import Path
from random import Random

from PIL import Image

from bot.demo.browser import open_demo
from bot.demo.cast import choose_play, open_table
from bot.demo.simulation import Previews
from tests.support.browser import Tab, landing_page

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
SEED = 7
PHONE = {"width": 440, "height": 1400, "scale": 2}
# The viewer loads emojis late, and puts words in the place of one that fails.
LOADED = """box => !box.querySelector('.emoji-unavailable')
    && [...box.querySelectorAll('img')].every(image => image.complete && image.naturalHeight)"""


async def play_every_game(cast):
    alice, bob = cast.alice, cast.bob
    await alice.run("roll", skill="investigation", note="Who was last in the chapel?")
    await bob.run("d10 roll", skill="Swords", target=15, advantages=1)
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


async def play_vaesen(cast):
    await cast.greta.run("table settings", games="Vaesen")
    await cast.bob.run("condition take", condition="wounded")
    await cast.alice.run("sheet show")
    await cast.greta.tap(await cast.greta.run("party", live=True), "GM")
    await cast.greta.run(
        "gm call", skill="Vigilance", who="Astrid", stakes="The thief slips out by the vestry."
    )


async def save(name, box):
    await box.scroll_into_view_if_needed()
    await box.page.wait_for_function(LOADED, arg=await box.element_handle())
    await box.page.mouse.move(0, 0)  # No button is to look hovered.
    image = Image.open(io.BytesIO(await box.screenshot())).convert("RGB")
    image.quantize(dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


async def save_message(name, tab, text):
    """The last message with a text."""
    await tab.sees(text)
    await save(name, tab.message(text).locator(".component-container"))


async def show_every_game(cast):
    await play_every_game(cast)
    async with open_demo(cast) as demo, landing_page(demo.url, **PHONE) as page:
        table = await Tab.open(page, "#table")
        await save_message("roll", table, "Push: Angry")
        await save_message("d10", table, "Birger · Swords")
        await save_message("reveal", table, "narrates")
        await save_message("facedown", table, "Another round")
        await save_message("fight", await Tab.open(page, "#fight"), "Fight · Round")
        await save_message("hand", await Tab.open(page, "Alice's DMs"), "Lock in")


async def show_vaesen(cast):
    """Without the demo's other channels, which would fill the GM's screen."""
    await play_vaesen(cast)
    members = [person.member for person in cast.everyone]
    preview = await Previews(cast.stage.env).open(cast.stage.channel, members)
    async with landing_page(preview.url, **PHONE) as page:
        table, form = Tab(page), page.locator(".modal-dialog")
        await save_message("sheet", table, "Show the table")
        await save_message("party", table, "My sheet")
        await save_message("call", table, "The GM calls")
        await table.tap("Edit values")
        await save("values-form", form)
        await table.fill_in()
        await table.be("Greta")
        await save_message("screen", table, "GM's screen")
        await table.tap("Call")
        await save("call-form", form)


async def main():
    FOLDER.mkdir(exist_ok=True)
    for show in show_every_game, show_vaesen:
        async with open_table(Random(SEED)) as cast:
            await show(cast)


if __name__ == "__main__":
    asyncio.run(main())
