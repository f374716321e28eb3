"""A server's data goes 30 days after the bot is removed, and for no other reason."""

from datetime import timedelta

import pytest
from simcord.backend import serializers

from bot.cogs.privacy import presence
from bot.demo import simulation
from bot.play.core.asker import Asker
from storage import personal, tables
from tests.support.conflicts import duel
from tests.support.traces import on_disk, traces, visit


class Membership:
    """The bot's place in the stage's server, as Discord has it."""

    def __init__(self, stage):
        self.stage, self.backend, self.id = stage, stage.env.backend, stage.server.id
        self.guild = self.backend.guilds[self.id]

    async def end(self, *, seen=True):
        del self.backend.guilds[self.id]
        if seen:
            await self.tell("GUILD_DELETE", {"id": str(self.id)})

    async def renew(self, *, seen=True):
        self.backend.guilds[self.id] = self.guild
        if seen:
            await self.tell(
                "GUILD_CREATE", serializers.guild_create_payload(self.backend, self.guild)
            )

    async def tell(self, event, payload):
        self.backend.emit(event, payload)
        await self.stage.env.settle()

    async def shard_ready(self, shard_id):
        with simulation.as_the_bot(self.stage.env):
            self.stage.client.dispatch("shard_ready", shard_id)
        await self.stage.env.settle()

    async def wait(self, **time):
        """In one leap, since advancing would make a round for every ten minutes on the way."""
        self.backend.advance_clock(timedelta(**time).total_seconds())
        await self.stage.restart()

    async def forget_the_bot_user(self):
        """As a database is that was written before bot users were noted."""
        database = self.stage.client.tables.database
        await database.write(lambda db: tables.save_bot_user(db, self.id, None))

    async def swap_token(self, by):
        self.backend.bot_user.id += by
        await self.stage.restart()

    async def is_stored(self):
        return bool(await traces(self.stage, "Astrid"))

    async def is_counting(self):
        return bool(await traces(self.stage, "privacy-expire"))


@pytest.fixture
async def membership(stage, alice):
    await alice.run("sheet create", name="Astrid")
    return Membership(stage)


@pytest.mark.databases
async def test_it_goes_after_30_days_with_the_users_who_played_nowhere_else(
    stage, membership, alice, bob, backend
):
    await duel(alice, bob)
    await visit(bob).run("sheet create", name="Traveller")
    await membership.end()
    await membership.wait(days=29, hours=23)
    assert await membership.is_stored()
    await membership.wait(hours=1)
    assert await traces(stage, membership.id, alice.id, "Astrid", "Thief") == []
    if backend == "sqlite":
        assert on_disk(stage, membership.id, alice.id, "Astrid", "Thief") == []
    assert await traces(stage, "Traveller")
    assert await traces(stage, f"('users', {bob.id}")


@pytest.mark.parametrize("seen", [True, False])
async def test_coming_back_cancels_it(membership, seen):
    await membership.end()
    assert await membership.is_counting()
    await membership.renew(seen=seen)
    assert await membership.is_counting() is not seen
    await membership.wait(days=31)
    assert await membership.is_stored()
    assert not await membership.is_counting()


async def test_a_second_removal_counts_from_the_start(membership):
    await membership.end()
    await membership.wait(days=20)
    await membership.renew()
    await membership.end()
    await membership.wait(days=20)
    assert await membership.is_stored()


async def test_a_removal_while_offline_is_noticed_at_the_next_start(stage, membership):
    await membership.end(seen=False)
    await membership.wait(days=100)
    assert await membership.is_stored()
    await membership.wait(days=30)
    assert not await membership.is_stored()


@pytest.mark.parametrize("seen", [True, False])
async def test_the_host_is_told_when_the_count_starts_and_stops(stage, membership, seen, caplog):
    caplog.set_level("INFO", "bot")
    await membership.end(seen=seen)
    await stage.restart()
    assert caplog.text.count(f"Server {membership.id} has removed the bot") == 1
    await membership.renew()
    assert f"server {membership.id} will not be deleted" in caplog.text


async def test_another_bots_token_starts_no_count(membership):
    await membership.end(seen=False)
    await membership.swap_token(+1)
    assert not await membership.is_counting()
    await membership.wait(days=31)
    assert await membership.is_stored()


async def test_only_the_bot_that_was_removed_deletes(membership):
    await membership.end()
    await membership.swap_token(+1)
    await membership.wait(days=31)
    assert await membership.is_stored()
    await membership.swap_token(-1)
    await membership.wait(days=30)
    assert not await membership.is_stored()


@pytest.mark.parametrize("days", [1, 31])
async def test_a_count_that_names_no_bot_user_is_cancelled(membership, days, caplog):
    caplog.set_level("INFO", "bot")
    await membership.end()
    await membership.forget_the_bot_user()
    await membership.wait(days=days)
    assert (await membership.is_counting(), await membership.is_stored()) == (False, True)
    assert "nothing shows that it removed this bot" in caplog.text


@pytest.mark.databases
async def test_an_upgraded_server_is_noted_at_the_first_start(stage, membership):
    await membership.forget_the_bot_user()
    await stage.restart()
    await membership.end(seen=False)
    await stage.restart()
    assert await membership.is_counting()


async def test_an_outage_is_not_a_removal(membership):
    await membership.tell("GUILD_DELETE", {"id": str(membership.id), "unavailable": True})
    assert membership.stage.client.get_guild(membership.id).unavailable
    await membership.shard_ready(0)
    assert not await membership.is_counting()


async def test_a_shard_speaks_only_for_its_own_servers(stage, membership):
    unseen = [(1000 + shard) << 22 for shard in range(2)]
    for server_id in unseen:
        await stage.client.tables.change(
            server_id, Asker(), lambda table: presence.keep(table, stage.client.user.id)
        )
    stage.client.shard_count = 2
    await membership.shard_ready(1)
    read = stage.client.tables.database.read
    assert await read(lambda db: personal.tables_awaiting(db, "privacy-expire")) == {unseen[1]}


async def test_it_waits_for_discord_to_confirm(stage, membership):
    await membership.end()
    stage.env.inject_error("GET", f"/guilds/{membership.id}", status=503, code=0)
    await membership.wait(days=30)
    assert await membership.is_stored()
    await stage.env.advance_time(60)
    assert not await membership.is_stored()


async def test_a_server_that_never_played_gets_no_row(stage):
    await Membership(stage).end()
    assert await traces(stage, stage.server.id) == []


async def test_the_language_of_someone_who_only_looked_goes_at_the_next_start(stage, bob):
    await bob.run("sheet list")
    assert await traces(stage, bob.id)
    await stage.restart()
    assert await traces(stage, bob.id) == []
