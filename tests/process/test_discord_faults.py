"""Discord at its worst. One process serves all of these, each on a server of its own."""

import asyncio
import signal

import pytest
import pytest_asyncio

from tests.support.databases import locked
from tests.support.loopback.payloads import plain, server_id
from tests.support.loopback.process import running
from tests.support.loopback.rig import Rig
from tests.support.loopback.server import EPHEMERAL, HANG_UP, TOKEN, LoopbackDiscord, eventually
from tests.support.stored import all_posted, events

pytestmark = pytest.mark.asyncio(loop_scope="module")

SERVERS = [server_id(number) for number in range(40)]
ANSWERING = "/callback$"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('faults')}/facedown.db"
    async with (
        LoopbackDiscord(SERVERS).serving() as discord,
        running(discord, DATABASE_URL=url, LOG_LEVEL="DEBUG") as bot,
    ):
        yield Rig(discord, bot, url, list(SERVERS))


@pytest.fixture
def rig(shared):
    yield shared
    shared.discord.faults.clear()
    assert not shared.bot.errors, shared.bot.output


@pytest.fixture
def discord(rig):
    return rig.discord


@pytest_asyncio.fixture(loop_scope="module")
async def table(rig):
    return await rig.table()


def showing(table, note):
    return [message for message in table.messages if note in plain(message)]


@pytest.mark.parametrize(
    ("status", "taken"),
    [(429, False), (500, False), (502, True), (HANG_UP, False), (HANG_UP, True)],
)
async def test_an_answer_that_fails_is_shown_once(rig, discord, table, status, taken):
    fault = discord.fault("POST", ANSWERING, status, taken=taken)
    exchange = await table.roll("the cellar door")
    await rig.served(exchange)

    assert fault.hits == len(showing(table, "the cellar door")) == 1
    assert "the cellar door" in plain(exchange.answer), "no apology follows it"
    assert len(await events(rig.url, table, "vaesen.roll")) == 1


async def test_what_follows_an_answer_that_was_taken_is_not_lost(rig, discord, table):
    discord.fault("POST", ANSWERING, HANG_UP, taken=True)
    secret = await table.roll("the cellar door", visibility="gm")
    await rig.served(secret)

    assert "the cellar door" in plain(secret.answer)
    assert secret.answer["flags"] & EPHEMERAL


async def test_a_board_whose_receipt_was_lost_is_still_kept_up_to_date(rig, discord, table):
    discord.fault("POST", ANSWERING, HANG_UP, taken=True)
    start = await discord.command(table.alice, "conflict start", intent="Keep my purse")
    await rig.served(start)
    await discord.run(table.bob, "conflict join", intent="Take the purse")

    await eventually(lambda: "Take the purse" in plain(start.answer))


async def test_an_expired_answer_goes_to_the_channel_unless_it_is_private(rig, discord, table):
    discord.fault("POST", ANSWERING, 404, 10062, times=float("inf"))
    await rig.served(await discord.command(table.gm, "sheet create", name="Troll", npc=True))
    await rig.served(await table.roll("the cellar door"))
    [roll] = showing(table, "the cellar door")
    await rig.served(await discord.control(table.gm, roll, "Push: Exhausted"))

    assert "Astrid is now Exhausted" in plain(roll)
    assert showing(table, "Troll") == []


async def test_a_change_that_could_not_be_shown_at_all_is_in_the_log(rig, discord, table):
    discord.fault("POST", ANSWERING, 404, 10062, times=2)
    discord.fault("POST", table.posting, 403, 50013)
    await rig.served(await table.roll("the cellar door"))

    assert showing(table, "the cellar door") == []
    assert "the cellar door" in plain(await discord.run(table.gm, "log show"))


@pytest.mark.slow
@pytest.mark.parametrize("failures", [0, 1, 2])
async def test_a_slow_answer_survives_a_deferral_that_seemed_to_fail(rig, discord, table, failures):
    discord.fault("POST", ANSWERING, HANG_UP, taken=True, times=failures)
    async with locked(rig.url):
        exchange = await table.roll("the cellar door")
        await eventually(lambda: exchange.acknowledged_at)
        await asyncio.sleep(0.1)

    assert "the cellar door" in plain(await exchange.done())
    assert len(showing(table, "the cellar door")) == 1


