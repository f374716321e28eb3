"""/oppose."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import OUTS, events, exported, for_them, take, take_out


async def duel(astrid, birger, dice, *faces):
    contest = await astrid.run("oppose", skill="manipulation", opponent="Birger")
    dice.script(*faces)
    await birger.tap(contest, "Roll")
    return contest


async def test_a_bare_pool_and_the_margin(stage, astrid, dice):
    dice.script(6, 6, 6, 6, 1, 1, 1)
    contest = await astrid.run("oppose", skill="stealth", opponent="4")

    assert "Astrid wins 3–1\n1 extra" in contest.text
    assert not contest.buttons
    rolls = await events(stage, "vaesen.roll")
    assert [(roll.character_name, roll.event["successes"]) for roll in rolls] == [
        ("Astrid", 3),
        (None, 1),
    ]
    (result,) = await events(stage, "vaesen.oppose")
    assert result.event == {"opponent": None, "successes": 3, "opposing_successes": 1}


async def test_a_tie_with_an_npc_gives_the_gm_the_outs(astrid, met_troll, gm, dice):
    dice.script(*[1] * 5)
    contest = await astrid.run("oppose", skill="stealth", opponent="Troll")
    assert "Troll · Vigilance\n0 successes\nTied 0–0" in contest.text
    assert "Chance that a push takes the lead: 42.1%" in contest.text
    assert_refused(await astrid.tap(contest, "View"), "secret")
    assert "Logic 1 + Vigilance 1" in (await gm.tap(contest, "View")).text

    await astrid.tap(contest, "Stand")
    assert "Neither success nor failure" in contest.text
    assert list(contest.buttons) == ["View"]
    await take_out(gm, contest, "Condition")
    await astrid.tap(contest, "Take: Frightened")
    assert (await exported(astrid))["conditions"] == ["frightened"]


async def test_a_losing_player_may_push_by_command(astrid, met_troll, dice):
    dice.script(1, 1, 1, 6, 1, 6, 6, 1)
    contest = await astrid.run("oppose", skill="stealth", opponent="Troll")
    assert "Troll leads 1–0" in contest.text
    assert "Astrid wins 2–1" in (await astrid.run("push")).text


async def test_players_who_tie_after_both_push_compromise(stage, astrid, birger, gm, dice):
    contest = await duel(astrid, birger, dice, 1, 1, 1, 1)
    assert not set(OUTS) & set(contest.buttons)
    assert_refused(await astrid.pick(contest, "Push (Birger)", "Push: Angry"), "not your character")

    dice.script(6, 1, 1, 6)
    await astrid.pick(contest, "Push (Astrid)", "Push: Angry")
    assert "Astrid leads 1–0" in contest.text
    assert "takes the lead: 2.8%" in contest.text
    assert not await events(stage, "vaesen.oppose")
    await stage.restart()
    await birger.pick(contest, "Push (Birger)", "Push: Hopeless")

    assert "Tied 1–1\nAgree on a compromise" in contest.text
    assert not contest.buttons
    assert [roll.user_id for roll in await events(stage, "vaesen.roll")] == [astrid.id, birger.id]
    assert len(await events(stage, "vaesen.oppose")) == 1


async def test_extra_successes_wait_for_the_result_which_a_gm_can_bring(astrid, birger, gm, dice):
    await take(astrid, "wounded")
    contest = await duel(astrid, birger, dice, 6, 6, 1, 1)
    undecided = contest.snapshot()
    assert list(contest.menus) == ["Push (Birger)"]
    await for_them(gm, contest, "Stand (Birger)")

    assert "Astrid wins 2–0\n1 extra" in contest.text
    assert_refused(await birger.pick(undecided, "Push (Birger)", "Push: Angry"), "already stands")
    await gm.pick(await gm.tap(contest, "GM (Astrid)"), "GM: heal with an extra success", "Wounded")
    assert (await exported(astrid))["conditions"] == []


@pytest.mark.parametrize(
    ("command", "options"), [("roll", {"skill": "force"}), ("sheet delete", {})]
)
async def test_moving_on_is_standing(astrid, birger, dice, command, options):
    contest = await duel(astrid, birger, dice, 1, 1, 6, 1)
    await birger.run(command, **options)
    await astrid.tap(contest, "Stand (Astrid)")
    assert "Birger wins 1–0" in contest.text


async def test_the_challenged_player_chooses_skill_gear_and_advantage(stage, astrid, birger):
    await birger.run("vaesen item", name="Spectacles", skills="Observation")
    challenge = await astrid.run("oppose", skill="manipulation", opponent="Birger", bonus=1)
    assert challenge.pinged == [birger.id]
    assert not await events(stage, "vaesen.roll")
    assert_refused(await astrid.tap(challenge, "Roll"), "not your character")

    await birger.pick(challenge, "Answer with another skill", "Observation")
    draft = await birger.tap(challenge, "Roll with Advantage")
    await birger.pick(draft, "Talents and gear", "Spectacles")
    challenge = challenge.snapshot()
    (contest,) = (await birger.tap(draft, "Roll with Advantage")).followups
    assert "Manipulation 0 + Bonus 1 = 3 dice" in contest.text
    assert "Observation 0 + Spectacles 1 + Advantage 2 = 5 dice" in contest.text
    assert_refused(await birger.tap(challenge, "Roll"), "answered or cancelled")


async def test_either_side_or_a_gm_cancels_a_challenge(stage, astrid, birger, gm):
    for canceller in astrid, birger, gm:
        challenge = await astrid.run("oppose", skill="force", opponent="Birger", advantage=True)
        waiting = challenge.snapshot()
        assert_refused(await stage.person("Eve").tap(challenge, "Cancel"), "between others")
        await canceller.tap(challenge, "Cancel")
        assert challenge.deleted
        assert_refused(await birger.tap(waiting, "Roll"), "answered or cancelled")


async def test_an_npcs_challenge_does_not_tell_why_it_cannot_go_on(stage, astrid, met_troll, gm):
    challenge = await gm.run("oppose", skill="force", opponent="Astrid", character="Troll")
    await gm.run("gm broken", character="Troll", kind="physical")
    async with nothing_changes(stage):
        refused = await astrid.tap(challenge, "Roll")
    assert_refused(refused, "cannot make that roll")
    assert "Broken" not in refused.text


async def test_a_bad_opponent_is_refused(stage, astrid, birger, met_troll, gm):
    for name in "Birger", "Troll":
        await gm.run("gm broken", character=name, kind="mental")
    async with nothing_changes(stage):
        for options, cause in [
            ({"opponent": "Astrid"}, "both sides"),
            ({"opponent": "0"}, "from 1 to 100"),
            ({"opponent": "101d6"}, "from 1 to 100"),
            ({"opponent": "Birgr"}, "Did you mean Birger?"),
            ({"opponent": "Birger"}, "mentally Broken"),
            ({"opponent": "Troll"}, "cannot oppose you just now"),
            ({"opponent": "Troll", "against_bonus": -3}, "Only a GM"),
        ]:
            assert_refused(await astrid.run("oppose", skill="force", **options), cause)
