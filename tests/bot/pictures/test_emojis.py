"""Dice are the application's emojis, and digits wherever those cannot be."""

import re

import pytest

from bot.pictures import faces
from bot.text.faces import row
from bot.text.markup import Markup
from bot.ui.message import MAX_TEXT, Message, first_that_fits
from bot.wire.layout import lay_out
from tests.support.conflicts import insist
from tests.support.fights import board, deal
from tests.support.vaesen import create

EMOJI = re.compile(r"<:(\w+)_[0-9a-f]{4}:\d+>")


def shown(seen):
    """Its text, with each emoji as its key."""
    return EMOJI.sub(r"\1", seen.markdown)


def names(stage):
    return [emoji.name for emoji in stage.env.backend.application_emojis.values()]


async def start(stage):
    stage.has_emojis = True
    await stage.restart()


@pytest.fixture
async def astrid(stage, alice):
    await start(stage)
    return await create(alice, "Astrid", "Physique 2, Precision 1, Force 1")


async def test_each_kind_of_die_has_its_own_faces_also_away_from_a_table(astrid, dice):
    for run in astrid.run, astrid.run_in_dm:
        dice.script(2, 6, 1, 3)
        roll = await run("pool", dice=1, base=1, gear=1, stress=1)
        assert "Dice d6_2\nBase base_6\nGear gear_1\nStress stress_3\n" in shown(roll)


async def test_a_roll_and_its_push(astrid, dice):
    dice.script(6, 3, 1)
    roll = await astrid.run("roll", skill="force")
    assert "d6_6 d6_3 d6_1" in shown(roll)
    assert ("🎲" in roll.text, roll.files) == (False, {})
    dice.script(6, 2)
    await astrid.tap(roll, "Push: Exhausted")
    assert "d6_6 d6_6 d6_2" in shown(roll)


async def test_a_d10_roll_tells_kept_dice_from_dropped(astrid, dice):
    dice.script(4, 10, 5, 3, 7)
    roll = await astrid.run("d10 pool", dice=4, keep=2)
    assert "d10_4_dropped d10_10+d10_7 d10_5 d10_3_dropped" in shown(roll)


async def test_contests_and_attacks(astrid, bob, dice):
    await create(bob, "Birger", "Physique 2")
    for person in astrid, bob:
        await person.run("d10 set", values="Nahkampf 2")
    contest = await astrid.run("oppose", skill="force", opponent="Birger")
    await bob.tap(contest, "Roll")
    assert shown(contest).count("d6_") == 5
    assert "d10_" in shown(await astrid.run("d10 attack", skill="Nahkampf", at="Birger"))
    dice.script(6, 2, 2)
    assert "d6_6 d6_2 d6_2" in shown(await astrid.run("roll", skill="force", at="Birger"))


async def test_recovery(astrid, gm, dice):
    dice.script(1, 1)
    await gm.run("gm broken", character="Astrid", kind="physical")
    await gm.run("gm heal", character="Astrid")
    dice.script(6, 5, 4)
    assert "d6_6 d6_5 d6_4" in shown(await insist(astrid, "vaesen recover", kind="physical"))


async def test_a_board_keeps_its_cards_when_the_outbox_redraws_it(stage, astrid, gm, dice):
    await gm.run("sheet create", name="Nix", npc=True)
    deal(dice, 2, 7)
    await gm.run("fight start", npcs="Astrid, Nix")
    await astrid.tap(board(stage), "Next")
    await astrid.run("sheet rename", name="Asta")
    assert re.search(r"card_2_played \*\*Asta.*\n.*card_7 \*\*Nix", shown(board(stage)))


async def test_digits_serve_for_a_huge_pool_the_log_and_a_table_without_pictures(astrid, gm, dice):
    assert shown(await astrid.run("pool", dice=20)).count("d6_") == 20
    assert "🎲" in (await astrid.run("pool", dice=21)).text
    [log] = (await gm.run("log export")).files.values()
    assert b"d6_" not in log

    await gm.run("table settings", pictures=False)
    dice.script(6, 3)
    assert "🎲 **6** 3" in (await astrid.run("pool", dice=2)).markdown


async def test_a_message_loses_its_emojis_before_any_of_its_text(stage, astrid):
    async def laid_out(length):
        full = Message([Markup("x" * length), row("d6_1 d6_2", Markup("1 2"))])
        message = first_that_fits([full, Message([Markup("brief")])])
        layout = await lay_out(message, pictures=False, emojis=stage.client.faces.known)
        return EMOJI.sub(r"\1", list(layout.view.walk_children())[-1].content)

    assert await laid_out(MAX_TEXT - 100) == "d6_1 d6_2"
    assert await laid_out(MAX_TEXT - 3) == "1 2"


async def test_a_message_that_discord_refuses_goes_with_digits(stage, astrid):
    stage.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert "🎲" in (await astrid.run("pool", dice=2)).text


async def test_nobody_can_type_a_row(astrid):
    typed = "<faces:d6_6|6> <faces:other|x>"
    roll = await astrid.run("roll", skill="force", note=typed)
    assert (typed in roll.text, len(EMOJI.findall(roll.markdown))) == (True, 3)


async def test_a_refused_tap_does_not_redraw_a_roll_for_its_emojis(stage, astrid, bob, dice):
    dice.script(1, 1, 1)
    roll = await astrid.run("roll", skill="force")
    await stage.client.tables.database.write(lambda db: db.exec_driver_sql("DELETE FROM messages"))
    refused = await bob.tap(roll, "Push: Exhausted")
    assert (refused.private, refused.followups) == (True, [])


async def test_they_are_given_once_and_a_changed_drawing_gets_a_new_name(
    stage, astrid, dice, monkeypatch
):
    first = names(stage)
    await stage.restart()
    assert names(stage) == first
    assert len(first) == len(faces.FACES)

    monkeypatch.setitem(faces.FACES, "d6_6", faces.FACES["d6_5"])
    monkeypatch.setattr(faces, "draw", faces.draw.__wrapped__)
    await stage.restart()
    *old, new = names(stage)
    assert old == first
    dice.script(6)
    assert f"<:{new}:" in (await astrid.run("pool", dice=1)).markdown


@pytest.mark.parametrize("status", [403, 429, 503])
async def test_digits_serve_until_the_missing_ones_are_given(stage, astrid, dice, status):
    emojis = stage.env.backend.application_emojis
    for emoji_id in list(emojis)[3:]:
        del emojis[emoji_id]
    stage.env.inject_error("POST", "*/emojis", status=status, times=2)
    await stage.restart()
    dice.script(6, 1)
    assert "🎲 **6** 1" in (await astrid.run("pool", dice=2)).markdown

    await stage.env.advance_time(60)
    assert sorted(map(faces.key_of, names(stage))) == sorted(faces.FACES)
    dice.script(6, 1)
    assert "d6_6 d6_1" in shown(await astrid.run("pool", dice=2))
