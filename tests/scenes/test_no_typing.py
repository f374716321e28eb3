"""Evenings that are run from the panel, with the commands that each person typed counted."""

from tests.support.live import untrue
from tests.support.screen import commands_typed, fill, use


def newest(stage, label):
    return next(each for each in reversed(stage.messages()) if label in each.buttons)


async def make(person, panel, name, button, **values):
    """A character, by taps and forms. Returns their sheet."""
    form = await person.tap(await person.tap(panel, "My sheet"), "Make a character")
    await person.submit(form, name=name)
    sheet = await person.tap(panel, "My sheet")
    await fill(person, await person.tap(sheet, button), **values)
    return sheet


async def test_a_player_types_nothing(stage, gm, alice, bob, dice):
    await gm.run("table settings", games="vaesen, tarot")
    panel = await gm.run("party", live=True)
    screen = await gm.tap(panel, "GM")
    await make(bob, panel, "Birger", "Fill in Vaesen", physique="Physique 2")
    sheet = await make(
        alice, panel, "Astrid", "Fill in Vaesen", physique="Physique 2", precision="Precision 2"
    )
    more = await alice.tap(panel, "More")

    dice.script(1, 1, 1)
    roll = await use(alice, more, "Roll with…", skill="Force", bonus="+1")
    dice.script(6, 1, 1)
    await alice.tap(roll, "Push: Exhausted")
    await alice.tap(sheet, "Wounded")
    await alice.tap(await use(alice, more, "Undo"), "Undo for Astrid")
    assert ("Exhausted" in panel.text, "Wounded" in panel.text) == (True, False)

    await alice.tap(sheet, "Notes")
    await fill(alice, await alice.tap(sheet, "Add a note"), title="Debt", text="Ten crowns")
    assert "Ten crowns" in sheet.text
    await alice.tap(sheet, "Sheet")
    await alice.tap(sheet, "Counters")
    await fill(alice, await alice.tap(sheet, "Add a counter"), name="Bullets", value="4")
    assert "Bullets" in sheet.text

    await use(gm, screen, "Harm", who="Birger", harm="Broken (physical)")
    dice.script(6, 1)
    await use(alice, more, "Care", patients=["Birger"])
    assert "Broken" not in panel.text
    await use(gm, screen, "Harm", who="Astrid", harm="Broken (mental)")
    await use(gm, screen, "Rest")
    asked = await use(alice, more, "Recover")
    await alice.tap(asked, next(iter(asked.buttons)))
    assert "Recover" not in more.buttons

    await use(gm, screen, "Cast", lines="Miller: Physique 1")
    assert "Miller" not in str((await alice.tap(more, "Oppose")).result.modal)
    await gm.pick(await use(gm, screen, "NPCs"), "Introduce…", "Miller")
    assert "Miller" in (await use(alice, more, "Oppose", skill="Force", against="Miller")).text
    assert "Miller" in repr(await use(alice, more, "Attack"))

    await alice.pick(more, "Another game's buttons…", "Tarot conflicts")
    board = await use(alice, more, "Conflict", intent="Get the letter back")
    await bob.submit(await bob.tap(board, "Join"), intent="Burn it")
    await alice.tap(board, "Begin")
    assert "Offensive" in (await use(alice, more, "My hand")).buttons

    assert [commands_typed(stage, each) for each in (alice, bob, gm)] == [0, 0, 2]
    assert not await untrue(stage, [gm.id])
