"""The picker: what it says, and what it will and will not commit."""

import pytest

from tests.rules.tarot.table import cards
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import choose, duel, enter, finer, force, play, reveals, rig, stored

HANDS = "C6 C2 C1 W9 P3 + P13", "S14 S3 W1 W2 P1"


@pytest.fixture
async def board(alice, bob):
    board = await duel(alice, bob)
    await rig(alice, *HANDS)
    return board


async def test_a_play_takes_three_taps(stage, board, alice, bob):
    picker = alice.dms[-1]
    for taught in "Value is your", "Effect is how":
        assert taught in picker.text
    assert "Cups 6, 2, 1 · value 6, effect 3" in picker.text
    assert "Coins 3 (+13) · value 13, effect 2" in picker.text
    assert "Swords" not in picker.buttons
    assert not picker.menus

    for label in "Offensive", "Cups", "Lock in":
        await alice.tap(picker, label)

    assert "Locked in: Offensive → Thief · 6 of Cups, 2 of Cups, Ace of Cups" in picker.text
    assert "Value 6, effect 3" in picker.text


async def test_a_suits_play_follows_the_maneuver_and_makes_the_discards(stage, gm, alice, bob):
    await enter(alice, "Valérie", "conflict start")
    await alice.run("tarot equip", weapon=1)
    await enter(bob, "Natalie")
    await bob.run("conflict begin")
    await gm.run("conflict damage", character="Valérie", boxes=1)
    await rig(alice, "S9 S2 C3 W8 P1", "C14")
    picker = alice.dms[-1]

    await alice.tap(picker, "Swords")
    assert "Value 9, effect 2" in picker.text
    await alice.tap(picker, "Offensive")
    assert "⚔️ 9, 2 🏆 3 · discards 🪙 1 · Value 9, effect 3" in picker.text
    await alice.tap(picker, "Lock in")

    assert (await stored(alice)).conflict.actors[0].play.discards == cards("P1")


async def test_the_menus_offer_only_legal_cards(stage, board, alice):
    assert_refused(await alice.tap(alice.dms[-1], "Lock in"), "Choose a maneuver")
    picker = await choose(alice, "Offensive", "C6 C2")

    assert picker.menus["Test card"]["options"][0]["description"] == "Temporary"
    assert list(picker.choices("Extra cards")) == ["2 of Cups", "Ace of Cups"]
    await alice.pick(picker, "Test card", "9 of Wands")
    assert "Value 9, effect 1" in picker.text
    assert "Extra cards" not in picker.menus


async def test_too_many_suits_at_once_are_pointed_out(stage, alice, bob):
    await enter(alice, "Piotr", "conflict start")
    await alice.run("tarot skill", name="Fencing", value=0, knowledge=1)
    await enter(bob, "Thief")
    await bob.run("conflict begin")
    await rig(alice, *HANDS)

    picker = await choose(alice, "Offensive", "C6 W9 P3")

    assert "span 3 suits, and this play allows 2" in picker.text
    async with nothing_changes(stage):
        assert_refused(await alice.tap(picker, "Lock in"), "span 3 suits")


async def test_more_brings_the_kind_and_the_whole_lesson(board, alice):
    picker = alice.dms[-1]
    await alice.tap(picker, "Defensive")
    assert "Defensive stops lower values" in picker.text
    assert "Offensive deals" not in picker.text

    await alice.tap(picker, "More")
    assert "Offensive deals" in (await alice.tap(picker, "Rules")).text
    assert "Kind" in picker.menus
    await alice.tap(picker, "Less")
    assert "Kind" not in picker.menus


async def test_a_locked_play_stands_until_another_is_locked_in(stage, board, alice, bob):
    await play(alice, "Offensive", "C6")
    assert "Still choosing: Thief" in (await play(alice, "Preparatory", "W9")).text
    picker = await choose(alice, "Defensive", "P3")
    await alice.tap(picker, "Less")
    assert "Locked in: Preparatory → Thief · 9 of Wands\n" in picker.text
    assert "Not locked in yet: Defensive → Thief · 3 of Coins · Value 3, effect 1" in picker.text

    await play(bob, "Offensive", "W1")
    assert "Preparatory → Thief · value 9" in reveals(stage)[0].text


async def test_an_outdated_picker_is_redrawn_and_commits_nothing(stage, board, alice):
    dm = await choose(alice, "Offensive", "C6")
    old = dm.snapshot()
    await choose(alice, "Defensive", "W9", picker=await alice.tap(board, "My hand"))

    async with nothing_changes(stage):
        await alice.tap(old, "Lock in")

    assert "out of date" in dm.text
    assert "Defensive → Thief · 9 of Wands" in dm.text
    await alice.tap(dm, "Lock in")
    assert "Piotr ☐☐☐☐☐ · ✅ ready" in board.text


