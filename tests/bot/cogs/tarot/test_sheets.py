"""Tarot skills and equipment, quick tests, and the part of an exported sheet."""

import json

import pytest

from bot.cogs.tarot import portable
from bot.play.sheets.sheet import Standing
from storage.characters import Character
from tests.rules.tarot.table import cards
from tests.support.checks import assert_refused, logged, nothing_changes, refusal
from tests.support.conflicts import tarot_sheet

BLANK = Character(1, 1, "Piotr", False, {})


@pytest.fixture
async def piotr(alice):
    await alice.run("sheet create", name="Piotr")
    await alice.run("tarot skill", name="Fäktning", value=3, knowledge=1)


@pytest.fixture
def stack(dice):
    def on_top(written):
        top = cards(written)
        dice.shuffle = lambda deck: deck.sort(key=lambda c: top.index(c) if c in top else len(top))

    return on_top


async def test_skills_and_equipment_show_once_they_are_used(alice, piotr):
    await alice.run("tarot skill", name="faktning", value=4)
    equipped = await alice.run("tarot equip", weapon=2, armour=7)
    assert (
        equipped.text
        == "Piotr · Weapon: Unarmed (0) → Gauss weapon (2) · Armour: Unarmoured (0) → −7"
    )
    assert (await tarot_sheet(alice)).splitlines()[1:] == [
        "Damage 0 ☐☐☐☐☐ · Hand size 5",
        "Weapon: Gauss weapon (2)",
        "Armour: −7",
        "●●●●○ Fäktning 4",
        "Knowledge 1",
    ]
    await alice.run("tarot remove", skill="FÄKTNING")
    await alice.run("tarot equip", weapon=0, armour=0)
    assert await tarot_sheet(alice) == "Tarot\nDamage 0 ☐☐☐☐☐ · Hand size 5"


async def test_bad_values_are_refused(stage, alice, bob, piotr):
    async with nothing_changes(stage):
        assert_refused(await alice.run("tarot skill", name="Wit", value=-1), "0 to 99")
        assert_refused(
            await alice.run("tarot skill", name="Wit", value=1, knowledge=100), "0 to 99"
        )
        assert_refused(await alice.run("tarot equip", weapon=-1), "0 to 99")
        assert_refused(await alice.run("tarot remove", skill="Fäkt"), "Did you mean Fäktning")
        assert_refused(await alice.run("tarot test", difficulty=0), "difficulty")
        assert_refused(await alice.run("tarot oppose", opponent="Piotr"), "own opponent")
        assert_refused(await bob.run("tarot equip", weapon=1, character="Piotr"), "not your")


async def test_suggestions(alice, piotr):
    await alice.run("vaesen set", values="stealth 2")
    assert await alice.suggestions("conflict start", "skill") == ["Fäktning", "Stealth"]
    assert await alice.suggestions("tarot skill", "name") == ["Fäktning"]
    assert await alice.suggestions("tarot equip", "armour", "cruis") == ["Heavy cruiser (−15)"]
    assert await alice.suggestions("conflict start", "deadline", "2") == [
        "2 minutes",
        "2 hours",
        "2 days",
    ]


async def test_a_quick_test_makes_the_best_play(stage, alice, piotr, stack):
    stack("S3 C9 W4 S9 W2")
    answer = await alice.run("tarot test", skill="fäktning", difficulty=12, note="Parry")
    assert answer.text.splitlines() == [
        "Success against difficulty 12",
        "Parry",
        "Piotr: value 12, effect 4",
        "9 of Swords, 4 of Wands, 3 of Swords, 2 of Wands · Fäktning +3",
        "Not laid: 9 of Cups",
    ]
    assert "Failure" in (await alice.run("tarot test", difficulty=12)).text
    sheet = await alice.run("sheet show")
    redrawn = await alice.pick(sheet, "Tarot test", "Fäktning")
    assert "Tarot test" in redrawn.menus
    assert "value 12" in redrawn.followups[0].text
    assert (await logged(stage))[-1].event["play"]["cards"][0] == "swords-9"


async def test_another_games_skill_can_be_used_by_its_name_in_any_language(alice, piotr, stack):
    stack("S9 S1 S2 S3 S4")
    await alice.run("vaesen set", values="close combat 2")
    answer = await alice.run("tarot test", skill="närkamp")
    assert "value 11" in answer.text
    assert "Close Combat +2" in answer.text


@pytest.mark.parametrize(
    ("theirs", "verdict"),
    [
        ("C11 W1 W2 W3 W4", "Thief wins"),
        ("C10 W1 W2 W3 W4", "Piotr wins"),
        ("C10 C1 C2 C3 C4", "A draw"),
    ],
)
async def test_an_opposed_test(alice, bob, piotr, stack, theirs, verdict):
    await bob.run("sheet create", name="Thief")
    await bob.run("tarot skill", name="Fäktning", value=2)
    stack(f"S9 S1 S2 S3 S4 {theirs}")
    answer = await alice.run("tarot oppose", opponent="Thief", skill="Fäktning")
    assert answer.text.startswith(verdict)


async def test_the_export_reads_back_whole(alice, piotr):
    await alice.run("tarot equip", weapon=1, armour=-2)
    [file] = (await alice.run("sheet export")).files.values()
    part = json.loads(file)["tarot"] | {"damage": 2, "locked": 1, "hand_size": 3}
    assert part["skills"] == {"Fäktning": {"value": 3, "knowledge": 1}}
    assert portable.export(Standing(portable.restore(None, BLANK, part), frozenset())) == part


@pytest.mark.parametrize(
    "part",
    [
        [],
        {"damage": 6},
        {"damage": 1, "locked": 2},
        {"weapon": "sword"},
        {"skills": {"Wit": {"value": -1}}},
        {"skills": {"Wit": {}, "WIT": {}}},
    ],
)
def test_a_bad_part_is_refused(part):
    with refusal("file-bad-value"):
        portable.restore(None, BLANK, part)


def test_a_part_with_too_many_skills_is_refused():
    with refusal("file-too-many"):
        portable.restore(None, BLANK, {"skills": {str(number): {} for number in range(101)}})


async def test_the_log_says_from_what_to_what(alice, piotr):
    await alice.run("tarot skill", name="Fäktning", value=4)
    await alice.run("tarot remove", skill="Fäktning")
    await alice.run("conflict start", intent="Run")
    await alice.run("conflict join", intent="Hide")
    log = (await alice.run("log show")).text
    for told in "Fäktning 3 → 4, knowledge 1", "was 4 with knowledge 1", "Hide (before: Run)":
        assert told in log
