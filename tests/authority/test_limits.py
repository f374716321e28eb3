"""The published limits, at their real sizes: the last that fits is taken, and the next refused."""

from dataclasses import replace

import pytest
from discord import app_commands

from bot.play.core.asker import Asker
from bot.wire.admission import REQUESTS_A_MINUTE
from storage import characters
from tests.authority.world import do, upload
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import enter
from tests.support.traces import visit

LONGEST = {"name": 60, "side": 60, "note": 500, "intent": 500, "stakes": 500, "but": 500}
# Their `name` picks something that exists.
LOOK_UPS = {"counter add", "counter delete", "d10 remove", "macro run", "macro delete"}


async def crowd(stage, count, owner, *, npc):
    def create(table):
        for number in range(count):
            name = f"{owner.id} {number}"
            characters.create(
                table.db, table.id, owner_id=owner.id, name=name, name_key=name, npc=npc
            )

    await stage.client.tables.change(stage.server.id, Asker(), create)


async def test_every_name_and_note_has_its_length(stage, walker, attempts):
    by_name = {a.name: a for a in reversed(attempts) if not a.is_control and a.who}
    tried = 0
    for command in stage.client.tree.walk_commands():
        if isinstance(command, app_commands.Group) or command.qualified_name in LOOK_UPS:
            continue
        for option in LONGEST.keys() & {option.display_name for option in command.parameters}:
            attempt = by_name[command.qualified_name]
            limit, tried = LONGEST[option], tried + 1
            for length in limit, limit + 1:
                options = {k: v for k, v in attempt.options.items() if k != "remove"}
                long = replace(attempt, options=options | {option: "*" * length})
                outcome = await walker.attempt(attempt.who[0], long)
                assert outcome.refused == (length > limit), (long, outcome.shown)
            assert not outcome.changed
            assert str(limit) in outcome.shown[0][0]
    assert tried > 20


async def test_a_player_has_50_characters_by_any_route_and_npcs_aside(stage, gm, alice):
    await crowd(stage, 60, gm, npc=True)
    await crowd(stage, 48, alice, npc=False)
    await do(gm, "sheet create", name="Gift")
    for name in "Next to last", "Last":
        await do(alice, "sheet create", name=name)
    async with nothing_changes(stage):
        for refused in (
            await alice.run("sheet create", name="More"),
            await alice.run("sheet import", file=upload({"format": 1, "name": "More"})),
            await gm.run("sheet give", user=alice.member),
        ):
            assert_refused(refused, "50")


async def test_a_server_has_2000_characters(stage, gm, alice):
    await crowd(stage, 1999, gm, npc=True)
    await do(alice, "sheet create", name="Last")
    async with nothing_changes(stage):
        assert_refused(await alice.run("sheet create", name="More"), "2,000")
        assert_refused(await gm.run("sheet create", name="More", npc=True), "2,000")
    assert len(await gm.suggestions("sheet show", "character")) == 25
    await do(gm, "party", npcs=True)
    await do(gm, "sheet list")


async def test_a_sheet_has_100_of_each_kind(stage, alice):
    names = [f"Entry {number}" for number in range(99)]
    skill = {"value": 1, "attribute": "Wits"}
    sheet = {
        "vaesen": {"items": [{"name": name} for name in names]},
        "d10": {
            "attributes": {"Wits": 1},
            "skills": dict.fromkeys(names, skill),
            "statuses": {f"{name}!s": [] for name in names},
        },
        "tarot": {"skills": {name: {"value": 1} for name in names}},
        "macros": dict.fromkeys(names, "d6"),
    }
    await do(alice, "sheet import", file=upload({"format": 1, "name": "Astrid", **sheet}))
    for command, options in {
        "vaesen item": {"bonus": 1},
        "d10 skill": skill,
        "d10 status": {},
        "tarot skill": {"value": 1},
        "macro save": {"expression": "d6"},
    }.items():
        await do(alice, command, name=f"Last {command}", **options)
        async with nothing_changes(stage):
            assert_refused(await alice.run(command, name="More", **options), "100")


async def test_a_conflict_has_10_actors_one_channel_and_each_character_once(stage, alice):
    elsewhere = alice.at(stage.server.create_text_channel("elsewhere"))
    await stage.env.settle()
    await enter(alice, "Actor 0", "conflict start")
    for number in range(1, 10):
        assert not (await enter(alice, f"Actor {number}")).private
    await do(alice, "sheet create", name="More")
    async with nothing_changes(stage):
        assert_refused(await alice.run("conflict join", intent="Win"), "10 actors")
        assert_refused(await alice.run("conflict start", intent="Win"), "already")
        twice = await elsewhere.run("conflict start", intent="Win", character="Actor 3")
        assert_refused(twice, "already in a conflict")


@pytest.mark.parametrize("command", ["sheet import", "gm injuries"])
async def test_an_upload_has_2_mib(gm, command):
    content = {"sheet import": b'{"format": 1, "name": "A"}', "gm injuries": b"mental,11-66,Dread"}
    largest = (content[command] + b"\n".ljust(2**16) * 32)[: 2 * 2**20]
    await do(gm, command, file=("file.txt", largest))
    assert_refused(await gm.run(command, file=("file.txt", largest + b" ")), "2 MiB")


async def test_the_rate_is_each_users_own_in_each_server_and_counts_clicks(stage, alice, bob):
    abroad = visit(alice)
    offer = await alice.run("sheet list")
    for _ in range(REQUESTS_A_MINUTE - 1):
        stage.client.admission.count(stage.server.id, alice.id, stage.env.now())
    assert_refused(await alice.tap(offer, "Make a character"), "300")
    await do(bob, "pool", dice=1)
    await do(abroad, "pool", dice=1)
