"""Everything that the forgotten user types has `Zq` in it, so one scan finds any of it."""

import random

import pytest

from bot.cogs.privacy.model import Forget
from bot.play.core.asker import Asker
from storage import personal, records
from storage.errors import StorageError
from tests.support.checks import assert_refused, is_refusal, logged, nothing_changes
from tests.support.conflicts import enter, play, reveals, rig, stored
from tests.support.traces import events, forget, on_disk, traces, visit


async def step(person, command, **options):
    answer = await person.run(command, **options)
    assert not is_refusal(answer), answer
    return answer


async def three_way_fight(alice, bob, gm):
    board = await enter(alice, "Zqastrid", "conflict start", intent="Zq wins", side="Zq side")
    await alice.run("tarot skill", name="Zq fencing", value=3)
    await alice.run("conflict join", intent="Zq wins at last", skill="Zq fencing")
    await enter(bob, "Birger", intent="Humble Zqastrid")
    await enter(gm, "Troll", npc=True)
    await bob.tap(board, "Begin")
    await rig(alice, "C1 C2 C3", "S1 S2 S3", "W1 W2 W3")
    return board


@pytest.mark.databases
async def test_a_player_leaves_no_trace_and_the_others_keep_theirs(stage, gm, alice, bob, dice):
    await three_way_fight(alice, bob, gm)
    await play(alice, "Defensive", "C2", target="Birger")
    await play(bob, "Defensive", "S2", target="Zqastrid")
    await step(alice, "vaesen set", values="physique 3, medicine 2")
    await step(alice, "vaesen item", name="Zq lantern", skills="vigilance")
    await step(alice, "sheet rename", name="Zqåsa")
    call = await step(gm, "gm call", skill="agility", together=True)
    await step(bob, "vaesen set", values="physique 2")
    dice.script(6, 6, 1, 1, 1)
    await alice.tap(call, "Roll")
    lucky = stage.messages()[-1]
    await bob.tap(call, "Roll")
    [give] = [name for name in (await alice.use(lucky, _give(lucky))).menus if "success" in name]
    await alice.pick(lucky, give, "Birger")
    await alice.tap(await step(bob, "oppose", skill="force", opponent="Zqåsa"), "Roll")
    await step(alice, "roll", skill="force", visibility="blind", note="Zq blind")
    await step(alice, "d10 pool", dice=3, keep=2, note="Zq pool")
    for player in alice, bob:
        await step(player, "d10 life", maximum=10)
    await step(alice, "d10 help", ally="Birger")
    await step(bob, "d10 help", ally="Zqåsa")
    await step(bob, "tarot oppose", opponent="Zqåsa", against="Zq fencing", note="Zqåsas hatt")
    await step(bob, "d10 pool", dice=3, keep=2, note=f"Ask <@{alice.id}> about it")
    await step(alice, "sheet create", name="Zqdead")
    await step(alice, "sheet delete")
    await step(alice, "sheet create", name="Heirloom")
    await step(alice, "sheet give", user=bob.member)
    await gm.run("table gm", user=gm.member)
    await gm.run("table gm", user=alice.member)
    stage.env.inject_error(
        "POST", f"/channels/{stage.channel.id}/messages", status=403, code=50013, times=None
    )
    await play(gm, "Defensive", "W2", target="Birger")
    assert any("tarot-reveal" in row for row in await traces(stage, "Zq fencing"))
    sheet = (await bob.run("sheet export", character="Birger")).files

    await forget(alice)

    assert await traces(stage, "Zq", alice.id) == []
    assert (await bob.run("sheet export", character="Birger")).files == sheet
    assert "Heirloom" in (await bob.run("sheet list")).text
    kept = {event.tag: event for event in await events(stage)}
    assert sorted(play.character for play in kept["tarot.round"].plays) == ["Birger", "Troll", "…"]
    assert kept["tarot.oppose"].note == "…s hatt"
    assert kept["d10.roll"].note == "Ask … about it"


def _give(roll):
    parts = [*roll.buttons.values(), *roll.menus.values()]
    return next(part["custom_id"] for part in parts if part["custom_id"].startswith("v-give"))


async def test_a_round_that_waited_for_them_goes_on(stage, gm, alice, bob):
    await three_way_fight(alice, bob, gm)
    await forget(alice)
    await play(bob, "Defensive", "S2")
    await play(gm, "Defensive", "W2")
    assert len(reveals(stage)) == 1
    assert await traces(stage, "Zq", alice.id) == []


async def test_a_reveal_that_was_held_up_still_arrives(stage, gm, alice, bob):
    await three_way_fight(alice, bob, gm)
    await play(alice, "Defensive", "C3", target="Birger")
    await play(bob, "Defensive", "S2", target="Zqastrid")
    stage.env.inject_error("POST", f"/channels/{stage.channel.id}/messages", status=403, code=50013)
    await play(gm, "Defensive", "W2", target="Birger")
    assert reveals(stage) == []
    await forget(alice)
    [reveal] = reveals(stage)
    assert "Birger" in reveal.text
    assert "Zq" not in reveal.text
    assert alice.id not in reveal.pinged


