"""A real process that starts with fewer servers than its database has."""

import pytest

from tests.support.loopback.payloads import server_id
from tests.support.loopback.process import running
from tests.support.loopback.server import eventually
from tests.support.loopback.table import Table
from tests.support.stored import rows


@pytest.mark.slow
async def test_a_server_with_only_the_commands_is_not_taken_for_a_removal(
    discord, table, database_url
):
    commands_only = Table(discord, server_id(1))
    discord.gateway.servers = [table.server]
    async with running(discord, DATABASE_URL=database_url):
        for each in commands_only, table:
            await discord.run(each.gm, "sheet create", name="Astrid")

    discord.gateway.servers = []
    async with running(discord, DATABASE_URL=database_url) as bot:
        await eventually(lambda: f"Server {table.server} has removed the bot" in bot.output)
        posts = await rows(database_url, "posts")
    assert [(post.table_id, post.type) for post in posts] == [(table.server, "privacy-expire")]
