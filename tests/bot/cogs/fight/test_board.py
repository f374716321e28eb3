"""The board, as a table uses it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.demo.stage import NEW_YEAR
from bot.play.sheets import characters
from bot.play.waiting import fights
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.conflicts import insist
from tests.support.fights import at_table, board, deal, more, stored
from tests.support.traces import forget, traces

HOUR = 3600


@pytest.fixture(autouse=True)
async def cast(gm, alice, bob):
    await alice.run("sheet create", name="Astrid")
    await bob.run("sheet create", name="Birger")
    for name in "Thug 1", "Thug 2", "Thug 10", "Nix":
        await gm.run("sheet create", name=name, npc=True)


@pytest.fixture
async def fight(stage, gm, dice):
    deal(dice, 2, 4, 7)
    await gm.run("fight start", npcs="Astrid, Birger, thug")


async def test_a_fight_starts_in_one_command_and_players_join_by_a_tap(stage, gm, alice, dice):
    deal(dice, 9, 5)
    first = await gm.run("fight start", npcs="Thug, nix")
    assert "▶ 5 Thug 1, Thug 2, Thug 10\n○ 9 Nix" in first.text
    deal(dice, 3)
    await alice.tap(first, "Join")
    assert "▶ 3 Astrid" in board(stage).text
    assert_refused(await alice.tap(first, "Join"), "Astrid is in the fight already")
    assert_refused(await gm.tap(first, "Join"), "Add")
    assert_refused(await gm.run("fight start"), "has a fight already")


async def test_next_pings_and_moves_the_board_down_across_a_restart(stage, gm, alice, bob, fight):
    first = board(stage)
    assert first.pinged == [alice.id]
    await stage.restart()
    await alice.tap(first, "Next")
    assert first.deleted
    assert board(stage).pinged == [bob.id]
    await bob.tap(board(stage), "Next")
    assert board(stage).pinged == [gm.id]
    await gm.tap(board(stage), "Next")
    assert all(part in stage.messages()[-1].text for part in ("Round 2", "Now: Astrid"))

    shown = await bob.run("fight show")
    assert (board(stage).message, shown.pinged) == (shown.message, [])


async def test_a_late_or_double_next_does_nothing(stage, gm, alice, fight):
    first = board(stage).snapshot()
    async with stage.all_at_once():
        for person in alice, gm, gm:
            await person.tap(first, "Next")
    assert "Now: Birger" in board(stage).text
    async with nothing_changes(stage):
        late = await gm.tap(first, "Next")
    assert_refused([late, *late.followups][-1], "already over")


async def test_only_its_player_or_a_gm_ends_a_turn(stage, gm, bob, fight):
    assert_refused(await bob.tap(board(stage), "Next"), "belongs to Astrid")
    await gm.tap(board(stage), "Next")
    assert "A GM ended the turn for Astrid" in board(stage).text


async def test_players_swap_among_themselves_and_a_gm_swaps_anyone(stage, gm, alice, bob, fight):
    menu = await more(alice, "Swap")
    assert list(menu.choices("Pick a character")) == ["Birger"]
    await alice.pick(menu, "Pick a character", "Birger")
    assert "▶ 2 Birger\n○ 4 Astrid" in board(stage).text
    assert board(stage).pinged == [bob.id]

    menu = await more(gm, "Swap")
    await gm.pick(menu, "Pick a character", "Thug 2")
    await gm.pick(menu, "Pick a character", "Astrid")
    assert "○ 4 Thug 1, Thug 2, Thug 10\n○ 7 Astrid" in board(stage).text
    assert stage.messages()[-1].text == "Thug 2 swaps cards with Astrid."


async def test_fleeing_passes_the_turn_on(stage, alice, bob, fight):
    menu = await more(alice, "Flee")
    again = menu.snapshot()
    await alice.pick(menu, "Pick a character", "Astrid")
    assert "Astrid" not in board(stage).text
    assert board(stage).pinged == [bob.id]
    assert_refused(await alice.pick(again, "Pick a character", "Astrid"), "no longer in the fight")


async def test_the_gm_adds_by_pick_or_by_name_and_a_typo_loses_nothing(stage, gm, dice):
    await gm.run("fight start", npcs="Thug 2")
    form = await more(gm, "Add")
    refused = await gm.submit(form, picked=["Thug"], names="Nixe")
    assert_refused(refused, "Did you mean Nix")
    await gm.submit(await gm.tap(refused, "Try again"), picked=["Thug"], names="Nix")
    assert "Thug 1, Thug 10" in board(stage).text
    [fight] = await stored(stage)
    assert sorted(len(card.holders) for card in fight.cards) == [1, 1, 2]


async def test_names_are_suggested_to_the_gm_alone(gm, alice):
    assert await gm.suggestions("fight start", "npcs", "Nix, th") == ["Nix, Thug"]
    assert await alice.suggestions("fight start", "npcs") == []


async def test_a_player_with_two_characters_picks_the_second(stage, gm, alice):
    await alice.run("sheet create", name="Sigrid")
    await gm.run("fight start")
    await alice.tap(board(stage), "Join")
    assert "Astrid" not in board(stage).text
    await alice.pick(await alice.tap(board(stage), "Join"), "Pick a character", "Astrid")
    assert "Astrid" in board(stage).text


async def test_the_deleted_hold_nobody_up_and_undo_brings_them_back(stage, alice, bob, fight):
    await alice.run("sheet delete")
    assert "nobody's turn" in board(stage).text
    await bob.tap(board(stage), "Next")
    await alice.run("undo", character="Astrid")
    assert "✓ 2 Astrid\n▶ 4 Birger" in board(stage).text


async def test_a_fight_outlives_the_erasure_of_a_player_and_of_its_gm(stage, gm, alice, bob, fight):
    await forget(alice)
    await forget(gm)
    assert await traces(stage, alice.id, gm.id, "Astrid") == []
    assert "Astrid" not in board(stage).text
    await bob.tap(board(stage), "Next")
    await bob.tap(board(stage), "Next")
    assert "Now: Thug 1" in board(stage).text
    assert "<@" not in board(stage).text


async def test_ending_asks_first(stage, gm, alice, fight):
    last = board(stage)
    old = last.snapshot()
    await gm.tap(await more(gm, "End"), "End the fight")
    assert stage.messages()[-1].text == "The fight ends in round 1."
    assert last.deleted
    late = await alice.tap(old, "Next")
    assert_refused([late, *late.followups][-1], "That fight is over")
    assert_refused(await gm.run("fight show"), "no fight")


async def test_a_late_answer_ends_no_other_fight(stage, gm, fight):
    async with nothing_changes(stage):
        asked = await gm.run("fight end")
    assert_refused(asked, "End the fight, in round 1?")
    await insist(gm, "fight end")
    await gm.run("fight start")
    async with nothing_changes(stage):
        assert_refused(await gm.tap(asked, "End the fight"), "End the fight")


async def test_joining_a_fight_leaves_the_other(stage, gm, alice, fight):
    cellar = stage.server.create_text_channel("cellar")
    await gm.at(cellar).run("fight start")
    asked = await more(alice.at(cellar), "Join")
    assert_refused(asked, "Astrid is in another fight")
    await alice.at(cellar).tap(asked, "Leave that fight")
    assert "Astrid" in board(stage, cellar).text
    assert "Astrid" not in board(stage).text


async def test_the_board_shows_what_games_mark_and_takes_over_a_recent_terror(stage, gm, alice):
    def frighten(table):
        for name, minutes_ago in ("Astrid", 5), ("Birger", 60):
            then = replace(table, now=NEW_YEAR - timedelta(minutes=minutes_ago))
            fights.terrify(then, characters.named(table, name), 3)

    await at_table(stage, frighten)
    await gm.run("fight start", npcs="Astrid, Birger")
    await at_table(stage, lambda t: fights.note_reaction(t, characters.named(t, "Birger").id))
    await alice.run("fight show")
    assert "Astrid (terrified for 3 rounds)" in board(stage).text
    assert "Birger (fast action used)" in board(stage).text


async def test_a_fight_keeps_its_game_session_open(stage, gm, alice, fight):
    await stage.env.advance_time(30 * HOUR)
    await alice.run("dice", expression="d6")
    await insist(gm, "fight end")
    await stage.env.advance_time(9 * HOUR)
    await alice.run("dice", expression="d6")
    started, during, after = (
        row.session_id for row in await logged(stage) if row.type in {"fight.start", "dice.roll"}
    )
    assert started == during != after


async def test_thirty_with_the_longest_names_fit_and_one_more_is_refused(stage, gm, alice):
    names = [f"{number:02}{'*' * 58}" for number in range(30)]
    for name in names:
        await gm.run("sheet create", name=name, npc=True)
    full = await gm.run("fight start", npcs=", ".join(names))
    assert "10′′" in full.text
    assert len((await more(gm, "Flee")).menus) == 2
    assert_refused(await alice.tap(full, "Join"), "31 combatants")
    await gm.run("sheet delete", character=names[0])
    await alice.tap(full, "Join")
    assert "Astrid" in board(stage).text


async def test_someone_whom_a_gm_takes_out_comes_back_as_terrified(stage, gm, bob, fight):
    await at_table(stage, lambda table: fights.terrify(table, characters.named(table, "Birger"), 3))
    [told] = (await gm.pick(await more(gm, "Flee"), "Pick a character", "Birger")).followups
    assert "as GM" in told.text
    await bob.tap(board(stage), "Join")
    assert "Birger (terrified for 3 rounds)" in board(stage).text
