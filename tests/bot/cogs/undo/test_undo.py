import json

from bot.play.sheets import room
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import duel, insist
from tests.support.logbook import events, only_file, thread
from tests.support.vaesen import create

UNTOLD = "The last change to Astrid is undone.\n/redo puts it back."


async def sheet(person, **options):
    return json.loads(only_file(await person.run("sheet export", **options)))


async def test_edits_in_all_three_games_come_off_one_by_one(stage, alice):
    await alice.run("sheet create", name="Astrid")
    states = []
    for command, options in (
        ("vaesen set", {"values": "Physique 3"}),
        ("d10 attribute", {"name": "Konstitution", "value": 3}),
        ("d10 life", {"maximum": 12}),
        ("condition take", {"condition": "angry"}),
        ("tarot skill", {"name": "Fencing", "value": 4}),
        ("sheet rename", {"name": "Astrid Lind"}),
        ("d10 damage", {"amount": 13}),
        ("condition heal", {"condition": "angry"}),
    ):
        states.append(await sheet(alice))
        await alice.run(command, **options)
        assert await sheet(alice) != states[-1]
    await stage.restart()
    for state in reversed(states):
        assert "is undone" in (await alice.run("undo")).text
        assert await sheet(alice) == state
    async with nothing_changes(stage):
        assert_refused(await alice.run("undo"), "no change left")


async def test_it_says_what_it_took_back_and_is_logged(astrid, bob):
    await astrid.run("condition take", condition="angry")
    undone = await astrid.run("undo")
    assert (
        undone.text
        == "The last change to Astrid is undone.\nWhat was taken back:\nAstrid is now Angry."
        "\n/redo puts it back."
    )
    *_, taken, undo = await events(bob)
    assert (taken["undone"], undo["type"], undo["character"]) == (True, "sheet.undo", "Astrid")
    assert "Astrid is now Angry. · undone" in (await bob.run("log show")).text


async def test_a_player_cannot_undo_a_cost_or_reach_under_it(stage, dice, gm, astrid):
    dice.script(1, 2)
    roll = (await astrid.run("roll", skill="force")).snapshot()
    await astrid.tap(roll, "Push: Exhausted")
    await astrid.run("sheet delete")
    await astrid.run("undo")
    async with nothing_changes(stage):
        assert_refused(await astrid.run("undo"), "only a GM")

    assert "The dice stand" in (await gm.run("undo", character="Astrid")).text
    assert (await sheet(astrid))["vaesen"]["conditions"] == []
    async with nothing_changes(stage):
        assert_refused(await astrid.tap(roll, "Push: Exhausted"))
        assert_refused(await astrid.run("push"))


async def test_a_player_undoes_nothing_that_someone_else_did(stage, gm, astrid, birger):
    await gm.run("vaesen set", character="Astrid", values="Physique 1")
    await birger.run("sheet give", user=astrid.member)
    async with nothing_changes(stage):
        assert_refused(await astrid.run("undo"), "only a GM")
        assert_refused(await astrid.run("undo", character="Birger"), "only a GM")
        assert_refused(await birger.run("undo", character="Birger"), "not your character")
    await gm.run("sheet delete", character="Astrid")
    assert_refused(await astrid.run("undo", character="Astrid"), "only a GM")
    await gm.run("undo", character="Birger")
    assert (await sheet(birger))["name"] == "Birger"


async def test_only_a_gm_gives_back_advantage_or_a_boost(gm, astrid):
    await astrid.run("roll", skill="force", advantage=True)
    assert_refused(await astrid.run("undo"), "only a GM")
    await gm.run("undo")
    assert not (await astrid.run("roll", skill="force", advantage=True)).private

    await astrid.run("d10 attribute", name="Nahkampf", value=2)
    await astrid.run("d10 skill", name="Axt", value=3, attribute="Nahkampf")
    await astrid.run("d10 roll", skill="Axt")
    await astrid.run("d10 roll", skill="Axt", boost=True)
    assert_refused(await astrid.run("undo"), "only a GM")
    assert (await sheet(astrid))["d10"]["boosts"] == 0
    await gm.run("undo")
    assert (await sheet(astrid))["d10"]["boosts"] == 1


async def test_an_unpaid_cost_outlasts_an_undo_and_a_paid_one_is_not_owed_again(dice, gm, astrid):
    await astrid.run("condition take", condition="angry")
    dice.script(1, 2)
    await astrid.run("roll", skill="force", risk="condition")
    await astrid.tap(await astrid.run("undo"), "Undo for Astrid")
    await astrid.run("condition take", condition="battered")
    assert_refused(await astrid.run("undo"), "only a GM")
    await gm.run("undo")
    assert not (await astrid.run("roll", skill="force")).private
    assert (await sheet(astrid))["vaesen"]["conditions"] == []


