"""Evenings that are run from the panel, with the commands that each person typed counted."""

from tests.support.checks import logged
from tests.support.fights import board, boards, deal
from tests.support.fights import more as on_the_board
from tests.support.live import untrue
from tests.support.screen import commands_typed, fill, use
from tests.support.vaesen import create


def newest(stage, label):
    return next(each for each in reversed(stage.messages()) if label in each.buttons)


async def end_fight(gm):
    asked = await on_the_board(gm, "End")
    await gm.tap(asked, next(iter(asked.buttons)))
    assert not boards(gm.stage)


async def make(person, panel, name, button, **values):
    """A character, by taps and forms. Returns their sheet."""
    form = await person.tap(await person.tap(panel, "My sheet"), "Make a character")
    await person.submit(form, name=name)
    sheet = await person.tap(panel, "My sheet")
    if button == "Fill in Vaesen":
        await fill(person, await person.tap(sheet, button), archetype="Hunter, 30")
        await fill(person, await person.tap(sheet, "Next: values"), **values)
        await fill(person, await person.tap(sheet, "Next: talents and gear"))
    else:
        await fill(person, await person.tap(sheet, button), **values)
    return sheet


async def test_a_gms_evening_of_vaesen_takes_one_command(stage, gm, alice, bob, dice):
    for person, name in (alice, "Astrid"), (bob, "Birger"):
        await create(person, name, "Physique 2, Precision 2, Logic 2, Empathy 2")
    panel = await gm.run("party", live=True)
    screen = await gm.tap(panel, "GM")
    await use(gm, screen, "Start session")

    call = await use(gm, screen, "Call", skill="Investigation", rollers=["Astrid"])
    assert "Astrid: roll for the call" in screen.text
    dice.script(6, 1)
    await alice.tap(call, "Roll")
    assert "waiting for nobody" in screen.text
    await use(gm, screen, "Clue", title="Wax", text="It leads to the mill.")
    assert "It leads to the mill." in stage.messages()[-1].text

    fear = await use(gm, screen, "Fear", fear="1", rollers=["Birger"])
    dice.script(6, 1)
    await bob.tap(fear, "Logic")

    await use(gm, screen, "Cast", lines="Thug: Physique 2, Toughness 1")
    deal(dice, 1, 2, 3)
    await fill(gm, await gm.tap(screen, "Fight"), picked=["Thug"])
    assert "Thug: take a turn" in screen.text
    dice.script(6, 1)
    await gm.tap(board(stage), "Astrid")
    await alice.tap(newest(stage, "Take it"), "Take it")
    await alice.tap(newest(stage, "Take: Exhausted"), "Take: Exhausted")
    assert "Exhausted" in panel.text
    await use(gm, screen, "Fight")
    assert stage.messages()[-1].message.id == board(stage).message.id
    await end_fight(gm)

    await use(gm, screen, "Rest")
    assert "Exhausted" not in panel.text
    assert "3 rolls, 1 fight" in (await use(gm, screen, "End session")).text
    assert {"vaesen.call", "fight.end", "note.set"} <= {each.type for each in await logged(stage)}
    assert commands_typed(stage, gm) == 1
    assert not await untrue(stage, [gm.id])


async def test_a_gms_evening_of_the_d10_game_takes_one_command(stage, gm, alice, dice):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values="Kraft 1, Axt 1 (Kraft), Konstitution 2, Leben 10")
    panel = await gm.run("party", live=True)
    screen = await gm.tap(panel, "GM")
    assert "Fear" not in screen.buttons

    call = await use(gm, screen, "Call", skill="Axt", rollers=["Gunter"], target="5")
    dice.script(4)
    await alice.tap(call, "Roll")
    await use(gm, screen, "Harm", life="Damage", amount="2")
    await use(gm, screen, "Clue", title="Spuren", finder="Only Gunter")
    assert alice.dms

    sheet = await gm.tap(await use(gm, screen, "Cast", name="Wolf"), "Open sheet")
    await fill(gm, await gm.tap(sheet, "Fill in d10"), attributes="Kraft 1", life="6")
    await gm.tap(sheet, "Introduce")
    deal(dice, 1, 2)
    await fill(gm, await gm.tap(screen, "Fight"), picked=["Wolf"])
    dice.script(8)
    await fill(gm, await gm.tap(board(stage), "Gunter"), **{"with": "Kraft"})
    assert "Gunter: answer the attack · Wolf" in screen.text
    await alice.tap(newest(stage, "Take it"), "Take it")
    await fill(gm, await gm.tap(newest(stage, "Damage"), "Damage"), damage="4")
    assert "4/10" in panel.text
    await end_fight(gm)

    await use(gm, screen, "Heal", amount="1")
    await use(gm, screen, "Rest")
    assert "8/10" in panel.text
    asked = await use(gm, screen, "End session")
    assert "boost" in asked.text
    await gm.tap(asked, next(iter(asked.buttons)))
    assert "Start session" in screen.buttons
    assert commands_typed(stage, gm) == 1
    assert not await untrue(stage, [gm.id])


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
    conflict = await use(alice, more, "Conflict", intent="Get the letter back")
    await bob.submit(await bob.tap(conflict, "Join"), intent="Burn it")
    await alice.tap(conflict, "Begin")
    assert "Offensive" in (await use(alice, more, "My hand")).buttons

    assert [commands_typed(stage, each) for each in (alice, bob, gm)] == [0, 0, 2]
    assert not await untrue(stage, [gm.id])
