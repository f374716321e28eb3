"""Old rolls are pruned, and nothing that a player sees or owes goes with them."""

import pytest
from sqlalchemy import func, select

from bot.play.core import records
from storage import messages, schema
from tests.support.checks import assert_refused
from tests.support.vaesen import create

pytestmark = pytest.mark.databases


@pytest.fixture(autouse=True)
def few_are_kept(monkeypatch):
    monkeypatch.setattr(records, "LATEST_KEPT", 2)
    monkeypatch.setattr(records, "_PRUNED_EVERY", 1)


async def rows(stage):
    counts = [select(func.count()).select_from(t) for t in (schema.records, schema.messages)]
    return await stage.client.tables.database.read(lambda db: [*map(db.scalar, counts)])


@pytest.mark.parametrize(
    ("command", "options"),
    [("roll", {"skill": "Force"}), ("pool", {"dice": 3}), ("d10 roll", {"skill": "Swords"})],
)
async def test_rolling_on_stores_no_more_and_old_messages_stay(stage, gm, command, options):
    await create(gm, "Astrid", "Physique 3")
    await gm.run("d10 set", values="Strength 2, Swords 4 (Strength)")
    first = await gm.run(command, **options)
    buttons = first.buttons
    for _ in range(3):
        await gm.run(command, **options)
    shown = first.text

    for _ in range(3):
        await gm.run(command, **options)

    assert max(await rows(stage)) == 2
    for button in buttons.values():
        assert_refused(await gm.use(first, button["custom_id"]))
    assert first.text == shown


async def test_another_players_rolls_and_a_cost_that_is_owed_are_kept(gm, alice, bob, dice):
    await create(alice, "Astrid", "Physique 1")
    await create(bob, "Birger", "Physique 1")
    dice.script(1, 1, 1)
    his = await bob.run("roll", skill="Force")
    owed = await alice.run("roll", skill="Force", risk="condition")
    for _ in range(4):
        await alice.run("roll", skill="Force")
    for person, roll in (alice, owed), (bob, his):
        await person.tap(roll, next(label for label in roll.buttons if "Battered" in label))
        assert "Battered" in roll.text


async def test_a_message_that_no_change_can_reach_is_let_go(monkeypatch, stage, alice):
    monkeypatch.setattr(messages, "NEWEST_OF_A_TYPE", 2)
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="Mood", text="0")
    for number in range(8):
        await alice.run("note set", title="Mood", text=f"{number}+")
    query = select(func.count()).where(schema.messages.c.type == "note")
    assert await stage.client.tables.database.read(lambda db: db.scalar(query)) <= 3


async def test_a_dodge_and_harm_that_waits_are_kept_with_their_attacks(alice, bob, dice):
    await create(alice, "Astrid", "Physique 1")
    await create(bob, "Birger", "Physique 2")
    dice.script(6, 1, 6, 6)
    dodged = await bob.run("roll", skill="Force", at="Astrid")
    await alice.tap(dodged, "Dodge")
    hit = await alice.run("roll", skill="Force", at="Birger")
    await bob.tap(hit, "Take it")
    for _ in range(4):
        await alice.run("roll", skill="Force")
    await bob.tap(hit, "Take: Battered")
    await bob.tap(dodged, next(iter(dodged.buttons)))
    assert "Battered" in hit.text
    assert "Dodge ·" in dodged.text


async def test_an_opposed_roll_keeps_both_its_sides(alice, bob):
    await create(alice, "Astrid", "Physique 1")
    await create(bob, "Birger", "Physique 1")
    contest = await bob.run("oppose", skill="Force", opponent="Astrid")
    await alice.tap(contest, next(iter(contest.buttons)))
    for _ in range(4):
        await alice.run("roll", skill="Force")
    await bob.tap(contest, "Stand (Birger)")
    assert "Astrid · Force" in contest.text


async def test_revealed_questions_are_pruned_and_an_open_one_is_not(stage, alice):
    async def answer(question):
        await alice.submit(await alice.tap(question, "Choose"), **{"pick-1": "0"})

    terms = {"choices": "Yes, No", "players": f"<@{alice.id}>"}
    waiting = await alice.run("facedown", question="Stay?", **terms)
    for _ in range(5):
        await answer(await alice.run("facedown", question="Go?", **terms))
    await answer(waiting)
    assert "Stay?" in stage.messages()[-1].text
    assert (await rows(stage))[0] == 3