async def test_a_hand_that_could_not_be_sent_goes_too(stage, gm, alice, bob):
    path = f"/channels/{alice.user.dm_channel.id}/messages"
    stage.env.inject_error("POST", path, status=400, code=40003, times=None)
    await three_way_fight(alice, bob, gm)
    assert await traces(stage, f"user:{alice.id}")
    await forget(alice)
    assert await traces(stage, alice.id) == []


async def test_the_last_opponent_wins_a_duel(stage, alice, bob):
    board = await enter(alice, "Zqastrid", "conflict start")
    await enter(bob, "Birger")
    await bob.tap(board, "Begin")
    await forget(alice, in_dm=True)
    assert (await stored(bob)).ended
    assert "Birger prevails" in stage.messages()[-1].text
    assert await traces(stage, "Zq", alice.id) == []


async def test_sides_named_after_their_characters_stay_opposed(stage, gm, alice, bob):
    await enter(alice, "Zqone", "conflict start")
    await enter(alice, "Zqtwo")
    await enter(bob, "Birger", side="Zqone")
    await enter(gm, "Troll", npc=True, side="Zqtwo")
    await forget(alice)
    assert len((await stored(bob)).conflict.sides) == 2
    assert await traces(stage, "Zq") == []


async def test_a_gms_npcs_stay_with_the_table_and_their_words_do_not(stage, gm, alice, bob, dice):
    other_gm = stage.person("Gustav", manager=True)
    await gm.run("table gm", user=gm.member)
    await enter(gm, "Troll", "conflict start", npc=True, intent="Zq feast")
    await enter(alice, "Astrid")
    await enter(bob, "Birger")
    await gm.run("vaesen set", values="physique 5", character="Troll")
    await step(alice, "vaesen set", values="physique 1")
    await step(gm, "conflict begin")
    call = await step(gm, "gm call", skill="agility", stakes="Zq falls")
    dice.script(2)
    await alice.tap(call, "Roll")
    roll = stage.messages()[-1]
    await step(gm, "roll", skill="force", character="Troll", note="Zq smash")
    await step(bob, "vaesen set", values="physique 1")
    await step(gm, "gm condition", character="Birger", condition="angry")

    call = call.snapshot()
    await forget(gm)

    assert await traces(stage, "Zq", gm.id) == []
    assert "Physique 5" in (await other_gm.run("sheet show", character="Troll")).text
    assert_refused(await alice.run("sheet show", character="Troll"))
    assert len((await stored(alice)).conflict.awaited) == 2
    assert "Angry" in (await bob.run("party")).text
    assert not (await alice.tap(roll, "Push: Exhausted")).private
    assert_refused(await bob.tap(call, "Roll"))


async def test_a_name_cannot_be_used_to_spoil_other_peoples_play(stage, alice, bob):
    await bob.run("sheet create", name="Birger")
    await step(bob, "d10 pool", dice=2, keep=1, note="the bridge")
    for name in "bridge", "angry", "Fencing":
        await alice.run("sheet create", name=name)
    await step(bob, "condition take", condition="angry")
    await step(bob, "tarot skill", name="Fencing", value=2)
    await step(bob, "conflict start", intent="Live", skill="Fencing")
    await step(alice, "conflict join", intent="Live")
    bobs = [row for row in await logged(stage) if row.user_id == bob.id]
    await forget(alice)
    assert [row for row in await logged(stage) if row.user_id == bob.id] == bobs
    [actor] = (await stored(bob)).conflict.actors
    assert (actor.intent, actor.skill.name) == ("Live", "Fencing")


@pytest.mark.databases
async def test_an_id_goes_from_a_server_where_they_never_did_anything(stage, gm, alice, bob):
    await gm.run("sheet create", name="Parcel")
    await gm.run("sheet give", user=alice.member)
    await gm.run("sheet give", user=bob.member, character="Parcel")
    assert await traces(stage, alice.id)
    await forget(alice, in_dm=True)
    assert await traces(stage, alice.id) == []


async def test_in_a_server_it_covers_that_server_unless_they_choose_all(stage, alice):
    abroad = visit(alice)
    await alice.run("sheet create", name="Zqhome")
    await abroad.run("sheet create", name="Zqaway")
    await forget(alice)
    assert await traces(stage, "Zqhome") == []
    assert "Zqaway" in (await abroad.run("sheet list")).text

    question = await alice.run("privacy forget")
    await alice.pick(question, "Where", "Every server")
    assert "every server?" in question.text
    await alice.tap(question, "Forget me")
    assert await traces(stage, "Zq", alice.id) == []


