import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.live import untrue
from tests.support.screen import fields, use
from tests.support.traces import forget, traces

SWITCH = "Play another character…"


@pytest.fixture
async def panel(gm):
    return await gm.run("party", live=True)


async def test_it_offers_only_what_can_be_done(stage, gm, alice, bob, panel):
    assert "Make a character" in (await alice.tap(panel, "More")).buttons
    await gm.run("table settings", games="vaesen")
    await alice.run("sheet create", name="Astrid")
    more = await alice.tap(panel, "More")
    assert (list(more.buttons), more.menus) == (["Dice"], {})
    await alice.run("vaesen set", values="Physique 2")
    await gm.run("sheet create", name="Zqtroll", npc=True)
    assert list(more.buttons) == ["Roll with…", "Dice", "Undo"]
    await bob.run("sheet create", name="Birger")
    assert list(fields(await alice.tap(more, "Oppose"))["against"]) == ["Birger"]
    assert "Care" not in more.buttons
    await gm.run("gm broken", character="Birger", kind="mental")
    assert "Care" in more.buttons
    await gm.run("gm broken", character="Astrid", kind="physical")
    assert list(more.buttons) == ["Dice"]
    assert not await untrue(stage, [gm.id])


async def test_it_switches_characters_and_an_old_one_keeps_its_own(stage, gm, astrid, bob, panel):
    old = await astrid.tap(panel, "More")
    await astrid.run("sheet create", name="Sigrid")
    assert "Astrid" in (await use(astrid, old, "Dice", dice="d6")).text
    more = await astrid.tap(panel, "More")
    await astrid.pick(more, SWITCH, "Astrid")
    assert list(more.choices(SWITCH)) == ["Sigrid"]
    assert (await astrid.tap(panel, "My sheet")).text.startswith("Astrid")
    opened = await astrid.tap(more, "Dice")
    await gm.run("sheet give", character="Astrid", user=bob.member)
    async with nothing_changes(stage):
        answer = await astrid.submit(opened, dice="d6")
    assert_refused([answer, *answer.followups][-1], "not your character")


async def test_someone_with_no_active_character_picks_one(alice, bob, panel):
    for name in "Astrid", "Sigrid":
        await bob.run("sheet create", name=name)
        await bob.run("sheet give", user=alice.member)
    asked = await alice.tap(panel, "More")
    await alice.pick(asked, "Your characters…", "Sigrid")
    assert (asked.text.startswith("Sigrid"), "Dice" in asked.buttons) == (True, True)


async def test_a_gm_with_a_character_has_both(gm, astrid, panel):
    await gm.run("sheet create", name="Guide")
    assert (await gm.tap(panel, "More")).text.startswith("Guide")
    assert "Fear" in (await gm.tap(panel, "GM")).buttons


async def test_a_roll_takes_all_that_its_command_does(astrid, panel, dice):
    await astrid.run("vaesen item", name="Crowbar, old", bonus=2, skills="force")
    await astrid.run("counter set", name="Resources", value=3)
    more = await astrid.tap(panel, "More")
    extras = ["Someone helps", "A second helps"]
    dice.seed(1)
    tapped = await use(
        astrid,
        more,
        "Roll with…",
        skill="Force",
        items=["Crowbar, old (+2)"],
        bonus="−1",
        extras=extras,
    )
    told = repr(tapped)
    dice.seed(1)
    typed = await astrid.run("roll", skill="force", item="Crowbar, old", bonus=-1, helpers=2)
    assert told == repr(typed)
    assert "Resources" in (await use(astrid, more, "Roll with…", skill="Resources")).text


async def test_undo_shows_the_change_first_and_takes_back_no_other(stage, astrid, panel):
    await astrid.run("condition take", condition="angry")
    more = await astrid.tap(panel, "More")
    async with nothing_changes(stage):
        first, second = [await use(astrid, more, "Undo") for _ in range(2)]
    assert "Angry" in first.text
    await astrid.tap(first, "Undo for Astrid")
    assert "Angry" not in more.text
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(second, "Undo for Astrid"))


async def test_a_d10_player_reaches_the_whole_game(stage, alice, bob, panel):
    for person, name in (bob, "Kunz"), (alice, "Gunter"):
        await person.run("sheet create", name=name)
        await person.run("d10 set", values="Kraft 3, Axt 2 (Kraft), Konstitution 2, Leben 10")
    await alice.run("d10 stunt", name="Wirbel")
    more = await alice.tap(panel, "More")
    rolled = await use(alice, more, "Roll with…", skill="Axt", target="12", using=["Wirbel"])
    assert all(each in rolled.text for each in ("Axt", "12", "Wirbel"))
    assert "Kunz" in (await use(alice, more, "Help")).text
    assert bob.id in (await use(alice, more, "Attack", skill="Axt")).pinged
    assert bob.id in (await use(alice, more, "Oppose", skill="Kraft")).pinged
    await use(alice, more, "Status", status="Müde", fits=["Axt"])
    assert "Müde" in more.text
    assert_refused(await use(alice, more, "Status"), "Either")
    await use(alice, more, "Status", over="Müde")
    assert ("Müde" in more.text, "Rest" in more.buttons) == (False, False)
    await use(alice, more, "Life", amount="6")
    await use(alice, more, "Life", life="Healing", amount="1")
    asked = await use(alice, more, "Rest")
    assert_refused(asked, "still open")
    assert "5/10" in more.text


async def test_a_tarot_player_reaches_tests_gear_and_the_hand(alice, bob, panel):
    for person, name in (bob, "Ulf"), (alice, "Siv"):
        await person.run("sheet create", name=name)
        await person.run("tarot skill", name="Guile", value=2)
    more = await alice.tap(panel, "More")
    assert "Guile +2" in (await use(alice, more, "Test", skill="Guile", value="9")).text
    assert "Ulf" in (await use(alice, more, "Oppose", skill="Guile")).text
    gauss = next(each for each in fields(await alice.tap(more, "Equip"))["weapon"] if "2" in each)
    assert gauss in (await use(alice, more, "Equip", weapon=gauss)).text
    board = await use(alice, more, "Conflict", intent="Take the ship", kind="Social")
    assert not {"Conflict", "My hand", "Undo"} & set(more.buttons)
    await bob.submit(await bob.tap(board, "Join"), intent="Keep it")
    await bob.tap(board, "Begin")
    assert "Lock in" in (await use(alice, more, "My hand")).buttons


async def test_an_erasure_reaches_the_forms_that_listed_a_character(stage, gm, astrid, bob, panel):
    await bob.run("sheet create", name="Zqbirger")
    await astrid.tap(await astrid.tap(panel, "More"), "Oppose")
    await gm.tap(await gm.tap(panel, "GM"), "Clue")
    assert await traces(stage, bob.id, "Zqbirger")
    await forget(bob)
    assert await traces(stage, bob.id, "Zqbirger") == []
