"""`facedown check`, `backup` and `restore`, the health endpoint, and a start that goes badly."""

import asyncio
import json
import shutil
import signal
import socket

import aiohttp
import pytest

from tests.support.databases import locked
from tests.support.loopback import payloads
from tests.support.loopback.payloads import plain
from tests.support.loopback.process import finished, free_port, launched, running
from tests.support.loopback.server import HANG_UP, TOKEN, eventually

ALWAYS = float("inf")


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as reply:
        return reply.status, json.loads(await reply.text())


async def test_check_tries_everything_and_starts_nothing(discord, database_url):
    code, output = await finished(discord, "check", DATABASE_URL=database_url)

    assert code == 0
    for phrase in (
        "up to date",
        "Token: accepted",
        "add the scope bot",
        "User Install: off",
        f"authorize?client_id={payloads.APPLICATION}",
    ):
        assert phrase in output
    assert TOKEN not in output
    assert {method for method, _ in discord.requests} == {"GET"}


async def test_check_gives_the_link_for_users(discord, database_url, monkeypatch):
    allowed = payloads.application() | {"integration_types_config": {"0": {}, "1": {}}}
    monkeypatch.setattr(payloads, "application", lambda: allowed)
    code, output = await finished(discord, "check", DATABASE_URL=database_url)

    link = f"client_id={payloads.APPLICATION}&scope=applications.commands&integration_type=1"
    assert (code, "User Install: on" in output, link in output) == (0, True, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"DATABASE_URL": "sqlite:///output/facedown.db"}, "The database cannot be used"),
        ({"BACKUP_FOLDER": "output"}, "Daily backups cannot be written to output"),
        ({"GAMES": "vaesen,dnd"}, "GAMES must be some of"),
        ({"HEALTH_PORT": "http"}, "HEALTH_PORT must be"),
    ],
)
async def test_check_ends_with_what_is_wrong(discord, settings, cause):
    code, output = await finished(discord, "check", **settings)

    assert (code, "Traceback" in output) == (1, False)
    assert output.splitlines()[-1].startswith(cause)


@pytest.mark.slow
@pytest.mark.databases
async def test_a_round_backed_up_in_mid_play_goes_on_elsewhere(discord, table, blank_url, tmp_path):
    old, file = f"sqlite:///{tmp_path}/old.db", str(tmp_path / "campaign.backup")
    async with running(discord, DATABASE_URL=old):
        await table.seat()
        await table.begin()
        picker = await table.all_but_the_last_lock_in()
        code, output = await finished(discord, "backup", file, DATABASE_URL=old, DISCORD_TOKEN="")
        assert (code, "characters: 3" in output) == (0, True)

    assert (await finished(discord, "restore", file, DATABASE_URL=blank_url))[0] == 0
    code, output = await finished(discord, "restore", file, DATABASE_URL=blank_url)
    assert (code, output.count("\n"), "not empty" in output) == (1, 1, True)
    async with running(discord, DATABASE_URL=blank_url):
        await discord.tap(table.bob, picker, "Lock in")
        await table.revealed()


@pytest.mark.slow
async def test_a_game_that_the_host_leaves_out_is_hidden_and_kept(discord, table, tmp_path):
    url = f"sqlite:///{tmp_path}/facedown.db"

    async def offered(games):
        discord.commands = []
        async with running(discord, DATABASE_URL=url, GAMES=games) as bot:
            names = {command["name"] for command in await eventually(lambda: discord.commands)}
            if "d10" in names:
                await table.seat()
                await discord.run(table.gm, "d10 set", values="Nahkampf 2")
            sheet = plain(await discord.run(table.gm, "sheet show"))
            assert not bot.errors
        return names & {"roll", "d10", "conflict", "dice"}, "Physique" in sheet, "Nahkampf" in sheet

    assert await offered("all") == ({"roll", "d10", "conflict", "dice"}, True, True)
    assert await offered("Tarot") == ({"conflict", "dice"}, False, False)
    assert await offered("vaesen, tarot") == ({"roll", "conflict", "dice"}, True, False)


