import json

import discord
import pytest

from bot.cogs.privacy import render
from bot.cogs.privacy.model import EVERYWHERE, Forget, Holding
from bot.text.words import Language, words_in
from tests.support.conflicts import duel, stored
from tests.support.traces import visit


def exported(answer):
    return json.loads(answer.files["facedown.json"])


async def test_show_gives_the_policy_and_what_is_held(gm, alice, bob):
    await alice.run("sheet create", name="Astrid")
    await bob.run("sheet create", name="Birger")
    await visit(alice).run("pool", dice=3)
    await alice.run("roll", skill="force")
    await alice.run("roll", skill="force", visibility="blind")
    await gm.run("table gm", user=alice.member)
    shown = await alice.run("privacy show")
    assert shown.private
    assert "Whoever hosts me can read all of it" in shown.text
    assert shown.text.endswith(
        "The Society · Astrid · 2 log entries · named as a GM\nElsewhere · 1 log entry"
    )
    assert "Forget you on this server?" in (await alice.tap(shown, "Forget me…")).text
    assert len(exported(await alice.tap(shown, "Download my data"))["servers"]) == 2


async def test_an_export_has_their_sheets_and_deeds_and_no_secret(gm, alice, bob, dice):
    await duel(alice, bob)
    await alice.run("vaesen set", values="physique 1")
    dice.script(4, 5, 3)
    await alice.run("roll", skill="force", visibility="gm", note="mine to see")
    await alice.run("roll", skill="force", visibility="blind", note="not mine to see")
    await bob.run("roll", skill="force", note="someone else's")
    sheet = json.loads((await alice.run("sheet export")).files["piotr.json"])

    document = exported(await alice.run_in_dm("privacy export"))

    assert (document["user"], document["language"]) == (str(alice.id), "en")
    [server] = document["servers"]
    assert server["characters"] == [sheet | {"deleted": False}]
    rolls = [event for event in server["events"] if event["type"] == "vaesen.roll"]
    assert [(roll["dice"], roll["note"]) for roll in rolls] == [([4], "mine to see")]
    cards = [card.id for a in (await stored(alice)).conflict.actors for card in a.hand.cards]
    assert cards
    assert [card for card in cards if card in json.dumps(document)] == []


async def test_an_export_has_what_they_added_to_the_table(gm, alice, bob):
    for person, title in (alice, "Clue"), (alice, "Hidden since"), (bob, "Not hers"):
        await person.run("note set", title=title, text="Mud", table=True)
    await gm.run("note set", title="Hidden since", text="The vicar", table=True, secret=True)
    await alice.run("counter set", name="Torches", value=2, table=True)

    [server] = exported(await alice.run("privacy export"))["servers"]

    assert server["notes"] == [{"title": "Clue", "text": "Mud", "secret": False}]
    assert [(each["title"], each["value"]) for each in server["counters"]] == [("Torches", 2)]


async def test_a_former_gm_cannot_export_the_npcs(gm, alice):
    await gm.run("sheet create", name="Troll", npc=True)
    await gm.run("vaesen set", values="physique 5", character="Troll")
    await gm.run("table gm", user=alice.member)
    assert "Troll" not in json.dumps(exported(await gm.run("privacy export")))


@pytest.mark.parametrize("language", Language)
def test_the_most_that_can_be_held_fits_a_message(language):
    held = [Holding(2**62 + n, "*" * 100, ("_" * 60,) * 50, 10**6, True) for n in range(200)]
    words = words_in(language)
    assert render.policy(words, held).fits
    assert render.question(words, held, Forget(1, EVERYWHERE, 0)).fits


@pytest.mark.parametrize("in_dm", [False, True])
async def test_an_export_has_a_gms_secret_notes_for_as_long_as_they_are_one(gm, alice, in_dm):
    export = gm.run_in_dm if in_dm else gm.run
    await gm.run("note set", title="Clue", text="The vicar", table=True, secret=True)
    await gm.run("sheet create", name="Gustav")
    await gm.run("roll", skill="force", visibility="blind", note="Behind the screen")
    [table] = exported(await export("privacy export"))["servers"]
    assert table["notes"] == [{"title": "Clue", "text": "The vicar", "secret": True}]
    assert "Behind the screen" in str(table["events"])

    await gm.run("table gm", user=alice.member)
    [table] = exported(await export("privacy export"))["servers"]
    assert "notes" not in table
    assert "Behind the screen" not in str(table)


async def test_an_export_has_what_others_did_to_their_characters_in_sight(stage, gm, alice):
    hidden = discord.PermissionOverwrite(view_channel=False)
    allowed = discord.PermissionOverwrite(view_channel=True)
    overwrites = {stage.server.default_role: hidden, gm.member: allowed}
    screen = stage.server.create_text_channel("screen", overwrites=overwrites)
    await alice.run("sheet create", name="Astrid")
    await gm.run("roll", skill="force", character="Astrid", note="In the open")
    await gm.run("roll", skill="force", character="Astrid", note="Blind", visibility="blind")
    await gm.at(screen).run("roll", skill="force", character="Astrid", note="Out of sight")
    [table] = exported(await alice.run("privacy export"))["servers"]
    assert [event["note"] for event in table["events_by_others"]] == ["In the open"]
