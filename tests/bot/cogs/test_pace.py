"""The pace: a reminder and a default for every wait."""

import pytest
from sqlalchemy import select

from storage import schema
from tests.support.checks import assert_refused, logged, nothing_changes, stored_state
from tests.support.fights import board, deal
from tests.support.live import untrue
from tests.support.logbook import thread
from tests.support.vaesen import create, exported

HOUR = 3600


@pytest.fixture(autouse=True)
async def paced(gm, alice, bob):
    await create(alice, "Astrid", "Physique 2, Logic 2, Empathy 2")
    await create(bob, "Birger", "Physique 2, Logic 2, Empathy 2")
    await gm.run("gm cast", lines="Thug x2: Physique 2, Toughness 2")
    await gm.run("table settings", pace="2h")


async def hours(stage, count):
    await stage.env.advance_time(count * HOUR + 1)


async def conditions(person):
    return (await exported(person))["conditions"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1 dag", "1 day"),
        ("90", "90 minutes"),
        ("OFF ", "off"),
        ("aus", "off"),
        ("av", "off"),
        ("0", "off"),
    ],
)
async def test_it_is_typed_as_a_deadline_or_off(stage, gm, typed, shown):
    assert f"Pace: {shown}" in (await gm.run("table settings", pace=typed)).text
    assert shown in (await gm.run("log show")).text


async def test_a_bad_pace_changes_no_setting(stage, gm):
    async with nothing_changes(stage):
        assert_refused(await gm.run("table settings", pace="slow", pictures=False), "slow", "off")
    assert (await gm.suggestions("table settings", "pace"))[0] == "off"


async def test_harm_reminds_once_and_takes_the_first_free_conditions(stage, gm, alice):
    harm = await gm.run("gm harm", character="Astrid", amount=2)
    await hours(stage, 1)
    reminder = stage.messages()[-1]
    assert (reminder.pinged, "Astrid: choose conditions" in reminder.text) == ([alice.id], True)
    await stage.restart()
    await hours(stage, 1)
    assert (await conditions(alice), harm.buttons) == (["exhausted", "battered"], {})
    assert reminder.deleted
    assert "Time ran out for Astrid (choose conditions)" in stage.messages()[-1].text
    await gm.run("undo", character="Astrid")
    assert await conditions(alice) == []


async def test_whoever_acts_in_time_leaves_no_reminder(stage, gm, alice):
    harm = await gm.run("gm harm", character="Astrid", amount=1)
    await hours(stage, 1)
    await alice.tap(harm, "Take: Wounded")
    await hours(stage, 3)
    assert (stage.messages()[-1].message, await conditions(alice)) == (harm.message, ["wounded"])


async def test_a_secret_cost_is_paid_without_a_word(stage, alice, dice):
    dice.script(1, 1)
    await alice.run("roll", skill="logic", risk="condition", visibility="gm")
    shown = len(stage.messages())
    await hours(stage, 2)
    assert (await conditions(alice), len(stage.messages())) == (["angry"], shown)


async def test_a_call_and_a_challenge_close(stage, gm, alice, bob, dice):
    call = await gm.run("gm call", skill="logic", who="Astrid, Birger")
    dice.script(6, 1)
    await alice.tap(call, "Roll")
    challenge = await alice.run("oppose", skill="force", opponent="Birger")
    await hours(stage, 2)
    assert (call.buttons, challenge.deleted) == ({}, True)
    missed = [row.event["step"] for row in await logged(stage) if row.type == "wait.timeout"]
    assert sorted(missed) == ["vaesen-call", "vaesen-oppose"]
    assert await untrue(stage, [gm.id]) == []


async def test_conflicts_and_questions_take_it_unless_they_name_a_deadline(stage, gm, alice, bob):
    assert "2 hours" in (await alice.run("conflict start", intent="Flee")).text
    players = f"<@{alice.id}> <@{bob.id}>"
    paced = await gm.run("facedown", question="Which way?", players=players)
    longer = await gm.run("facedown", question="And then?", players=players, deadline="1d")
    await hours(stage, 2)
    assert (paced.deleted, longer.deleted) == (True, False)


async def test_a_change_of_pace_reaches_what_is_waiting(stage, gm, alice):
    await gm.run("gm harm", character="Astrid", amount=1)
    await gm.run("table settings", pace="off")
    await hours(stage, 12)
    assert await conditions(alice) == []
    await gm.run("table settings", pace="1h")
    await hours(stage, 1)
    assert await conditions(alice) == ["exhausted"]


async def test_an_attack_outlasts_a_night_and_copies_share_a_reminder(stage, gm, alice, dice):
    await gm.run("table settings", pace="1d")
    deal(dice, 2, 1)
    await gm.run("fight start", npcs="Astrid, Thug")
    await hours(stage, 11)
    dice.script(6, 1, 6, 1)
    volley = await gm.tap(board(stage), "Astrid")
    await hours(stage, 20)
    [reminder] = [seen for seen in stage.messages() if "Time is up" in seen.text]
    assert ("take a turn" in reminder.text, "Dodge" in volley.buttons) == (False, True)
    dice.script(6, 1, 6, 1)
    await hours(stage, 4)
    assert (volley.text.count("Dodged"), board(stage).pinged) == (2, [alice.id])
    assert "Time ran out" not in board(stage).text


