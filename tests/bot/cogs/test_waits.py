"""What is unfinished is marked, waited for, and settled when something ends."""

import pytest

from tests.bot.cogs.d10.conftest import GUNTER
from tests.bot.cogs.d10.reading import exported as d10_sheet
from tests.support import logbook
from tests.support.checks import assert_refused, is_refusal, logged, nothing_changes
from tests.support.conflicts import insist
from tests.support.fights import board, deal, instruct
from tests.support.live import untrue
from tests.support.vaesen import create, exported, take

HOUR = 3600
SETTLE, CALL_OFF, LEAVE = (
    "Settle and go on",
    "Call off attacks and go on",
    "Leave it open and go on",
)
ENDINGS = ["fight end", "gm rest", "session end"]


@pytest.fixture
async def astrid(alice):
    """She dodges with 2 dice, and parries with 3."""
    return await create(alice, "Astrid", "Physique 2, Logic 2, Empathy 2, Close Combat 1")


@pytest.fixture
async def thug(gm):
    await gm.run("gm cast", lines="Thug: Physique 2, Toughness 2")


@pytest.fixture
async def fight(stage, astrid, thug, gm, dice):
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Thug, Astrid")
    await instruct(gm)


async def punched(gm, dice, *faces):
    dice.script(*faces or (6, 1))
    return await gm.run("roll", skill="force", character="Thug", at="Astrid")


async def conditions(gm, name="Astrid"):
    return (await exported(gm, character=name))["conditions"]


def last(answer):
    return [answer, *answer.followups][-1]


@pytest.mark.parametrize("ending", ENDINGS)
async def test_an_attack_that_is_called_off_hurts_nobody(stage, fight, astrid, gm, dice, ending):
    attack = await punched(gm, dice)
    old = attack.snapshot()
    async with nothing_changes(stage):
        asked = await gm.run(ending)
    assert "Astrid: answer the attack" in asked.text
    told = (await gm.tap(asked, CALL_OFF)).followups[0]

    assert "The attack between Astrid and Thug is called off" in told.text
    assert "never lands" in attack.text
    async with nothing_changes(stage):
        for label in "Take it", "Dodge":
            assert_refused(await astrid.tap(old, label), "That is over")
    assert await untrue(stage, [gm.id]) == []


async def test_a_settled_attack_is_parried_struck_and_placed(stage, fight, astrid, gm, dice):
    attack = await punched(gm, dice, 6, 6)
    asked = await gm.run("fight end")
    dice.script(1, 1, 1)
    [told] = (await gm.tap(asked, SETTLE)).followups

    assert "Parry · 0 successes" in attack.text
    assert ("Exhausted" in told.text, "The fight ends" in told.text) == (True, True)
    assert await conditions(gm) == ["exhausted", "battered"]
    assert attack.buttons == {}


async def test_a_question_is_asked_anew_when_more_is_open(stage, fight, gm, dice):
    asked = await gm.run("fight end")
    await punched(gm, dice)
    async with nothing_changes(stage):
        assert_refused(await gm.tap(asked, "End the fight"), "Astrid: answer the attack")


async def test_a_thug_who_has_dropped_lands_no_blow_until_that_is_undone(
    stage, fight, astrid, gm, dice
):
    attack = await punched(gm, dice)
    old = attack.snapshot()
    await gm.run("gm harm", character="Thug", amount=2)
    assert_refused(await astrid.tap(old, "Take it"), "Thug has dropped")
    assert "⏳" not in board(stage).text

    await gm.run("undo", character="Thug")
    assert "Take it" in attack.buttons
    assert "⏳ answer the attack" in board(stage).text


async def test_breaking_to_push_an_attack_still_lands_it(astrid, thug, gm, dice):
    await take(astrid, "exhausted", "battered", "wounded")
    await gm.run("roll", skill="force", character="Thug")
    dice.script(1)
    attack = await astrid.run("roll", skill="force", at="Thug")
    dice.script(6, 1, 1)
    attack = last(await astrid.tap(attack, "Push: Broken"))
    await gm.tap(attack, "Take it")
    assert "1 harm" in attack.text