@pytest.mark.slow
async def test_health_follows_the_gateway_through_its_proxy(discord, table):
    port, back = free_port(), asyncio.Event()
    discord.advertised_gateway = discord.gateway.url + "/bypassing-the-proxy"
    async with running(discord, HEALTH_PORT=str(port)) as bot:
        await discord.run(table.gm, "party")
        assert await health(port) == (200, {"healthy": True, "discord": True, "database": True})

        outage = discord.fault("GET", "^/gateway", until=back)
        await discord.gateway.drop(0)
        await eventually(lambda: outage.hits)
        assert await health(port) == (503, {"healthy": False, "discord": False, "database": True})

        back.set()
        await discord.run(table.gm, "party")
        assert (await health(port))[0] == 200

        await discord.gateway.drop(0, code=4004)  # As when the token has been reset.
        assert (await bot.exit_code(), bot.errors) == (1, [])
        assert bot.output.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")


@pytest.mark.slow
@pytest.mark.databases("sqlite")
async def test_health_tells_of_a_database_that_takes_no_change(discord, table, database_url):
    port = free_port()
    async with running(discord, HEALTH_PORT=str(port), DATABASE_URL=database_url):
        await discord.run(table.gm, "party")
        async with locked(database_url):
            assert await health(port) == (
                503,
                {"healthy": False, "discord": True, "database": False},
            )


@pytest.mark.slow
async def test_a_health_port_that_is_taken_is_named(discord):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, output = await finished(discord, "run", HEALTH_PORT=str(taken.getsockname()[1]))

    [sentence] = output.splitlines()
    assert (code, sentence.startswith("HEALTH_HOST and HEALTH_PORT cannot be used")) == (1, True)


@pytest.mark.slow
async def test_a_start_outlasts_a_short_outage_and_a_failed_command_sync(discord, table):
    discord.fault("GET", "/users/@me", 503)
    discord.fault("PUT", "/commands", 503)
    async with running(discord) as bot:
        assert "Astrid" in plain(await discord.run(table.gm, "sheet create", name="Astrid"))
        await eventually(lambda: discord.commands)
        assert not bot.errors


@pytest.mark.slow
@pytest.mark.parametrize("fault", [{"status": 400, "code": 50035}, {"until": asyncio.Event()}])
async def test_play_goes_on_when_the_commands_are_refused_or_hang(discord, table, fault):
    discord.fault("PUT", "/commands", **fault)
    port = free_port()
    async with running(discord, HEALTH_PORT=str(port)):
        assert "Astrid" in plain(await discord.run(table.gm, "sheet create", name="Astrid"))
        status, report = await health(port)

    refused = (503, ["commands-refused"]) if "status" in fault else (200, None)
    assert (status, report.get("troubles")) == refused


@pytest.mark.slow
async def test_a_long_outage_at_start_is_one_sentence(discord):
    discord.fault("GET", "/users/@me", HANG_UP, times=ALWAYS)
    code, output = await finished(discord, "run")

    [sentence] = output.splitlines()
    assert (code, sentence.startswith("Discord could not be reached")) == (1, True)


@pytest.mark.slow
async def test_sigterm_ends_a_start_that_hangs(discord):
    hanging = discord.fault("GET", "/users/@me", until=asyncio.Event())
    async with launched(discord, "run") as bot:
        await eventually(lambda: hanging.hits)
        bot.signal(signal.SIGTERM)

        assert (await bot.exit_code(), bot.errors) == (0, [])


@pytest.mark.slow
async def test_a_database_that_goes_missing_shows_everywhere(discord, table, tmp_path):
    port, data = free_port(), tmp_path / "data"
    options = {
        "DATABASE_URL": f"sqlite:///{data}/facedown.db",
        "BACKUP_FOLDER": str(tmp_path),
        "HEALTH_PORT": str(port),
    }
    async with running(discord, **options) as bot:
        await discord.run(table.gm, "sheet create", name="Astrid")
        await finished(discord, "backup", str(tmp_path / "facedown-2026-01-01.backup"), **options)
        shutil.rmtree(data)

        assert "nothing was changed" in plain(await discord.run(table.gm, "sheet create", name="B"))
        assert ((await health(port))[0], "deleted or replaced" in bot.output) == (503, True)

    code, output = await finished(discord, "check", **options)
    assert (code, "has been lost or replaced" in output) == (1, True)
    async with running(discord, **options) as bot:
        status, report = await health(port)
        assert (status, report["troubles"][0]) == (503, "database-lost")
        assert "facedown-2026-01-01.backup holds play" in bot.output
