"""What a reveal says, and narrating it."""

import pytest
from sqlalchemy import select, update

from storage.migrate import upgrade
from storage.schema import log
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import duel, enter, force, insist, knock_out, play, reveals, rig
from tests.support.logbook import events, export, thread
from tests.support.traces import forget, traces


@pytest.fixture
async def reveal(stage, alice, bob):
    """A round that Piotr narrates."""
    await duel(alice, bob)
    await rig(alice, "C14 C2", "S1")
    await play(alice, "Offensive", "C14 C2")
    await play(bob, "Preparatory", "S1")
    return reveals(stage)[0]


async def narrate(person, reveal, text):
    return await person.submit(await person.tap(reveal, "Narrate"), text=text)


async def test_damage_is_told_once(reveal):
    assert reveal.text.count("damage") == 1


@pytest.mark.parametrize(
    ("damage", "told"),
    [(0, "Piotr took no damage, with nothing to heal."), (1, "Piotr could not heal, since Thief")],
)
async def test_two_defensives_stop_no_attack(stage, gm, alice, bob, damage, told):
    await duel(alice, bob)
    await gm.run("conflict damage", character="Piotr", boxes=damage)
    await rig(alice, "C6", "S9")
    await force(gm)
    assert told in reveals(stage)[0].text
    assert "stopped" not in reveals(stage)[0].text


async def test_a_defence_against_two_attacks_claims_no_greater_effect(stage, gm, alice):
    await enter(alice, "Piotr", "conflict start")
    for name in "Thief", "Thug":
        await enter(gm, name, npc=True, side="Gang")
    await gm.run("conflict begin")
    await rig(alice, "C3 C2 C1", "S9 S1", "W9 W1")
    await play(alice, "Defensive", "C3 C2 C1", target="Thug")
    for laid in "S9 S1", "W9 W1":
        await play(gm, "Offensive", laid)

    assert reveals(stage)[0].text.count("by Piotr, whose effect 3 was enough against 2") == 2
    assert "effect 4" not in reveals(stage)[0].text


async def test_a_narration_goes_under_the_reveal_and_into_the_log(stage, alice, bob, reveal):
    async with nothing_changes(stage):
        assert_refused(await bob.tap(reveal, "Narrate"), "for Piotr to narrate")
    await narrate(alice, reveal, "He sipls")
    await narrate(alice, reveal, "He slips, @everyone *gasps*")

    assert reveal.text.endswith("\nHe slips, @everyone *gasps*")
    assert "sipls" not in reveal.text
    log = (await bob.run("log show", character="Piotr")).text
    assert "Piotr retells round 1:\nHe slips" in log
    assert any(b"He slips" in file for file in (await bob.run("log export")).files.values())


async def test_a_gms_narration_is_marked_and_replaces_nobodys(gm, alice, reveal):
    await narrate(alice, reveal, "I lunge")
    await narrate(gm, reveal, "The crowd parts")
    assert reveal.text.endswith("I lunge\nThe crowd parts\nTold by a GM, for Piotr")


async def test_a_round_can_be_narrated_while_the_next_two_are_played(stage, gm, alice, reveal):
    for _ in range(2):
        await force(gm)
    await narrate(alice, reveal, "At last")
    form = await alice.tap(reveal, "Narrate")
    await force(gm)

    assert "At last" in reveal.text
    assert "Narrate" not in reveal.buttons
    assert_refused(await alice.submit(form, text="Later still"), "too late")


async def test_the_last_round_can_be_narrated_after_the_end(stage, alice, bob):
    await duel(alice, bob, lethal=True)
    await knock_out(alice, bob)
    await narrate(alice, reveals(stage)[0], "He falls")
    assert "He falls" in reveals(stage)[0].text


async def test_a_round_is_in_each_actors_log_with_its_damage(bob, reveal):
    log = (await bob.run("log show", character="Thief")).text
    assert "Round 1 was revealed" in log
    assert "Damage: Thief 0 → 2" in log


async def test_a_narration_is_erased_with_whoever_wrote_it(stage, gm, alice, reveal):
    await narrate(alice, reveal, "I lunge")
    await narrate(gm, reveal, "The crowd parts")
    await forget(gm)
    assert await traces(stage, gm.id, "The crowd parts") == []
    await forget(alice)
    assert await traces(stage, alice.id, "I lunge", "Piotr") == []


