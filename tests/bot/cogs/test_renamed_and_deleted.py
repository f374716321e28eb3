"""What the table has been shown stays as it was, and an NPC's new name is the GM's secret."""

import pytest
from discord import PermissionOverwrite

from tests.support.checks import assert_refused, stored_state
from tests.support.fights import board, deal
from tests.support.vaesen import create

OLOF = "Olof, the killer"
D10 = "Nahkampf 1, Raufen 1 (Nahkampf), Konstitution 3, Leben 12"


@pytest.fixture(autouse=True)
async def cast(gm, alice, dice):
    """Astrid and the NPC Stranger play both games, and have one die in Physique."""
    await create(alice, "Astrid", "Physique 1, Precision 1")
    await create(gm, "Stranger", "Physique 1, Precision 1, Toughness 1/1", npc=True)
    await alice.run("d10 set", values=D10)
    await gm.run("d10 set", values=D10, character="Stranger")
    dice.script(1)
    await gm.run("roll", skill="physique", character="Stranger")


async def rename(gm):
    assert (await gm.run("sheet rename", name=OLOF, character="Stranger")).private


async def all_that_is_told(stage, player):
    told = [f"{each!r} {each.pictures}" for each in stage.messages()]
    told += [repr(await player.run(command)) for command in ("log show", "stats", "undo")]
    told += (await player.run("log export", format="json")).files.values()
    told += (await player.run("privacy export")).files.values()
    told += await player.suggestions("roll", "at")
    return str(told)


async def test_old_messages_keep_the_name_even_once_the_new_one_is_out(stage, gm, alice, dice):
    await gm.run("gm call", skill="force", who="Stranger, Astrid")
    await gm.run("d10 call", skill="Raufen", who="Stranger")
    dice.script(6, 1, 1, 6)
    attack = await gm.run("roll", skill="force", at="Astrid", character="Stranger")
    await gm.run("oppose", skill="force", opponent="Astrid", character="Stranger")
    await gm.run("d10 attack", skill="Raufen", at="Astrid", character="Stranger")
    shown = [each.snapshot().text for each in stage.messages()]
    await rename(gm)
    assert "Olof" not in await all_that_is_told(stage, alice)
    assert OLOF in (await gm.run("d10 roll", skill="Raufen", character=OLOF)).text
    assert [each.text for each in stage.messages()[: len(shown)]] == shown
    assert OLOF in await alice.suggestions("roll", "at")
    await stage.restart()
    await alice.tap(attack, "Take it")
    assert "Stranger" in attack.text
    assert "Olof" not in attack.text


async def test_old_messages_keep_the_name_of_an_npc_that_a_player_is_given(stage, gm, bob, dice):
    dice.script(6)
    await gm.run("roll", skill="force", at="Astrid", character="Stranger")
    await gm.run("gm call", skill="force", who="Stranger")
    await gm.run("d10 attack", skill="Raufen", at="Astrid", character="Stranger")
    await rename(gm)
    old = stage.messages()
    assert OLOF in (await gm.run("sheet give", user=bob.member, character=OLOF)).text
    assert OLOF in (await bob.run("oppose", skill="force", opponent="Astrid")).text
    await bob.run("sheet rename", name="Nils")
    assert "Nils" in (await bob.run("d10 attack", skill="Raufen", at="Astrid")).text
    assert sum("Stranger" in each.text for each in old) == 4
    assert not any("Olof" in each.text or "Nils" in each.text for each in old)

    await bob.tap(await bob.run("privacy forget"), "Forget me")
    assert "Nils" not in str(await stored_state(stage))


async def test_a_player_goes_on_with_the_old_name_and_never_learns_the_new(stage, gm, alice, dice):
    await rename(gm)
    assert "Stranger" in await alice.suggestions("roll", "at")
    for guess in OLOF, "killer", "Olaf, the killer":
        refused = await alice.run("roll", skill="force", at=guess)
        assert_refused(refused)
        assert "Olof" not in refused.text.replace(guess, "")
    assert "Stranger" in (await alice.run("vaesen care", patient="Stranger")).text
    await alice.run("d10 help", ally="Stranger")
    contest = await alice.run("d10 attack", skill="Raufen", at="Stranger")
    [contest] = (await gm.tap(contest, "Take it")).followups
    await alice.submit(await alice.tap(contest, "Damage"), damage="13")
    dice.script(6, 1)
    await gm.tap(await alice.run("roll", skill="force", at="Stranger"), "Dodge")
    await gm.run("undo", character=OLOF)
    assert OLOF in (await gm.run("gm harm", amount=1, character=OLOF)).followups[0].text
    await gm.run("session end")
    told = await all_that_is_told(stage, alice)
    assert "Stranger drops" in told
    assert "Olof" not in told