async def test_last_evenings_attack_push_and_picker_are_over(stage, astrid, thug, gm, dice):
    attack = (await punched(gm, dice)).snapshot()
    dice.script(1, 1)
    roll = (await astrid.run("roll", skill="logic")).snapshot()
    aim = await astrid.use(roll, "v-aim:1")
    call = await gm.run("gm call", skill="logic", who="Astrid")
    await stage.env.advance_time(9 * HOUR)
    async with nothing_changes(stage):
        for old, label in (attack, "Take it"), (roll, "Push: Angry"), (aim, "Thug"):
            assert_refused(last(await astrid.tap(old, label)), "That is over")
    assert "Astrid · Logic" in last(await astrid.tap(call, "Roll")).text


async def test_a_fight_by_post_keeps_its_attack_open(stage, fight, astrid, gm, dice):
    attack = await punched(gm, dice)
    await stage.restart()
    await stage.env.advance_time(30 * HOUR)
    await astrid.tap(attack, "Take it")
    assert "Take: Wounded" in attack.buttons


async def test_next_asks_a_gm_about_a_blow_and_the_board_marks_it(stage, fight, astrid, gm, dice):
    attack = await punched(gm, dice)
    assert "Astrid (⏳ answer the attack)" in board(stage).text
    await gm.tap(await gm.tap(board(stage), "Next"), LEAVE)
    assert "Now: Astrid" in board(stage).text
    assert "⏳ answer the attack" in board(stage).text
    await astrid.tap(attack, "Take it")
    assert "⏳ choose conditions" in board(stage).text
    await astrid.tap(attack, "Take: Wounded")
    assert "⏳" not in board(stage).text


async def test_next_lands_the_blow_and_leaves_the_player_her_conditions(
    stage, fight, astrid, gm, dice
):
    await punched(gm, dice)
    asked = await gm.tap(board(stage), "Next")
    dice.script(1, 1, 1)
    _, attack, shown = (await gm.tap(asked, SETTLE)).followups
    assert attack.pinged == shown.pinged == [astrid.id]
    assert "Take: Wounded" in attack.buttons


async def test_a_player_settles_only_her_own_part(stage, fight, astrid, gm, dice):
    await gm.tap(board(stage), "Next")
    dice.script(6, 6)
    attack = await astrid.run("roll", skill="force", at="Thug")
    assert not is_refusal(await astrid.tap(board(stage), "Next"))
    assert "Thug (⏳ answer the attack" in board(stage).text
    attack = last(await gm.tap(attack, "Take it"))
    await gm.tap(await gm.tap(board(stage), "Next"), LEAVE)
    await astrid.tap(await astrid.tap(board(stage), "Next"), SETTLE)
    assert "2 harm" in attack.text


async def test_a_secret_cost_is_not_on_the_board(stage, fight, astrid, gm, dice):
    dice.script(1, 1)
    await astrid.run("roll", skill="force", risk="condition", visibility="gm")
    assert "⏳" not in board(stage).text
    await gm.tap(await gm.run("fight end"), SETTLE)
    assert await conditions(gm) == ["exhausted"]


async def test_terror_outlasts_the_fight(stage, fight, astrid, gm, dice):
    call = await gm.run("gm fear", value=1, who="Astrid")
    dice.script(1, 1, 4)
    roll = last(await astrid.tap(call, "Logic"))
    await gm.tap(await gm.run("fight end"), SETTLE)
    assert "Angry" in roll.text
    await gm.run("fight start", npcs="Astrid")
    assert "4 rounds" in board(stage).text


async def test_a_day_of_care_heals_harm_that_waited(astrid, bob, gm, dice):
    await create(bob, "Birger", "Precision 1")
    await gm.run("gm harm", character="Astrid", amount=2)
    asked = await bob.run("vaesen care", patient="Astrid", day=True)
    assert "Astrid: choose conditions" in asked.text
    dice.script(6)
    await bob.tap(asked, SETTLE)
    assert await conditions(gm) == []
    assert not is_refusal(await astrid.run("roll", skill="force"))


