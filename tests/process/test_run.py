"""`facedown run` as its host meets it."""

import signal

import pytest

from tests.support.loopback import payloads
from tests.support.loopback.process import launched, running
from tests.support.loopback.server import TOKEN

ALICE = payloads.Member(11, payloads.server_id(0))


async def test_it_makes_its_database_serves_and_stops_cleanly(discord, tmp_path):
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path}/new/facedown.db", "LOG_LEVEL": "debug"}
    async with running(discord, **settings) as bot:
        created = await discord.run(ALICE, "sheet create", name="Astrid")
        bot.signal(signal.SIGTERM)

        assert await bot.exit_code() == 0
        assert f"oauth2/authorize?client_id={payloads.APPLICATION}" in bot.output
        assert "Traceback" not in bot.output
        assert TOKEN not in bot.output
    assert "sheet" in [command["name"] for command in discord.commands]

    async with running(discord, **settings):
        assert "## Astrid" in payloads.text(await discord.tap(ALICE, created, "Open sheet"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"DATABASE_URL": "sqlite:///output/facedown.db"}, "The database cannot be used"),
    ],
)
async def test_it_says_in_one_sentence_why_it_cannot_start(discord, settings, cause):
    async with launched(discord, "run", LOG_LEVEL="warning", **settings) as bot:
        assert await bot.exit_code() == 1
        [sentence] = bot.output.splitlines()
        assert sentence.startswith(cause)
