"""Life through the real bot."""

import pytest

from tests.bot.cogs.d10.reading import exported
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.conflicts import insist

MINUTE = "GM: a minute passes"


async def test_the_dying_die_by_the_minute_and_only_a_gm_brings_them_back(stage, gunter, gm):
    hit = await gunter.run("d10 damage", amount=14)
    assert "Life -2/12 · Dying · dead in 5 minutes" in hit.text
    assert "dead in 5 minutes" in (await gm.run("party")).text
    assert "Life -6/12 · Dying · dead in 1 minute" in (await gm.run("d10 time", minutes=4)).text
    assert "Life -7/12 · Dead" in (await insist(gm, "d10 time", minutes=60)).text
    async with nothing_changes(stage):
        for command, options in [
            ("roll", {"skill": "Raufen"}),
            ("damage", {"amount": 1}),
            ("stabilise", {}),
            ("rest", {}),
            ("life", {"maximum": 12, "current": 12}),
            ("set", {"values": "Leben 12/12"}),
        ]:
            assert_refused(await gunter.run(f"d10 {command}", **options), "is dead")
    await gm.run("d10 life", maximum=12, current=1, character="Gunter")
    assert (await exported(gunter)).items() >= {"life": 1, "state": "conscious"}.items()


async def test_the_buttons_of_the_dying_work_once(stage, gunter, gm, bob):
    hit = await gunter.run("d10 damage", amount=12)
    await stage.restart()
    minute, stabilise = (hit.buttons[label]["custom_id"] for label in (MINUTE, "Stabilise"))
    assert "dead in 6 minutes" in (await gm.tap(hit, MINUTE)).text
    assert "dead in 6 minutes" in stage.messages()[-2].text
    async with nothing_changes(stage):
        assert_refused(await gm.use(hit, minute), "moved on to -1")
        assert_refused(await gunter.tap(hit, MINUTE), "Only a GM")
        assert_refused(await bob.tap(hit, "Stabilise"), "not your character")
        assert_refused(await gm.use(hit, "d10-minute:0:0"))
    assert "Life -1/12 · Unconscious · stable" in (await gm.tap(hit, "Stabilise")).text
    assert_refused(await gm.use(hit, stabilise), "not dying")
    assert_refused(await gm.run("d10 time", minutes=5), "Nobody is dying")


async def test_a_player_is_asked_before_what_can_kill(stage, gunter):
    async with nothing_changes(stage):
        typo, fall = (
            await gunter.run("d10 damage", amount=19),
            await gunter.run("d10 fall", metres=40),
        )
    assert_refused(typo, "That kills Gunter, at life -7. Only a GM can take that back.")
    assert_refused(fall, "A fall of 40 m can kill Gunter")
    await gunter.tap(fall, "Yes, go on")
    assert "Gunter falls 40 m" in stage.messages()[-1].text
    async with nothing_changes(stage):
        assert_refused(await gunter.tap(typo, "Yes, go on"), "That kills Gunter")


@pytest.mark.parametrize("by_gm", [False, True])
@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("life", {"maximum": 12, "current": -12}),
        ("set", {"values": "Leben -12/12"}),
        ("set", {"values": "Konstitution 1"}),
        ("attribute", {"name": "Konstitution", "value": 1}),
        ("damage", {"amount": 2}),
    ],
)
async def test_every_way_to_die_asks_first(stage, gunter, gm, by_gm, command, options):
    await gunter.run("d10 damage", amount=17)
    person = gm if by_gm else gunter
    async with nothing_changes(stage):
        asked = await person.run(f"d10 {command}", character="Gunter", **options)
    assert_refused(asked, "That kills Gunter")
    await person.tap(asked, "Yes, go on")
    assert (await exported(gunter))["state"] == "dead"


async def test_time_names_all_whom_it_kills(stage, gunter, ork):
    await gunter.run("d10 damage", amount=18)
    await ork.run("d10 damage", amount=31, character="Ork")
    async with nothing_changes(stage):
        asked = await ork.run("d10 time", minutes=1)
    assert_refused(asked, "One more minute kills Gunter", "Ork")
    await ork.tap(asked, "Yes, go on")
    assert (await exported(ork, character="Ork"))["state"] == "dead"


