"""Which games a character counts as using."""

import pytest

from tests.support.checks import assert_refused
from tests.support.vaesen import create


async def test_an_import_adds_no_game_to_the_party(alice):
    await create(alice, "Astrid", "Physique 2")
    (content,) = (await alice.run("sheet export")).files.values()
    await alice.run("sheet import", file=("astrid.json", content), name="Twin")
    party = (await alice.run("party")).text
    assert "Twin" in party
    assert "Tarot" not in party


async def test_neither_a_note_nor_an_unplayed_game_hides_the_way_to_fill_in(gm, alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="Motto", text="Onwards")
    assert "Fill in d10" in (await alice.run("sheet show")).buttons
    await alice.run("vaesen set", values="Physique 2")
    assert "Fill in d10" not in (await alice.run("sheet show")).buttons
    await gm.run("table settings", games="d10")
    assert "Fill in d10" in (await alice.run("sheet show")).buttons


async def test_a_newcomer_to_a_tarot_table_needs_only_taps(gm, alice):
    await create(alice, "Astrid", "Physique 2")
    await gm.run("table settings", games="tarot")
    rolling = await alice.tap(await gm.run("party", live=True), "Roll")
    assert "Astrid: value" in (await alice.tap(rolling, "Tarot test")).followups[0].text

    form = await alice.tap(rolling, "Add a tarot skill")
    refused = await alice.submit(form, name="Guile", value="two")
    assert_refused(refused, "“two” is not a whole number")
    await alice.submit(await alice.tap(refused, "Try again"), name="Guile", value="2")
    assert "Guile +2" in (await alice.pick(rolling, "Tarot test", "Guile")).followups[0].text


@pytest.mark.parametrize(
    "steps",
    [
        [("tarot skill", {"name": "Fencing", "value": 1}), ("undo", {})],
        [("conflict start", {"intent": "To win"}), ("conflict leave", {})],
        [("d10 set", {"values": "Life 10"}), ("d10 remove", {"name": "Life"})],
    ],
)
async def test_a_game_that_is_put_down_leaves_the_sheet(astrid, steps):
    before = (await astrid.run("sheet show")).text
    for command, options in steps:
        await astrid.run(command, **options)
    assert (await astrid.run("sheet show")).text == before