async def test_no_push_is_offered_where_it_can_gain_nothing(stage, astrid, bob, thug, gm, dice):
    async def refuses(roll, reason):
        assert not [label for label in (*roll.buttons, *roll.menus) if "Push" in label]
        async with nothing_changes(stage):
            assert_refused(await astrid.run("push"), reason)

    call = await gm.run("gm fear", value=1, who="Astrid", companions=0)
    dice.script(6, 1)
    await refuses(last(await astrid.tap(call, "Logic")), "is passed")

    await create(bob, "Birger", "Physique 1")
    await gm.run("gm broken", character="Birger", kind="mental")
    dice.script(1, 1)
    care = await astrid.run("vaesen care", patient="Birger")
    assert "Push: Angry" in care.buttons
    await gm.run("gm heal", character="Birger")
    await refuses(care, "nothing left to heal")

    await gm.run("roll", skill="force", character="Thug")
    dice.script(1, 1)
    miss = await astrid.run("roll", skill="force", at="Thug")
    await gm.run("gm harm", character="Thug", amount=2)
    await refuses(miss, "already down")


async def test_a_dodge_that_falls_far_short_is_waited_for(astrid, thug, gm, dice):
    attack = await punched(gm, dice, 6, 6)
    dice.script(1, 1)
    await astrid.tap(attack, "Dodge")
    assert "Strike" not in attack.buttons
    dice.script(6, 6)
    await astrid.pick(attack, "Push (Astrid)", "Push: Exhausted")
    assert "Dodged" in attack.text


async def test_whoever_joins_with_the_lowest_card_has_the_turn(astrid, bob, thug, gm, dice):
    await create(bob, "Birger", "Physique 1")
    deal(dice, 5, 2, 9)
    shown = await gm.run("fight start", npcs="Thug")
    await astrid.tap(shown, "Join")
    assert (f"Now: Astrid <@{astrid.id}>" in shown.text, "Thug" in shown.buttons) == (True, True)
    assert (await bob.tap(shown, "Join")).followups == []


@pytest.mark.parametrize("command", ["gm call", "d10 call"])
async def test_a_calls_deadline_reminds_the_missing_once(stage, astrid, bob, gm, command):
    await create(bob, "Birger", "Physique 1")
    if command == "d10 call":
        for person, name in (astrid, "Anna"), (bob, "Bert"):
            await person.run("sheet create", name=name)
            await person.run("d10 set", values="Speed 2, Force 2 (Speed)")
    who = "Anna, Bert" if command == "d10 call" else "Astrid, Birger"
    call = await gm.run(command, skill="Force", who=who, deadline="2h")
    await astrid.tap(call, "Roll")
    await stage.restart()
    before = len(stage.messages())
    await stage.env.advance_time(HOUR + 1)
    await stage.env.advance_time(HOUR)
    reminder, overdue = stage.messages()[before:]
    assert (list(reminder.pinged), "still needs a roll" in reminder.text) == ([bob.id], True)
    assert list(overdue.pinged) == [gm.id]


async def test_an_ending_closes_a_call_and_stops_its_clock(stage, astrid, gm):
    call = await gm.run("gm call", skill="force", who="Astrid", deadline="2h")
    await gm.tap(await gm.run("session end"), SETTLE)
    before = len(stage.messages())
    await stage.env.advance_time(3 * HOUR)
    assert (call.buttons, len(stage.messages())) == ({}, before)


async def test_ending_a_lapsed_game_session_settles_within_it(stage, astrid, gm):
    await gm.run("gm harm", character="Astrid", amount=1)
    await stage.env.advance_time(12 * HOUR)
    await gm.tap(await gm.run("session end"), SETTLE)
    assert await conditions(gm) == ["exhausted"]
    assert len({entry.session_id for entry in await logged(stage)}) == 1