async def test_a_fight_board_keeps_the_name_until_the_npc_acts(stage, gm, alice, dice):
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Astrid, Stranger")
    await rename(gm)
    picker = await alice.tap(await alice.tap(board(stage), "Attack"), "Astrid · Vaesen")
    assert "Stranger" in picker.buttons
    await alice.tap(board(stage), "Next")
    await gm.tap(board(stage), "Next")
    assert "Olof" not in await all_that_is_told(stage, alice)
    await gm.run("roll", skill="physique", character=OLOF)
    assert OLOF in board(stage).text


async def test_a_secret_roll_or_one_elsewhere_gives_no_name_away(stage, gm, alice):
    await rename(gm)
    secret = await gm.run("roll", skill="physique", character=OLOF, visibility="gm")
    assert OLOF in secret.followups[0].text
    backstage = stage.server.create_text_channel("backstage")
    assert OLOF in (await gm.at(backstage).run("roll", skill="physique", character=OLOF)).text
    assert await alice.suggestions("roll", "at") == ["Astrid", "Stranger"]
    assert "Olof" not in (await alice.run("roll", skill="force", at="Stranger")).text


async def test_a_player_can_name_only_what_a_channel_that_they_read_has_shown(stage, gm, alice):
    shut = {stage.server.default_role: PermissionOverwrite(view_channel=False)}
    opened = {gm.member: PermissionOverwrite(view_channel=True)}
    backstage = gm.at(stage.server.create_text_channel("backstage", overwrites=shut | opened))
    inn = stage.server.create_text_channel("inn")
    await rename(gm)
    await create(gm, "Troll", "Physique 1", npc=True)
    for name in OLOF, "Troll":
        await backstage.run("roll", skill="physique", character=name)
    assert_refused(await alice.run("conflict leave", character="Stranger"), "Stranger is not in")
    for guess in "killer", "Troll":
        assert_refused(await alice.run("roll", skill="force", at=guess), guess)
    assert (
        "attacks Stranger" in (await alice.at(inn).run("roll", skill="force", at="Stranger")).text
    )
    assert not (await alice.run("sheet create", name="Troll")).private


async def test_free_dice_are_an_appearance_like_any_roll(gm, alice):
    await rename(gm)
    await gm.run("dice", expression="d6", character=OLOF, private=True)
    assert OLOF not in await alice.suggestions("roll", "at")
    assert OLOF in (await gm.run("dice", expression="d6", character=OLOF)).text
    assert OLOF in (await alice.run("log show")).text


async def test_an_npc_that_nobody_has_met_never_shows_its_old_name(stage, gm, alice):
    await create(gm, OLOF, "Physique 1", npc=True)
    await gm.run("sheet rename", name="Pedlar", character=OLOF)
    assert "Pedlar" in (await gm.run("roll", skill="force", at="Pedlar", character="Astrid")).text
    assert "Olof" not in await all_that_is_told(stage, alice)


async def test_a_player_may_take_a_secret_name_but_not_the_one_in_use(stage, gm, alice, bob):
    await rename(gm)
    assert_refused(await bob.run("sheet create", name="stranger"), "already")
    assert OLOF in (await bob.run("sheet create", name=OLOF)).text
    assert await alice.suggestions("roll", "at") == ["Astrid", OLOF, "Stranger"]


@pytest.mark.parametrize("gone", ["Stranger", "Astrid"])
async def test_what_has_happened_outlasts_a_deleted_character(stage, gm, alice, dice, gone):
    contest = await gm.run("d10 attack", skill="Raufen", at="Astrid", character="Stranger")
    [contest] = (await alice.tap(contest, "Take it")).followups
    await gm.submit(await gm.tap(contest, "Damage"), damage="3")
    call = await gm.run("gm call", skill="force", who="Astrid")
    dice.script(6, 1)
    await alice.tap(call, "Roll")
    await gm.run("roll", skill="force", at="Astrid", character="Stranger")
    shown = [each.snapshot().text for each in stage.messages()]
    await gm.run("sheet delete", character=gone)
    assert [each.text for each in stage.messages()[: len(shown)]] == shown


async def test_a_deleted_attacker_leaves_nothing_to_answer(gm):
    contest = await gm.run("d10 attack", skill="Raufen", at="Astrid", character="Stranger")
    await gm.run("sheet delete", character="Stranger")
    assert "Stranger" in contest.text
    assert "went unanswered" in contest.text
    assert not contest.buttons


@pytest.mark.parametrize(("command", "skill"), [("gm call", "force"), ("d10 call", "Raufen")])
@pytest.mark.parametrize(("chosen", "secret"), [("Stranger", "Olof"), (OLOF, "Stranger")])
async def test_a_call_where_the_npc_is_unseen_asks_for_its_name(
    stage, gm, command, skill, chosen, secret
):
    await rename(gm)
    street = gm.at(stage.server.create_text_channel("street"))
    await street.tap(await street.run(command, skill=skill, who=OLOF), chosen)
    [call] = stage.messages(street.channel)
    assert chosen in call.text
    assert secret not in call.text