async def test_from_a_dm_someone_who_has_left_can_pick_that_server(stage, alice):
    abroad = visit(alice)
    await alice.run("sheet create", name="Zqhome")
    await abroad.run("sheet create", name="Zqaway")
    stage.env.backend.remove_member(abroad.channel.guild.id, alice.id)
    question = await alice.run_in_dm("privacy forget")
    await alice.pick(question, "Where", "Elsewhere")
    assert "Zqhome" not in question.text
    await alice.tap(question, "Forget me")
    assert await traces(stage, "Zqaway") == []
    assert await traces(stage, "Zqhome")


async def test_it_asks_first_and_an_old_or_borrowed_answer_does_nothing(stage, alice, bob):
    await alice.run("sheet create", name="Astrid")
    party = await bob.run("party")
    async with nothing_changes(stage):
        question = (await alice.run("privacy forget")).snapshot()
        assert question.private
        assert "Astrid" in question.text
        assert_refused(await bob.use(party, question.buttons["Forget me"]["custom_id"]))
        assert (await alice.tap(question, "Cancel")).dismissed
        await stage.env.advance_time(16 * 60)
        late = await alice.tap(question, "Forget me")
        assert_refused(late, "a while ago")
        assert "Astrid" in (await alice.tap(late, "Ask me again")).text


async def test_a_second_tap_and_a_look_afterwards_leave_nothing_behind(stage, alice):
    await alice.run("sheet create", name="Astrid")
    question = (await alice.run("privacy forget")).snapshot()
    await stage.restart()
    async with stage.all_at_once():
        taps = [await alice.tap(question, "Forget me") for _ in range(2)]
    assert all("I have forgotten you" in tap.text for tap in taps)
    assert "No characters" in (await alice.run("privacy show")).text
    await alice.run("privacy export")
    assert await traces(stage, alice.id) == []


async def test_a_failure_half_way_says_so_and_the_button_finishes_the_job(stage, alice):
    await alice.run("sheet create", name="Zqhome")
    abroad = visit(alice)
    await abroad.run("sheet create", name="Zqaway")
    question, disown = await alice.run_in_dm("privacy forget"), personal.disown

    def fail_abroad(db, server_id, *users):
        if server_id == abroad.channel.guild.id:
            raise StorageError("The disk is full.")
        disown(db, server_id, *users)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(personal, "disown", fail_abroad)
        assert_refused(await alice.tap(question, "Forget me"), "before I had erased everything")
    assert "Zqaway" in (await abroad.run("sheet list")).text
    await alice.tap(question, "Forget me")
    assert await traces(stage, "Zq", alice.id) == []


async def test_an_altered_server_makes_no_row(stage, alice):
    question = await alice.run_in_dm("privacy forget")
    now = int(stage.env.now().timestamp())
    async with nothing_changes(stage):
        await alice.use(question, Forget(alice.id, 12345, now).custom_id)


@pytest.mark.databases("sqlite")
async def test_nothing_lingers_in_sqlites_files(stage, alice, bob):
    """Rows that grow move between pages, and leave copies that secure_delete alone would miss."""
    await alice.run("sheet create", name="Zqastrid")
    await bob.run("sheet create", name="Birger")

    def churn(table):
        chance, ids = random.Random(1), []
        for _ in range(3000):
            user_id, mark = chance.choice([(alice.id, "Zq"), (bob.id, "kept")])
            state = {"note": "x" * chance.randrange(200) + mark}
            place = {"character_id": None, "channel_id": 1, "user_id": user_id}
            ids.append((records.add(table.db, table.id, "filler", state, **place), mark))
            grown, mark = chance.choice(ids)
            records.save(table.db, table.id, grown, {"note": "x" * chance.randrange(300) + mark})

    await stage.client.tables.change(stage.server.id, Asker(), churn)
    assert on_disk(stage, "Zq", alice.id) == ["Zq", alice.id]
    await forget(alice)
    assert on_disk(stage, "Zq", alice.id, "kept") == ["kept"]


async def test_their_words_go_from_a_form_that_someone_else_has_open(stage, gm, alice, bob):
    await alice.run("sheet create", name="Astrid")
    await bob.run("sheet create", name="Birger")
    await alice.run("note set", title="Shame", text="The fire", secret=True)
    await alice.run("note set", title="Clue", text="Wet footprints", table=True)
    await bob.run("note set", title="Pride", text="A medal")
    await gm.run("note set", title="Shame", character="Astrid")
    await gm.run("note set", title="Clue", table=True)
    await gm.run("note set", title="Pride", character="Birger")

    await forget(alice)

    assert await traces(stage, "The fire", "footprints") == []
    assert any(row.startswith("('forms'") for row in await traces(stage, "A medal"))