async def test_an_ending_leaves_other_channels_alone(stage, fight, astrid, gm, dice):
    elsewhere = stage.server.create_text_channel("cellar")
    attack = await punched(gm.at(elsewhere), dice)
    await insist(gm, "fight end")
    await gm.run("session end")
    await astrid.tap(attack, "Take it")
    assert "Take: Wounded" in attack.buttons


@pytest.fixture
async def d10_hit(gm, alice, dice):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values=GUNTER)
    await gm.run("sheet create", name="Ork", npc=True)
    await gm.run("d10 set", values="Wucht 2, Konstitution 4, Leben 50", character="Ork")
    await gm.run("fight start", npcs="Gunter, Ork")
    attack = await alice.run("d10 attack", skill="Raufen", at="Ork")
    return last(await gm.tap(attack, "Take it"))


async def test_a_d10_hit_is_marked_and_called_off(stage, d10_hit, gm, alice):
    assert "⏳ enter the damage" in board(stage).text
    form, asked = await alice.tap(d10_hit, "Damage"), await gm.run("fight end")
    assert list(asked.buttons) == [SETTLE, CALL_OFF, "Cancel"]
    told = await gm.tap(asked, SETTLE)  # He has yet to give any damage that could be repeated.
    assert "called off" in told.text
    assert_refused(last(await alice.submit(form, damage="5")), "That is over")
    assert (await d10_sheet(gm, character="Ork"))["life"] == 50
    assert await untrue(stage, [gm.id]) == []


async def test_an_undone_hit_is_undone_in_the_log_and_the_recap(stage, d10_hit, gm, alice):
    async def is_undone():
        [hit] = (each for each in await logbook.events(alice) if each["type"] == "d10.strike")
        return hit["undone"]

    await alice.submit(await alice.tap(d10_hit, "Damage"), damage="50")
    await gm.run("undo", character="Ork")
    assert await is_undone()
    await gm.run("redo")
    assert not await is_undone()
    await gm.run("undo", character="Ork")
    recap = last(await gm.tap(await gm.tap(await gm.run("session end"), "End it"), CALL_OFF))
    assert "50 damage" not in recap.text


async def test_undoing_conditions_that_waited_undoes_their_blow(stage, astrid, thug, gm, dice):
    attack = await punched(gm, dice)
    await astrid.tap(attack, "Take it")
    await astrid.tap(attack, "Take: Wounded")
    await gm.run("undo", character="Astrid")
    undone = [entry.type for entry in await logged(stage) if entry.undone]
    assert undone == ["vaesen.strike", "vaesen.harm-waits", "vaesen.harm"]


async def test_an_undone_change_to_a_tables_counter_is_told_and_marked(gm):
    await gm.run("counter set", name="Doom", value=2, table=True)
    await gm.run("counter add", name="Doom", amount=3)
    assert "2 → 5" in (await gm.run("undo")).text
    counted = [each for each in await logbook.events(gm) if each["type"] == "counter.set"]
    assert [each["undone"] for each in counted] == [False, True]


async def test_the_oldest_attack_lands_first(stage, fight, astrid, gm, dice):
    await take(astrid, "exhausted", "battered", "wounded")
    await astrid.run("vaesen set", values="Force 4")
    dice.script(6, 6, 6)
    await astrid.run("roll", skill="force", at="Thug")
    await punched(gm, dice)
    asked = await gm.run("fight end")
    dice.script(1, 1)
    told = last(await gm.tap(asked, SETTLE))

    assert "Thug drops" in told.text
    assert not (await exported(gm, character="Astrid"))["broken"]


async def test_a_critical_injury_that_settling_gave_is_told(fight, astrid, gm, dice):
    await take(astrid, "exhausted", "battered", "wounded")
    await punched(gm, dice)
    asked = await gm.run("fight end")
    assert "Astrid: answer the attack · Thug" in asked.text
    dice.script(1, 6, 5)
    told = last(await gm.tap(asked, SETTLE))

    [injury] = (await exported(gm, character="Astrid"))["injuries"]
    assert injury["name"] in told.text