async def test_a_redo_or_a_file_asks_before_it_kills(stage, gunter, gm):
    await insist(gm, "d10 state", state="dead", character="Gunter")
    (dead,) = (await gunter.run("sheet export")).files.values()
    await gm.run("undo", character="Gunter")
    assert_refused(await gm.run("redo", character="Gunter"), "That kills Gunter")
    clash = await gunter.run("sheet import", file=("gunter.json", dead))
    asked = await gunter.tap(clash, next(iter(clash.buttons)))
    assert_refused(asked, "That kills Gunter")
    assert (await exported(gunter))["state"] == "conscious"
    await gunter.tap(asked, "Yes, go on")
    assert (await exported(gunter))["state"] == "dead"
    assert (
        "Gunter 2"
        in (await gunter.run("sheet import", file=("g.json", dead), name="Gunter 2")).text
    )


async def test_a_killing_blow_asks_without_an_npcs_life_and_its_dice_fall_once(
    stage, gunter, ork, dice
):
    await ork.run("d10 roll", skill="Keule", character="Ork")
    attack = await gunter.run("d10 attack", skill="Raufen", at="Ork")
    [attack] = (await ork.tap(attack, "Take it")).followups
    for amount in "99", "1":
        asked = await gunter.submit(await gunter.tap(attack, "Damage"), damage=amount)
        assert_refused(asked, f"{amount} damage may kill Ork. Only a GM")
    assert (await exported(ork, character="Ork"))["life"] == 23
    dice.script(90, 1)
    for _ in range(2):
        asked = await gunter.submit(await gunter.tap(attack, "Damage"), damage="d100")
        assert_refused(asked, "90 damage may kill Ork.")
    await gunter.tap(asked, "Yes, go on")
    assert "Gunter hits Ork for 90 damage. (1d100: 90)" in attack.text


async def test_time_passes_for_everyone_dying_or_for_one(gunter, ork):
    await gunter.run("d10 damage", amount=12)
    await ork.run("d10 damage", amount=23, character="Ork")
    passed = await ork.run("d10 time", minutes=2)
    assert "Ork" not in passed.text
    assert passed.followups[0].private
    await ork.run("d10 time", minutes=1, character="Ork")
    assert (await exported(gunter))["life"] == -2
    assert (await exported(ork, character="Ork"))["life"] == -3


async def test_the_gm_knocks_out_and_wakes(gunter, gm):
    assert_refused(await gunter.run("d10 state", state="unconscious"), "Only a GM")
    out = await gm.run("d10 state", state="unconscious", character="Gunter")
    assert "Life 12/12 · Unconscious" in out.text
    assert_refused(await gunter.run("d10 roll", skill="Raufen"), "unconscious")
    assert_refused(await gunter.run("d10 help", ally="Gunter"), "unconscious")
    await gm.run("d10 state", state="conscious", character="Gunter")
    assert not (await gunter.run("d10 roll", skill="Raufen")).private


async def test_rule_17_every_change_can_be_undone_and_what_dice_decided_only_by_a_gm(stage, gunter):
    await gunter.run("d10 damage", amount=1)
    await gunter.run("d10 fall", metres=10)
    typed, rolled = (row.undo for row in (await logged(stage))[-2:])
    assert (typed["cause"], rolled["cause"]) == ("edit", "play")


async def test_refusals_name_the_cause_and_change_nothing(stage, gunter, gm, bob):
    await bob.run("sheet create", name="Berta")
    assert_refused(await bob.run("d10 damage", amount=1), "no life yet")
    await bob.run("d10 life", maximum=5)
    async with nothing_changes(stage):
        for person, command, options, cause in [
            (gunter, "damage", {"amount": -3}, "Damage cannot be -3"),
            (gunter, "fall", {"metres": -10}, "cannot be -10"),
            (gunter, "rest", {"hours": -6}, "cannot be -6"),
            (gunter, "rest", {"hours": 5}, "heals nothing"),
            (gunter, "rest", {"doctor": -1.0}, "doctor's modifier"),
            (gunter, "life", {"maximum": 0}, "cannot be 0"),
            (gunter, "life", {"maximum": 12, "current": 13}, "to 12"),
            (gunter, "time", {"minutes": 1}, "Only a GM"),
            (gm, "time", {"minutes": -1}, "cannot be -1"),
            (gm, "state", {"state": "dying", "character": "Gunter"}, "a life of 12"),
            (bob, "damage", {"amount": 5}, "Constitution"),
            (bob, "damage", {"amount": 1, "character": "Gunter"}, "not your"),
        ]:
            assert_refused(await person.run(f"d10 {command}", **options), cause)


async def test_a_fall_that_does_nothing_says_why(gunter):
    assert "falls 9 m unhurt. Each full 10 m" in (await gunter.run("d10 fall", metres=9)).text