async def test_a_secret_roll_is_retold_only_to_the_gm(dice, gm, astrid, bob):
    dice.script(1, 2, 5, 4)
    await astrid.run("roll", skill="force", visibility="gm")
    await astrid.run("push")
    undone = await gm.run("undo")
    assert undone.text == UNTOLD
    (aside,) = undone.followups
    assert aside.private
    assert "5 4" in aside.text
    assert "push" not in json.dumps(await events(bob))


async def test_a_change_in_a_private_thread_is_not_retold_outside_it(stage, gm, astrid):
    inside = astrid.at(thread(stage, astrid, private=True))
    await inside.run("condition take", condition="angry")
    await inside.run("condition take", condition="hopeless")
    by_gm, by_player = await gm.run("undo", character="Astrid"), await astrid.run("undo")
    assert by_gm.text == by_player.text == UNTOLD
    assert by_gm.followups == []
    assert "Angry" in by_player.followups[0].text


async def test_an_npc_is_undone_in_private(troll, bob):
    assert_refused(await bob.run("undo", character="Troll"), "No character here")
    undone = await troll.run("undo", character="Troll")
    assert undone.private
    assert "Physique 3" in undone.text
    await troll.run("sheet delete", character="Troll")
    assert await bob.suggestions("undo", "character") == []
    assert_refused(await bob.run("undo", character="Troll"), "No character")
    assert (await troll.run("undo")).private
    assert await events(bob) == []


async def test_undo_alone_brings_back_whom_one_has_just_deleted(stage, astrid):
    before = await sheet(astrid)
    await create(astrid, "Sigrid", "Logic 4")
    await astrid.run("sheet use", character="Astrid")
    await astrid.run("sheet delete")
    assert "Astrid is back" in (await astrid.run("undo")).text
    assert await sheet(astrid) == before

    await astrid.run("sheet delete", character="Sigrid")
    await stage.env.advance_time(3600)
    assert "Which change do you mean?" in (await astrid.run("undo")).text


async def test_a_gm_with_no_character_undoes_the_last_change_in_the_channel(
    stage, gm, astrid, birger
):
    assert "Birger" in (await gm.run("undo")).text
    elsewhere = stage.server.create_text_channel("other")
    assert_refused(await gm.at(elsewhere).run("undo"), "Name a character")
    await astrid.at(elsewhere).run("condition take", condition="angry")
    assert_refused(await gm.run("undo"), "Name a character")


async def test_a_name_taken_since_gets_a_number(astrid, bob):
    await astrid.run("sheet delete")
    await create(astrid, "Astrid", "Logic 5")
    assert await astrid.suggestions("undo", "character", "ast") == ["Astrid (deleted)", "Astrid"]
    choices = await astrid.member.autocomplete(astrid.channel, "undo", "character", "")
    back = await astrid.run("undo", character=choices[0]["value"])
    assert "Astrid (2) is back" in back.text
    assert (await sheet(astrid, character="Astrid"))["vaesen"]["attributes"] == {"logic": 5}

    await astrid.run("sheet rename", character="Astrid", name="Sigrid")
    await bob.run("sheet create", name="astrid")
    assert "Astrid (3)" in (await astrid.run("undo", character="Sigrid")).text


async def test_it_works_with_no_room_left(stage, gm, astrid, bob, monkeypatch):
    monkeypatch.setattr(room, "MAX_A_PLAYER", 1)
    await astrid.run("sheet delete")
    await astrid.run("sheet create", name="Sigrid")
    await gm.run("sheet give", user=bob.member, character="Sigrid")
    await astrid.run("sheet create", name="Tyra")
    for name in "Astrid", "Sigrid":
        await gm.run("undo", character=name)
    assert await astrid.suggestions("sheet use", "character") == ["Astrid", "Sigrid", "Tyra"]


async def test_it_is_refused_in_a_conflict(stage, gm, alice, bob):
    await duel(alice, bob)
    await alice.run("vaesen set", values="Logic 2")
    async with nothing_changes(stage):
        for person in alice, gm:
            assert_refused(await person.run("undo", character="Piotr"), "in a conflict")
    await insist(gm, "conflict end")
    assert "Logic 2" in (await alice.run("undo")).text
