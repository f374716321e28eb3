"""Rolls and boosts through the real bot."""

from tests.bot.cogs.d10.reading import exported, rolls_logged
from tests.support.checks import assert_refused, logged, nothing_changes

REWARD = "GM: boost for description"


async def test_the_games_own_example_gives_22(stage, gunter, dice):
    dice.script(4, 10, 5, 3, 7)
    roll = await gunter.run("d10 roll", skill="einhaender", target=20, note="Auf ihn!")
    assert not roll.private
    assert "Auf ihn!\nGunter · Einhänder: 22\nSuccess, +2 against 20" in roll.text
    assert "~~4~~ · **10+7** · **5** · ~~3~~" in roll.markdown
    assert "Rolls Einhänder 4, keeps Nahkampf 2" in roll.text
    [event] = await rolls_logged(stage)
    contract = {"keep": 2, "dice": [[4], [10, 7], [5], [3]], "total": 22, "botch": False}
    assert event.items() >= contract.items()


async def test_a_pool_needs_no_sheet_and_follows_the_tables_explosions(gm, bob, dice):
    dice.script(4, 10, 5, 3, 2)
    assert "Roll 4, keep 2: 17" in (await bob.run("d10 pool", dice=4, keep=2)).text
    await gm.run("table settings", explosions="extra-die")
    dice.script(4, 10, 5, 3, 2)
    roll = await bob.run("d10 pool", dice=4, keep=2, target=20)
    assert "Roll 4, keep 2: 19\nMissed, −1 against 20" in roll.text
    assert "**4** · **10**+~~2~~ · **5** · ~~3~~" in roll.markdown
    assert "a miss need not be failure" in roll.text


async def test_a_botch_is_told_beside_a_total_that_stands(bob, dice):
    dice.script(1, 1, 7)
    roll = await bob.run("d10 pool", dice=3, keep=2, target=8)
    assert ": 8\nSuccess, ±0 against 8\nBotch!" in roll.text


async def test_both_attempts_are_shown_with_where_the_edge_came_from(stage, gunter, dice):
    await gunter.run("d10 stunt", name="Finte")
    await gunter.run("d10 status", name="Verängstigt", fits="nahkampf")
    dice.script(1, 1, 1, 9, 2, 2, 3, 4)
    roll = await gunter.run("d10 roll", skill="Einhänder", using="finte", boost=True)
    assert (
        "Einhänder: 7\nWith advantage: 2 · 2 · 3 · 4\nOther attempt (10): 1 · 1 · 1 · 9 · Botch\n"
        "Advantage: Stunt Finte, Boost\nDisadvantage: Verängstigt"
    ) in roll.text
    [event] = await rolls_logged(stage)
    assert event["other"] == {"dice": [[1], [1], [1], [9]], "total": 10, "botch": True}

    waived = await gunter.run("d10 roll", skill="Raufen", waive="verängstigt")
    assert "Waived: Verängstigt" in waived.text
    assert "Other attempt" not in waived.text
    await gunter.run("d10 status", name="verängstigt", remove=True)
    assert "Verängstigt" not in (await gunter.run("d10 roll", skill="Raufen")).text


async def test_two_attacks(stage, gunter, dice):
    dice.script(8, 3, 5, 9)
    both = await gunter.run("d10 attack", skill="Raufen", second=True, target=5)
    assert "Attack 1: 3\nMissed" in both.text
    assert "Attack 2: 5\nSuccess" in both.text
    assert [event["total"] for event in await rolls_logged(stage)] == [3, 5]
    await gunter.run("d10 status", name="Übelkeit")
    async with nothing_changes(stage):
        assert_refused(await gunter.run("d10 attack", skill="Raufen", second=True), "Übelkeit")


async def test_boosts_come_from_first_use_and_help_and_lapse_with_the_session(stage, gunter, bob):
    assert "+1 boost" in (await gunter.run("d10 roll", skill="Raufen")).text
    assert "+1 boost" not in (await gunter.run("d10 roll", skill="Raufen")).text
    await bob.run("sheet create", name="Berta")
    assert "Berta helps Gunter" in (await bob.run("d10 help", ally="gunter")).text
    await stage.restart()
    assert (await exported(gunter))["boosts"] == 2
    await stage.env.advance_time(8 * 3600)
    assert (await exported(gunter))["boosts"] == 0
    assert "+1 boost · Boosts left: 1" in (await gunter.run("d10 roll", skill="Raufen")).text


async def test_the_gm_rewards_a_description_once(stage, gunter, gm):
    roll = await gunter.run("d10 roll", skill="Raufen")
    assert list(roll.buttons) == ["GM"]
    assert_refused(await gunter.tap(roll, "GM"), "Only a GM")
    [behind] = (await gm.tap(roll, "GM")).followups
    reward = behind.buttons[REWARD]["custom_id"]
    assert_refused(await gunter.use(roll, reward), "Only a GM")
    await stage.restart()
    await gm.tap(behind, REWARD)
    assert behind.deleted
    assert "The description earned a boost" in roll.text
    assert not roll.buttons
    async with nothing_changes(stage):
        assert_refused(await gm.use(roll, reward), "has had its boost")
        assert_refused(await gm.use(roll, "d10-reward:999"))
    assert "2 → 5" in (await gm.run("d10 boost", character="Gunter", amount=3)).text
    assert "5 → 4" in (await gm.run("d10 boost", character="Gunter", remove=True)).text


