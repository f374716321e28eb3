"""Advance and Memento."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.screen import fill, greyed
from tests.support.vaesen import exported, take


async def with_experience(person, value):
    await person.run("counter set", name="Experience", value=value)
    return await person.run("sheet show")


@pytest.fixture
async def sheet(astrid):
    await astrid.run("note set", title="Memento", text="A dry rose")
    return await astrid.run("sheet show")


async def test_advance_shows_once_there_is_enough(astrid):
    sheet = await with_experience(astrid, 4)
    assert "Advance" not in sheet.buttons
    await astrid.run("counter add", name="XP", amount=1)
    assert "Advance" in sheet.buttons


async def test_a_skill_takes_two_taps_and_one_undo(astrid):
    sheet = await with_experience(astrid, 7)
    done = await astrid.pick(await astrid.tap(sheet, "Advance"), "Raise a skill", "Stealth 1 → 2")
    assert done.text == "Astrid spends 5 experience on Stealth 2."
    assert "Experience 2" in sheet.text
    await astrid.run("undo")
    assert "Experience 7" in sheet.text
    assert "Stealth 1" in sheet.text


async def test_a_choice_sent_twice_is_paid_once(stage, astrid):
    offer = await astrid.tap(await with_experience(astrid, 10), "Advance")
    late = offer.snapshot()
    await astrid.pick(offer, "Raise a skill", "Force 0 → 1")
    async with nothing_changes(stage):
        assert_refused(await astrid.pick(late, "Raise a skill", "Force 0 → 1"), "nothing was spent")


async def test_one_that_cannot_be_paid_for_changes_nothing(stage, astrid):
    offer = await astrid.tap(await with_experience(astrid, 5), "Advance")
    form = await astrid.tap(offer, "New talent")
    await astrid.run("counter add", name="Experience", amount=-1)
    async with nothing_changes(stage):
        assert_refused(await fill(astrid, form, name="Quiet"), "costs 5", "has 4")


async def test_a_talent_comes_whole(astrid):
    sheet = await with_experience(astrid, 5)
    form = await astrid.tap(await astrid.tap(sheet, "Advance"), "New talent")
    await fill(astrid, form, name="Quiet", effects="+2 Stealth, always", description="Soft soles")
    [item] = (await exported(astrid))["items"]
    assert (item["type"], item["always"], item["description"]) == ("talent", True, "Soft soles")
    assert "Experience 0" in sheet.text


async def test_in_a_game_session_the_table_hears_of_it(stage, astrid, gm):
    sheet = await with_experience(astrid, 5)
    await gm.run("session start")
    await astrid.pick(await astrid.tap(sheet, "Advance"), "Raise a skill", "Stealth 1 → 2")
    assert stage.messages()[-1].text == "Astrid · Stealth 1 → 2, Experience 5 → 0"


async def test_a_memento_heals_two_conditions_at_a_tap_until_a_full_rest(stage, astrid, gm, sheet):
    await take(astrid, "angry", "wounded")
    late = sheet.snapshot()
    await astrid.tap(sheet, "Memento")
    assert "no longer Wounded, Angry" in stage.messages()[-1].text
    await take(astrid, "angry", "wounded")
    await gm.run("gm rest", conditions=1)
    assert greyed(sheet) == ["Memento"]
    assert_refused(await astrid.tap(late, "Memento"), "full rest")
    await gm.run("gm rest")
    assert greyed(sheet) == []


async def test_of_more_conditions_the_player_chooses_and_can_undo(astrid, sheet):
    await take(astrid, "angry", "wounded", "hopeless")
    await astrid.pick(await astrid.tap(sheet, "Memento"), "Conditions", "Angry", "Hopeless")
    assert (await exported(astrid))["conditions"] == ["wounded"]
    await astrid.run("undo")
    assert len((await exported(astrid))["conditions"]) == 3
    assert "Memento" in sheet.buttons


async def test_it_is_not_spent_on_nothing(stage, astrid, sheet):
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(sheet, "Memento"), "no condition")


async def test_an_import_does_not_renew_it(astrid, sheet):
    await take(astrid, "angry")
    await astrid.tap(sheet, "Memento")
    [file] = (await astrid.run("sheet export")).files.items()
    await astrid.tap(await astrid.run("sheet import", file=file), "Replace")
    assert greyed(await astrid.run("sheet show")) == ["Memento"]


async def test_it_is_not_spent_before_waiting_harm_is_chosen(stage, astrid, gm, sheet):
    await take(astrid, "angry")
    harm = await gm.run("gm harm", character="Astrid", amount=1)
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(sheet, "Memento"), "Choose them first")
    await astrid.tap(harm, "Take: Wounded")
    await astrid.tap(sheet, "Memento")
    assert "Conditions: none" in sheet.text