async def test_a_fight_pauses_after_two_idle_rounds_and_anyone_in_it_resumes(
    stage, gm, alice, bob, dice
):
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Astrid, Thug")
    await hours(stage, 2)
    assert "Time ran out for Astrid" in board(stage).text
    await hours(stage, 20)
    paused = board(stage).snapshot()
    assert all(part in paused.text for part in ("Round 3", "Now: Astrid", "paused"))
    assert_refused(await bob.tap(paused, "Resume"), "nobody in this fight")
    await alice.tap(paused, "Resume")
    assert_refused(await gm.tap(paused, "Resume"), "not paused")
    await hours(stage, 2)
    assert "Now: Thug 1" in board(stage).text


async def test_an_attack_ends_a_pause_too(stage, gm, alice, dice):
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Astrid, Thug")
    await hours(stage, 12)
    dice.script(1, 1)
    await alice.tap(board(stage), "Thug 1")
    await hours(stage, 2)
    assert all(part in board(stage).text for part in ("Round 4", "The turn passes"))


async def test_terror_outside_a_fight_lasts_for_the_pace(stage, gm, alice, dice):
    dice.script(1, 1, 1, 3)
    [roll] = (await alice.tap(await gm.run("gm fear", value=1), "Logic")).followups
    await alice.tap(roll, "Accept")
    await hours(stage, 1)
    await gm.run("fight start", npcs="Astrid")
    assert "terrified for 3 rounds" in board(stage).text


async def test_a_d10_attack_is_answered_and_one_with_no_known_damage_called_off(
    stage, gm, alice, bob, dice
):
    for person in alice, bob:
        await person.run("d10 set", values="Wucht 1, Dodge 1 (Wucht), Konstitution 2, Leben 9")
    dice.script(8, 2)
    await alice.run("d10 attack", skill="Wucht", at="Birger")
    await hours(stage, 2)
    attack = stage.messages()[-1]
    assert ("Birger · Dodge" in attack.text, attack.pinged) == (True, [alice.id])
    await hours(stage, 2)
    assert (attack.buttons, (await logged(stage))[-1].type) == ({}, "attack.call-off")


async def test_a_pace_longer_than_a_game_session_idles_still_lands_an_attack(
    stage, gm, alice, dice
):
    await gm.run("table settings", pace="1d")
    dice.script(6, 1)
    await gm.run("roll", skill="close combat", character="Thug 1", at="Astrid")
    dice.script(1, 1)
    await hours(stage, 24)
    await hours(stage, 24)
    assert await conditions(alice) == ["exhausted"]
    assert len({row.session_id for row in await logged(stage)}) == 1


async def test_a_pause_outlasts_healing(stage, gm, dice):
    deal(dice, 1, 2, 3)
    await gm.run("fight start", npcs="Astrid, Birger, Thug")
    await gm.run("gm broken", character="Birger", kind="physical")
    await hours(stage, 12)
    await gm.run("gm heal", character="Birger")
    assert "Resume" in board(stage).buttons


async def test_the_attacks_of_a_deleted_thread_are_called_off(stage, gm, alice, dice):
    aside = thread(stage, gm, alice)
    dice.script(6, 1)
    await gm.at(aside).run("roll", skill="close combat", character="Thug 1", at="Astrid")
    await stage.client.get_channel(aside.id).delete()
    await hours(stage, 8)
    assert await conditions(alice) == []
    assert (await logged(stage))[-1].type == "attack.call-off"


async def test_harm_runs_out_anew_for_someone_who_is_brought_back(stage, gm, alice):
    await gm.run("gm harm", character="Astrid", amount=1)
    await alice.run("sheet delete")
    await hours(stage, 3)
    await alice.run("undo", character="Astrid")
    await hours(stage, 2)
    assert await conditions(alice) == ["exhausted"]


async def test_a_longer_pace_revives_no_terror(stage, gm, alice, dice):
    call = await gm.run("gm fear", value=1, who="Astrid")
    await hours(stage, 1)
    assert "Fear still needs a roll" in stage.messages()[-1].text
    dice.script(1, 1, 5)
    await alice.tap(call, "Logic")
    await alice.tap(stage.messages()[-1], "Accept")
    assert "terrified" in stage.messages()[-1].text.lower()
    await hours(stage, 3)
    await gm.run("table settings", pace="1d")
    await gm.run("fight start", npcs="Astrid, Thug")
    assert "terrified" not in board(stage).text


async def test_a_wait_that_an_ending_settles_leaves_no_timer(stage, gm):
    async def timers():
        query = select(schema.posts).where(schema.posts.c.type == "wait-timer")
        return await stage.client.tables.database.read(lambda db: db.execute(query).all())

    await gm.run("gm harm", character="Astrid", amount=1)
    assert len(await timers()) == 1
    question = await gm.run("session end")
    await gm.tap(question, next(iter(question.buttons)))
    assert (await stored_state(stage))["waits"] == []
    assert await timers() == []