async def test_healing_a_thug_turns_later_does_not_bring_back_his_attack(stage, fight, gm, dice):
    attack = await punched(gm, dice)
    await gm.run("gm harm", character="Thug", amount=2)
    await gm.tap(board(stage), "Next")
    await gm.run("gm heal", character="Thug")

    assert "Take it" not in attack.buttons
    assert "⏳" not in board(stage).text


async def test_care_for_an_attacker_leaves_the_victim_their_choice(astrid, bob, gm, dice):
    await create(bob, "Birger", "Physique 2, Precision 2")
    await create(gm, "Cilla", "Precision 2")
    dice.script(6, 1)
    attack = await astrid.run("roll", skill="force", at="Birger")
    await bob.tap(attack, "Take it")
    await take(astrid, "exhausted")

    assert not is_refusal(await gm.run("vaesen care", patient="Astrid", day=True))
    assert await conditions(gm, "Birger") == []
    assert "Take: Wounded" in attack.buttons


async def test_a_rest_with_nothing_to_heal_still_ends_attacks_and_pushes(fight, astrid, gm, dice):
    dice.script(1, 1)
    roll = (await astrid.run("roll", skill="logic")).snapshot()
    await gm.run("gm rest")
    assert_refused(await astrid.tap(roll, "Push: Angry"), "That is over")

    attack = await punched(gm, dice)
    asked = await gm.run("gm rest")
    dice.script(6, 6, 6)
    assert "The party rests" in last(await gm.tap(asked, SETTLE)).text
    assert "Take it" not in attack.buttons


async def test_a_short_rest_asks_before_it_chooses_conditions(stage, astrid, gm):
    await gm.run("gm harm", character="Astrid", amount=2)
    async with nothing_changes(stage):
        assert_refused(await gm.run("gm rest", conditions=1), "Astrid: choose conditions")


async def test_an_ending_asks_about_a_call_to_anyone_that_has_a_deadline(fight, gm):
    await gm.run("gm call", skill="logic", deadline="2d")
    assert_refused(await gm.run("fight end"), "roll for the call")


async def test_only_a_gm_calls_off_an_attack_with_a_rest(stage, d10_hit, alice, gm):
    async with nothing_changes(stage):
        refused = await alice.run("d10 rest")
    assert_refused(refused, "An attack is still open")
    assert (refused.buttons, "Ork" in refused.text) == ({}, False)

    done = await gm.tap(await gm.run("d10 rest", character="Gunter"), CALL_OFF)
    assert "is called off" in done.followups[0].text


async def test_a_player_is_not_shown_what_waits_in_another_channel(stage, astrid, gm):
    await take(astrid, "angry")
    await gm.at(logbook.hidden_channel(stage, gm)).run("gm harm", character="Astrid", amount=1)
    await create(astrid, "Cilla", "Precision 2")
    asked = await astrid.run("vaesen care", patient="Astrid", day=True)
    assert_refused(asked, "⏳ +1")
    assert "choose conditions" not in asked.text


async def test_a_day_of_care_tells_the_conditions_that_it_settled(astrid, bob, gm):
    await create(bob, "Birger", "Precision 2")
    await gm.run("gm harm", character="Astrid", amount=1)
    asked = await bob.run("vaesen care", patient="Astrid", day=True)
    told, roll = (await bob.tap(asked, SETTLE)).followups
    assert ("Exhausted" in told.text, "Medicine" in roll.text) == (True, True)


async def test_harm_for_someone_who_is_deleted_leaves_no_empty_message(stage, gm, alice):
    await create(alice, "Ebba", "Physique 2")
    harm = await gm.run("gm harm", character="Ebba", amount=1)
    await gm.run("sheet delete", character="Ebba")
    assert harm.message.id not in [each.message.id for each in stage.messages()]