async def test_an_npc_shows_only_dice_and_verdict(stage, ork, gunter, dice):
    await ork.run("d10 status", name="Vergiftet", character="Ork")
    dice.script(5, 4, 6, 6)
    roll = await ork.run("d10 roll", skill="Keule", character="Ork", target=9)
    assert "Ork · Keule: 9\nSuccess" in roll.text
    [terms] = roll.followups
    assert terms.private
    assert "keeps Wucht 17" in terms.text
    assert "Vergiftet" in terms.text
    await ork.tap((await ork.tap(roll, "GM")).followups[0], REWARD)
    assert "Wucht" not in roll.text
    await gunter.run("d10 help", ally="Ork")
    await ork.run("d10 damage", amount=24, character="Ork")
    await ork.run("d10 time", minutes=1)

    public = [seen.text for seen in stage.messages() if "Ork" in seen.text]
    public += [
        str(row.event)
        for row in await logged(stage)
        if row.character_name == "Ork" and row.audience != "gm"
    ]
    assert len(public) == 3
    for secret in ("17", "23", "Wucht", "Vergiftet", "boosts", "Boosts"):
        assert secret not in str(public)
    assert await gunter.suggestions("d10 roll", "skill", character="Ork") == []


async def test_refusals_name_the_cause_and_change_nothing(stage, gunter, bob):
    await gunter.run("d10 roll", skill="Raufen", boost=True)
    await gunter.run("d10 set", values="Geist 0, Lesen 1 (Geist)")
    async with nothing_changes(stage):
        for command, options, cause in [
            ("roll", {"skill": "Einhändr"}, "Did you mean Einhänder"),
            ("roll", {"skill": "Raufen", "boost": True}, "no boost"),
            ("roll", {"skill": "Einhänder", "advantages": -1}, "cannot be -1"),
            ("roll", {"skill": "Einhänder", "target": 501}, "0 to 500"),
            ("roll", {"skill": "Einhänder", "using": "Finte"}, "Stunts and aspects"),
            ("roll", {"skill": "Einhänder", "waive": "Müde"}, "Statuses"),
            ("roll", {"skill": "Einhänder", "note": "x" * 501}, "500"),
            ("roll", {"skill": "Einhänder", "using": "," * 6000}, "at most 200"),
            ("roll", {"skill": "Lesen"}, "would keep no dice"),
            ("pool", {"dice": 31, "keep": 2}, "to 30"),
            ("pool", {"dice": -1, "keep": 2}, "cannot be -1"),
            ("pool", {"dice": 4, "keep": 0}, "1 to 30"),
            ("help", {"ally": "Gunter"}, "own helper"),
            ("boost", {}, "Only a GM"),
        ]:
            assert_refused(await gunter.run(f"d10 {command}", **options), cause)
        assert_refused(await bob.run("d10 roll", skill="Raufen", character="Gunter"), "not your")


async def test_options_autocomplete_from_the_sheet(gunter):
    await gunter.run("d10 set", values="Stunt: Finte, Aspekt: Söldner")
    suggest = gunter.suggestions
    assert await suggest("d10 roll", "skill", "hand") == ["Einhänder"]
    assert await suggest("d10 roll", "using", "finte, ") == ["Finte, Söldner"]
    assert await suggest("d10 skill", "attribute") == ["Nahkampf", "Konstitution"]
    assert await suggest("d10 status", "name") == ["Frightened", "Nauseous", "Disoriented"]
    assert await suggest("d10 status", "fits", "Raufen, ko") == ["Raufen, Konstitution"]


async def test_a_new_game_session_takes_the_boosts_and_renews_first_use(gunter, gm):
    await gm.run("session start")
    await gunter.run("d10 roll", skill="Raufen")
    await gunter.run("d10 roll", skill="Einhänder")
    await gm.tap(await gm.run("session end"), "End it")
    assert (await exported(gunter))["boosts"] == 0
    assert "+1 boost · Boosts left: 1" in (await gunter.run("d10 roll", skill="Raufen")).text


async def test_a_player_can_undo_an_edit_past_a_first_use_but_not_past_a_spent_boost(gunter):
    await gunter.run("d10 skill", name="Raufen", value=9, attribute="Nahkampf")
    await gunter.run("d10 roll", skill="Raufen")
    await gunter.tap(await gunter.run("undo"), "Undo for Gunter")
    sheet = await exported(gunter)
    assert (sheet["skills"]["Raufen"]["value"], sheet["boosts"]) == (1, 1)

    await gunter.run("d10 roll", skill="Raufen", boost=True)
    assert_refused(await gunter.run("undo"), "only a GM")


async def test_a_pool_names_who_rolled_it(alice):
    roll = await alice.run("d10 pool", dice=4, keep=2)
    assert f"<@{alice.id}>" in roll.text
    assert not roll.pinged


async def test_the_log_says_that_a_first_use_boost_was_spent_at_once(gunter):
    await gunter.run("d10 roll", skill="Raufen", boost=True)
    log = (await gunter.run("log show")).text
    assert "Gunter earns a boost for a skill's first use, and spends it on that roll." in log
