"""A message follows what it shows, by whichever route that changes."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.demo import simulation
from bot.play.core import topics
from bot.play.core.asker import Asker
from bot.play.live import TOKEN_LASTS, Recipient
from bot.ui.live import Live
from storage import schema
from storage.messages import NEWEST_IN_SIGHT
from tests.support.checks import assert_refused, is_refusal, nothing_changes
from tests.support.conflicts import choose, duel, insist, knock_out, play, rig
from tests.support.tables import open_table
from tests.support.vaesen import create, exported, for_them

VALUES = "Physique 2, Precision 2, Logic 2, Empathy 2, Stealth 1"


@pytest.fixture
async def astrid(alice):
    return await create(alice, "Astrid", VALUES)


@pytest.fixture
async def birger(bob):
    return await create(bob, "Birger", VALUES)


async def forget_messages(stage):
    """As for the messages of format 1."""
    await stage.client.tables.database.write(lambda db: db.execute(schema.messages.delete()))


def edits(stage):
    return [call for call in stage.env.http_requests if call.method == "PATCH"]


async def saved_by_a_friend(gm, astrid, birger, dice):
    call = await gm.run("gm call", skill="stealth", together=True)
    dice.script(1, 1, 1, 6, 6, 1)
    (bad,) = (await birger.tap(call, "Roll")).followups
    (good,) = (await astrid.tap(call, "Roll")).followups
    old = bad.snapshot()
    await astrid.pick(good, "Give a success", "Birger")
    return bad, old


async def test_a_roll_that_is_given_a_success_says_so_and_its_old_push_is_free(
    stage, gm, astrid, birger, dice
):
    bad, old = await saved_by_a_friend(gm, astrid, birger, dice)
    assert "Success · 1 success" in bad.text
    unstamped = old.buttons["Push: Exhausted"]["custom_id"].rpartition(":")[0]
    async with nothing_changes(stage):
        assert_refused(await birger.tap(old, "Push: Exhausted"), "Choose again")
        assert_refused(await birger.use(old, unstamped), "Choose again")
    await birger.tap(bad, "Push: Exhausted")
    assert (await exported(birger))["conditions"] == ["exhausted"]


async def test_answering_through_the_gear_picker_shows(gm, astrid, birger):
    await astrid.run("vaesen item", name="Crowbar", skills="force")
    call = await gm.run("gm call", skill="force")
    await astrid.tap(await astrid.tap(call, "Roll"), "Roll")
    assert "Astrid" in call.text

    challenge = await birger.run("oppose", skill="force", opponent="Astrid")
    spare = await astrid.tap(challenge, "Roll")
    await astrid.tap(await astrid.tap(challenge, "Roll"), "Roll")
    assert challenge.deleted
    assert not spare.buttons


async def test_a_push_by_command_shows_on_the_first_message(astrid, dice):
    dice.script(1, 1, 1, 6, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    await astrid.run("push")
    assert "6 1 1 · pushed" in roll.text
    assert not roll.buttons


@pytest.mark.parametrize("by_standing", [True, False])
async def test_the_channel_sees_who_won(gm, astrid, dice, by_standing):
    await create(gm, "Troll", "Physique 1", npc=True)
    await gm.run("roll", skill="logic", character="Troll")
    dice.script(6, 1, 1)
    contest = await astrid.run("oppose", skill="force", opponent="Troll")
    if by_standing:
        await for_them(gm, await gm.tap(contest, "View"), "Stand")
    else:
        await astrid.run("roll", skill="logic")
    assert "Astrid wins 1–0" in contest.text
    assert "Physique 1" not in contest.text


async def test_a_sheet_follows_its_character(alice, gm):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values="Konstitution 3, Leben 5")
    sheet = await alice.run("sheet show")
    (shared,) = [await alice.tap(sheet, "Show the table")]
    await gm.run("d10 damage", amount=6, character="Gunter")
    assert "Dying" in sheet.text
    assert "Dying" in shared.text
    await alice.tap(sheet, "Stabilise")
    assert "Dying" not in sheet.text + shared.text
    assert not shared.buttons


async def test_someone_who_is_no_longer_a_gm_learns_nothing_more_of_an_npc(gm, alice):
    await create(gm, "Troll", "Physique 3", npc=True)
    sheet = await gm.run("sheet show", character="Troll")
    await gm.run("table gm", user=alice.member)
    await alice.run("vaesen set", values="Physique 7", character="Troll")
    assert "Physique" not in sheet.text


@pytest.mark.parametrize("by_role", [True, False])
async def test_nor_does_someone_whose_role_was_taken_in_discord(stage, gm, by_role):
    await create(gm, "Troll", "Physique 3", npc=True)
    other = stage.person("Olle", manager=True)
    member = await stage.client.get_guild(stage.server.id).fetch_member(other.id)
    if by_role:
        role = stage.server.create_role("SL")
        for person in gm, other:
            stage.env.backend.add_member_role(stage.server.id, person.id, role.id)
        await gm.run("table gm", role=role)
    sheet = await other.run("sheet show", character="Troll")
    await gm.run("vaesen set", values="Physique 4", character="Troll")
    assert "Physique 4" in sheet.text

    lost = role.id if by_role else member.roles[-1].id
    stage.env.backend.remove_member_role(stage.server.id, other.id, lost)
    await gm.run("vaesen set", values="Physique 7", character="Troll")
    assert "Physique 7" not in sheet.text


async def test_pickers_the_board_and_the_verdict_follow_a_conflict(stage, alice, bob):
    board = await duel(alice, bob)
    await rig(alice, "S14 S2", "C1 C2")
    first = alice.dms[-1]
    await choose(alice, "Defensive", "S2", picker=await alice.tap(board, "My hand"))
    assert "Defensive → Thief" in first.text

    await bob.run("sheet rename", name="Mira")
    assert "Mira" in board.text
    assert "Defensive → Mira" in first.text

    await alice.tap(first, "Lock in")
    await play(bob, "Defensive", "C1")
    assert "Round 1 is over" in first.text
    assert "Lock in" not in first.buttons

    await knock_out(alice, bob)
    verdict, dm = stage.messages()[-1], bob.dms[-1]
    await bob.tap(board, "Accept")
    assert not verdict.buttons
    assert "Accept" not in dm.buttons


@pytest.mark.parametrize("decided", [True, False])
async def test_a_conflict_that_is_called_off_shows_no_damage_and_no_winner(
    stage, gm, alice, bob, decided
):
    board = await duel(alice, bob)
    await gm.run("conflict damage", character="Thief", boxes=5 if decided else 2)
    await insist(gm, "conflict end")
    assert "damage is cleared" in board.text
    assert "☒" not in board.text
    assert not any("won" in each.text or "wins" in each.text for each in stage.messages())


async def test_an_old_private_message_catches_up_at_its_next_tap(stage, astrid, gm):
    sheet = await astrid.run("sheet show")
    await stage.env.advance_time(TOKEN_LASTS.total_seconds())
    await gm.run("gm condition", character="Astrid", condition="angry")
    assert "✓ Angry" not in sheet.buttons

    (shared,) = (await astrid.tap(sheet, "Show the table")).followups
    assert not shared.private
    assert "✓ Angry" in sheet.buttons
    await gm.run("gm heal", character="Astrid")
    assert "Angry" in sheet.buttons


@pytest.mark.parametrize("several_tables", [False, True])
async def test_a_message_that_was_never_followed_catches_up_at_its_next_tap(
    stage, gm, astrid, dice, several_tables
):
    if several_tables:
        await open_table(gm, "North")
    dice.script(1, 1, 1, 6, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    await forget_messages(stage)
    await astrid.run("push")
    async with nothing_changes(stage):
        (answer,) = (await astrid.tap(roll, "Push: Wounded")).followups
    assert is_refusal(answer)
    assert "6 1 1 · pushed" in roll.text


async def test_but_not_once_its_channel_is_at_another_table(stage, gm, astrid):
    roll = await astrid.run("roll", skill="stealth")
    shown = roll.text, roll.buttons
    await forget_messages(stage)
    await gm.run("table open", name="North")
    assert is_refusal(await astrid.tap(roll, "Push: Wounded"))
    assert (roll.text, roll.buttons) == shown


async def test_a_table_finds_the_record_of_any_other_tables_message_missing(stage):
    def topics_read(table):
        kinds = [kind for kind in Live.family().values() if kind.names_record]
        draw = stage.client.redrawer.draw
        return {kind.tag: draw(table, kind(1), Recipient(), 0).topics for kind in kinds}

    read = (await stage.client.tables.look(stage.server.id, Asker(), topics_read)).result
    assert {tag for tag in read if topics.MISSING in read[tag]} == {*read} != set()


async def test_where_the_bot_cannot_see_the_channel_it_edits_through_the_interaction(
    stage, alice, dice
):
    hidden = {
        stage.env.bot.get_guild(stage.server.id).me: discord.PermissionOverwrite(view_channel=False)
    }
    astrid = await create(
        alice.at(stage.server.create_text_channel("attic", overwrites=hidden)), "Astrid", VALUES
    )
    dice.script(1, 1, 1, 6, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    await astrid.run("push")
    assert "pushed" in roll.text
    assert all("/webhooks/" in call.path for call in edits(stage))


async def test_a_burst_of_changes_is_one_edit(stage, astrid, gm):
    sheet = await astrid.run("sheet show")
    stage.client.redraw_delay = 100
    for condition in "angry", "wounded", "battered":
        await gm.run("gm condition", character="Astrid", condition=condition)
    await stage.env.advance_time(100)
    assert sum(label.startswith("✓") for label in sheet.buttons) == 3
    assert len(edits(stage)) == 1


async def test_a_change_that_does_not_show_is_no_edit(stage, astrid, dice):
    dice.script(1, 1, 1)
    await astrid.run("roll", skill="stealth")
    await astrid.run("macro save", name="Luck", expression="d6")
    assert edits(stage) == []


async def test_a_roll_is_one_flush_however_many_messages_follow_it(stage, astrid, monkeypatch):
    await astrid.run("roll", skill="stealth")
    database, flushes = stage.client.tables.database, []
    write = database.write

    async def counted(work, table_id=None, *, durable=True, once=None):
        flushes.append(durable)
        return await write(work, table_id, durable=durable, once=once)

    monkeypatch.setattr(database, "write", counted)
    await astrid.run("roll", skill="stealth")
    assert edits(stage)
    assert flushes.count(True) == 1


async def test_an_edit_that_a_restart_cut_off_is_made_afterwards(stage, astrid, dice):
    dice.script(1, 1, 1, 6, 1, 1)
    roll = await astrid.run("roll", skill="stealth")
    with simulation.as_the_bot(stage.env):
        await stage.client.delivery.stop(0)
    await astrid.run("push")
    assert "pushed" not in roll.text
    await stage.restart()
    assert "pushed" in roll.text


async def test_the_first_of_many_rolls_on_a_call_still_follows(stage, gm, dice):
    await gm.run("table settings", pictures=False)
    people = [await create(stage.person(f"P{n}"), f"C{n}", "Logic 2") for n in range(14)]
    call = await gm.run("gm call", skill="logic", together=True)
    dice.script(*[1, 1] * 13, 6, 6)
    rolls = [(await person.tap(call, "Roll")).followups[0] for person in people]
    await people[-1].pick(rolls[-1], "Give a success", "C0")
    assert "Success · 1 success" in rolls[0].text


async def edited_by(stage, step):
    """The public messages that a step has edited, in order."""
    before = len(edits(stage))
    await step
    originals = {it.token: it.message_id for it in stage.env.backend.interactions.values()}
    paths = (call.path.split("/") for call in edits(stage)[before:])
    ids = (originals[path[-3]] if path[-1] == "@original" else int(path[-1]) for path in paths)
    return [each for each in ids if each in {seen.message.id for seen in stage.messages()}]


async def shared(person, command, **options):
    return await person.tap(await person.run(command, **options), "Show the table")


async def test_an_answer_that_reports_a_change_is_history(stage, astrid, gm):
    card = await shared(astrid, "counter set", name="Bullets", value=0)
    answers = []
    for number in 1, 2:
        answers += [
            await astrid.run("counter add", name="Bullets", amount=1),
            await astrid.run("counter set", name="Bullets", value=10 * number),
            hurt := await gm.run("gm harm", character="Astrid", amount=1),
        ]
        await astrid.tap(hurt, next(iter(hurt.buttons)))
        await gm.run("gm heal", character="Astrid")
    told = [each.text for each in answers]

    adding = astrid.run("counter add", name="Bullets", amount=1)
    assert await edited_by(stage, adding) == [card.message.id]
    await astrid.run("sheet rename", name="Sigrid")
    await gm.run("table settings", language="sv")
    assert [each.text for each in answers] == told
    assert "Bullets: 21" in card.text

    await astrid.tap(answers[0], "+")
    assert "Bullets: 22" in answers[0].text


async def test_a_rewritten_note_that_is_deleted_leaves_the_channel(stage, astrid):
    note = await shared(astrid, "note set", title="Murderer", text="Nobody knows")
    await astrid.run("note set", title="Murderer", text="The vicar did it")
    assert "vicar" in note.text
    await astrid.run("note delete", title="Murderer")
    assert not [each for each in stage.messages() if "vicar" in each.text]


async def test_panels_and_boards_go_first_and_a_new_language_edits_little(
    stage, astrid, birger, gm
):
    panel = await gm.run("party", live=True)
    board = await duel(astrid, birger)
    for number in range(8):
        await shared(astrid, "counter set", name=f"Counter {number}", value=1)
    first = {panel.message.id, board.message.id}

    renamed = await edited_by(stage, astrid.run("sheet rename", name="Sigrid"))
    assert set(renamed[:2]) == first
    translated = await edited_by(stage, gm.run("table settings", language="de"))
    assert set(translated[:2]) == first
    assert len(translated) <= 2 + NEWEST_IN_SIGHT


async def refuse_edits(stage, status, code, times):
    await stage.env.advance_time(TOKEN_LASTS.total_seconds())  # A token needs no permission.
    path = f"/channels/{stage.channel.id}/messages/*"
    stage.env.inject_error("PATCH", path, status=status, code=code, times=times)


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 50001), (403, 50013)])
async def test_a_panel_catches_up_after_one_refused_edit(stage, astrid, gm, status, code):
    panel = await gm.run("party", live=True)
    await refuse_edits(stage, status, code, times=1)
    await astrid.run("condition take", condition="angry")
    assert "Angry" not in panel.text
    await stage.env.advance_time(11)
    assert "Angry" in panel.text


async def test_a_channel_that_keeps_refusing_is_left_alone_until_it_is_used(stage, astrid, gm):
    panel = await gm.run("party", live=True)
    elsewhere = astrid.at(stage.server.create_text_channel("tavern"))
    await refuse_edits(stage, 403, 50013, times=2)
    for condition in "angry", "wounded", "battered":
        await elsewhere.run("condition take", condition=condition)
    await stage.env.advance_time(3600)
    assert (len(edits(stage)), "Angry" in panel.text) == (2, False)

    await gm.run("dice", expression="d6")
    assert "Battered" in panel.text


async def test_a_panel_that_was_tapped_while_hidden_follows_again_long_after(stage, astrid, gm):
    async def let_the_bot(view):
        me = stage.env.backend.bot_user.id
        deny = Overwrite(me, 1, 0, discord.Permissions(view_channel=not view).value)
        stage.env.backend.edit_channel(stage.channel.id, {}, overwrites=[deny])
        await stage.env.settle()

    panel = await gm.run("party", live=True)
    await let_the_bot(view=False)
    await refuse_edits(stage, 403, 50001, times=2)
    await astrid.run("condition take", condition="angry")
    await stage.env.advance_time(60)
    await astrid.tap(panel, "My sheet")
    assert "Angry" in panel.text

    await stage.env.advance_time(3600)
    await astrid.run("condition take", condition="wounded")
    assert "Wounded" not in panel.text
    await let_the_bot(view=True)
    assert "Wounded" in panel.text