async def test_several_lines_are_kept(stage, alice, bob, reveal):
    await narrate(alice, reveal, "He slips.\n\n# Up again\n-# barely")
    assert reveal.text.endswith("He slips.\n\n# Up again\n-# barely")
    assert "He slips.\n\n# Up again\n-# barely" in (await bob.run("log show")).text
    assert "> He slips.  \n  >   \n  > \\# Up again" in await export(bob, "markdown")
    assert (await events(bob))[-1]["text"] == "He slips.\n\n# Up again\n-# barely"

    form = await bob.tap(bob.dms[-1], "Concede")
    await bob.submit(form, but="I run\nand hide")
    assert "but… I run\nand hide" in stage.messages()[-1].text
    board = await alice.run("conflict start", intent="Again")
    await bob.submit(await bob.tap(board, "Join"), intent="Rob him\nand flee")
    assert "Rob him\nand flee" in board.text
    assert "Rob him\nand flee" in await export(bob, "csv")


async def test_no_cards_are_promised_where_none_will_be_drawn(stage, alice, bob, gm):
    await duel(alice, bob)
    await gm.run("conflict damage", character="Piotr", boxes=4)
    await rig(alice, "C9", "S9")
    await play(alice, "Preparatory", "C9")
    await play(bob, "Offensive", "S9")
    assert "Piotr draws no cards" in reveals(stage)[0].text
    [round] = [event for event in await events(bob) if event["type"] == "tarot.round"]
    assert [each["drawn"] for each in round["plays"]] == [0, 0]


async def test_a_defensive_that_falls_short_is_told_what_it_needed(stage, alice, bob):
    await duel(alice, bob)
    await rig(alice, "C8 C2", "S14 S1 S2 S3 S4")
    await play(alice, "Defensive", "C8 C2")
    await play(bob, "Offensive", "S14 S1 S2 S3 S4")
    told = "stopping Thief needed effect 5 (not 2), or a value above 14 (not 8). Piotr is out."
    for text in reveals(stage)[0].text, alice.dms[-1].text, await export(alice, "csv"):
        assert told in text


async def as_in_format_2(stage):
    new = {"conflict", "by_gm", "decisive", "fate", "target_place", "out", "unhurt", "temporary"}

    def older(event):
        kept = {key: value for key, value in event.items() if key not in {*new, "temporary_lost"}}
        return kept | ({"plays": list(map(older, event["plays"]))} if "plays" in event else {})

    def rewrite(db):
        for row in db.execute(select(log).where(log.c.type.like("tarot.%"))).all():
            db.execute(update(log).where(log.c.id == row.id).values(event=older(row.event)))
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '0009'")
        upgrade(db, "0010")

    await stage.client.tables.database.write(rewrite)


@pytest.mark.parametrize("old", [False, True])
async def test_an_export_has_each_narration_under_its_round(stage, gm, alice, bob, reveal, old):
    await narrate(alice, reveal, "Told badly")
    await narrate(gm, reveal, "Told aside")
    await rig(alice, "C14 C2", "S8 S2")
    await play(alice, "Offensive", "C14 C2")
    await play(bob, "Defensive", "S8 S2")
    # Another conflict reaches the same round before the first is narrated.
    aside = thread(stage, gm, bob)
    await enter(gm.at(aside), "Guard", "conflict start", npc=True)
    await enter(bob.at(aside), "Wang")
    await gm.at(aside).run("conflict begin")
    await insist(gm.at(aside), "conflict force")
    await narrate(alice, reveals(stage)[1], "Told second")
    await narrate(alice, reveal, "Told well")
    if old:
        await as_in_format_2(stage)

    told = [e for e in await events(bob) if e["type"] in {"tarot.round", "tarot.narrate"}]
    order = [event.get("text", event["round"]) for event in told]
    assert order == [1, "Told aside", "Told well", 2, "Told second", 1]
    for format in "markdown", "csv":
        file = await export(bob, format)
        assert file.index("Told well") < file.index("Round 2") < file.index("Told second")
        assert "Piotr was stopped by Thief, whose effect 2 was enough against 2." in file
        assert not any(wrong in file for wrong in ("Told badly", "retells", "dealt 0"))