async def test_time_lost_before_a_request_is_read_counts_toward_its_deferral(rig, table):
    async with locked(rig.url):
        rig.bot.signal(signal.SIGSTOP)  # As a backed-up event loop, or a starved host.
        exchange = await table.roll("the cellar door")
        await asyncio.sleep(1.7)
        rig.bot.signal(signal.SIGCONT)
        await eventually(lambda: exchange.acknowledged_at, seconds=3)

    assert "the cellar door" in plain(await exchange.done())


async def test_an_interaction_delivered_twice_takes_effect_once(rig, discord, table):
    exchange = await table.roll("the cellar door")
    await discord.deliver(exchange.payload)
    await exchange.done()
    await discord.deliver(exchange.payload)
    await discord.run(table.gm, "sheet create", name="Afterwards")

    assert len(await events(rig.url, table, "vaesen.roll")) == 1
    assert len(showing(table, "the cellar door")) == 1


async def test_a_lock_in_made_while_the_gateway_is_down_counts_when_it_resumes(discord, table):
    await table.begin()
    picker = await table.all_but_the_last_lock_in()
    closing = discord.gateway.drop(0)
    await discord.tap(table.bob, picker, "Lock in")
    await closing

    await table.revealed()


@pytest.mark.parametrize(
    ("status", "taken"),
    [
        (429, False),
        (502, True),
        pytest.param(503, False, marks=pytest.mark.slow),
        pytest.param(HANG_UP, True, marks=pytest.mark.slow),
    ],
)
async def test_a_reveal_that_fails_arrives_once(rig, discord, table, status, taken):
    await table.begin()
    fault = discord.fault("POST", table.posting, status, taken=taken)
    await table.play_round()
    await all_posted(rig.url)

    assert fault.hits == len(table.reveals) == 1


async def test_a_reveal_waits_for_a_lost_permission_without_nagging(rig, discord, table):
    await table.begin()
    fault = discord.fault("POST", table.posting, 403, 50013, times=float("inf"))
    await table.play_round()
    await eventually(
        lambda: f"No permission to post in channel {table.gm.channel}" in rig.bot.output
    )
    # The round's DM carries the result.
    dms = discord.channels[table.alice.dm]
    await eventually(lambda: any("is over" in plain(dm) and "Thief" in plain(dm) for dm in dms))
    assert fault.hits <= 2, "with a picture and without"

    discord.faults.clear()
    assert table.reveals == []
    await discord.run(table.alice, "conflict status")
    await all_posted(rig.url)
    assert len(table.reveals) == 1
    assert len(await events(rig.url, table, "tarot.round")) == 1


async def test_a_channel_that_hangs_does_not_delay_another(rig, discord, table):
    other, back = await rig.table(), asyncio.Event()
    await table.begin()
    await other.begin()
    fault = discord.fault("POST", table.posting, until=back)
    await table.play_round()
    await eventually(lambda: fault.hits)

    await other.play_round()
    await other.revealed()
    assert table.reveals == []
    back.set()
    await table.revealed()


@pytest.mark.slow
async def test_an_answer_that_hangs_does_not_hold_back_the_reveal(rig, discord, table):
    await table.begin()
    picker, back = await table.all_but_the_last_lock_in(), asyncio.Event()
    discord.fault("POST", ANSWERING, until=back)
    lock_in = await discord.control(table.bob, picker, "Lock in")
    await table.revealed()

    back.set()
    await rig.served(lock_in)
    assert len(table.reveals) == 1


async def test_no_token_and_no_card_reaches_the_log(rig, discord, table):
    await table.begin()
    discord.fault("POST", f"/channels/{table.bob.dm}/messages", 429)
    await table.play_round()
    picker = await table.dm(table.bob, round=2)
    await table.choose(table.bob, picker)
    discord.fault("POST", ANSWERING, HANG_UP, times=4)
    await rig.served(await discord.control(table.bob, picker, "Lock in"))

    log = rig.bot.output.lower()
    assert " debug " in log
    for secret in TOKEN, "token-", "swords", "cups", "wands", "coins", "defensive":
        assert secret not in log