async def test_last_rounds_picker_offers_the_current_hand(stage, gm, board, alice):
    old = (await choose(alice, "Offensive", "C6")).snapshot()
    await force(gm)
    async with nothing_changes(stage):
        assert_refused(await alice.pick(old, "Test card", "2 of Cups"), "round is over")
        refused = await alice.tap(old, "Lock in")
    assert "Piotr · Round 2" in (await alice.tap(refused, "My hand")).text


async def test_values_that_a_menu_never_offered_are_refused(stage, board, alice):
    picker = await choose(alice, "Offensive", "C6")
    async with nothing_changes(stage):
        for menu in "Test card", "Extra cards", "Kind":
            for values in ["swords-14"], ["cups-6", "nonsense"]:
                answer = await alice.use(picker, picker.menus[menu]["custom_id"], values)
                assert_refused(answer, "no longer open")


async def test_skill_and_kind_change_for_one_round(stage, alice, bob):
    await alice.run("sheet create", name="Piotr")
    await alice.run("tarot skill", name="Fencing", value=1)
    await alice.run("tarot skill", name="Taunts", value=4, knowledge=1)
    await alice.run("conflict start", intent="Win", skill="Fencing")
    await enter(bob, "Thief")
    await bob.run("tarot equip", armour=-3)
    await bob.run("conflict begin")
    assert "keeps the old numbers" in (await alice.run("tarot skill", name="Taunts", value=9)).text
    await bob.run("tarot equip", armour=0)
    await rig(alice, *HANDS)

    picker = await choose(alice, "Offensive", "W9")
    assert "cannot pierce" in picker.text
    await alice.pick(picker, "Skill", "Taunts")
    await alice.pick(picker, "Extra cards", "6 of Cups")
    await alice.pick(picker, "Kind", "Social")
    await alice.tap(picker, "Lock in")
    await play(bob, "Preparatory", "W1")

    assert (
        "value 13, effect 2 · Social\n9 of Wands, 6 of Cups · Taunts +4" in reveals(stage)[0].text
    )
    menus = (await alice.tap(alice.dms[-1], "More")).menus
    chosen = [o["label"] for m in ("Skill", "Kind") for o in menus[m]["options"] if o["default"]]
    assert chosen == ["Fencing", "Melee"]


async def test_a_long_list_of_skills_has_pages(alice, bob):
    await enter(alice, "Piotr", "conflict start")
    for number in range(26):
        await alice.run("tarot skill", name=f"Skill {number}", value=30 - number)
    await enter(bob, "Thief")
    await bob.run("conflict begin")

    picker = alice.dms[-1]
    await alice.tap(picker, "More")
    assert "Skill 25" not in picker.choices("Skill")
    await alice.pick(picker, "Skill", "More skills…")
    await alice.pick(picker, "Skill", "Skill 25")
    assert (await stored(alice)).seats[1].draft.skill.value == 5


async def test_hands_on_two_servers_can_be_told_apart(stage, board, alice, bob):
    assert "Piotr · Round 1" in (await alice.run_in_dm("conflict hand")).text
    bridge = stage.env.create_guild("Starship").create_text_channel("bridge")
    await duel(stage.join(alice.user, bridge), stage.join(bob.user, bridge))

    assert [(await finer(alice, dm)).text.splitlines()[1] for dm in alice.dms] == [
        "The Society #table",
        "Starship #bridge",
    ]
    chooser = await alice.run_in_dm("conflict hand")
    assert "9 of Wands" in (await alice.tap(chooser, "The Society #table")).choices("Test card")
    assert "The Society" in (await alice.run("conflict hand")).text


async def test_only_hand_works_in_a_dm(gm, board, alice):
    assert_refused(await gm.run_in_dm("conflict hand"), "not in a conflict")
    assert_refused(await alice.run_in_dm("conflict status"), "needs a server")
    assert_refused(await alice.run_in_dm("conflict start", intent="Win"), "needs a server")


async def test_a_dm_is_in_its_readers_language(stage, alice):
    sven = stage.person("Sven", locale="sv-SE")
    board = await duel(alice, sven)
    assert {"Offensiv", "Förberedande", "Defensiv"} <= set(sven.dms[-1].buttons)
    assert "My hand" in board.buttons
