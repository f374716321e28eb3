"""Under a crowd, few are at work, the rest wait in order, and too many are told so."""

import asyncio
import contextlib

import pytest

from bot.wire import limiter
from bot.wire.limiter import AT_ONCE, RequestLimiter
from rules.errors import Refusal
from tests.support.checks import assert_refused, nothing_changes


@pytest.fixture(autouse=True)
def no_turn_runs_out(monkeypatch):
    monkeypatch.setattr(limiter, "TURN_SECONDS", 600)


async def test_a_crowd_is_served_in_order_and_few_at_a_time():
    queue, at_work, served = RequestLimiter(), set(), []

    async def request(number):
        async with queue.turn():
            at_work.add(number)
            served.append((number, len(at_work)))
            await asyncio.sleep(0)
            at_work.remove(number)

    crowd = range(AT_ONCE + limiter.MOST_WAITING + 5)
    ends = await asyncio.gather(*map(request, crowd), return_exceptions=True)

    assert [number for number, _ in served] == list(crowd[:-5])
    assert max(count for _, count in served) == AT_ONCE
    assert [end.code for end in ends[-5:]] == ["busy"] * 5


async def test_acknowledgements_go_before_any_work(monkeypatch):
    monkeypatch.setattr(limiter, "LONGEST_WAIT_SECONDS", 0.01)
    queue = RequestLimiter()
    async with contextlib.AsyncExitStack() as acknowledging:
        for _ in range(AT_ONCE):
            await acknowledging.enter_async_context(queue.ahead_of_all())
        with pytest.raises(Refusal):
            await queue.turn().__aenter__()

    async with queue.turn():
        assert not queue.is_crowded


async def test_bookkeeping_lets_a_crowd_go_first_but_does_not_wait_for_ever(monkeypatch):
    queue, served = RequestLimiter(), []

    async def work(turn, name):
        async with turn():
            served.append(name)
            await asyncio.sleep(0)

    crowd = [work(queue.turn, "answer") for _ in range(3 * AT_ONCE)]
    await asyncio.gather(*crowd[:AT_ONCE], work(queue.behind_all, "edit"), *crowd[AT_ONCE:])
    assert served[-1] == "edit"

    monkeypatch.setattr(limiter, "LONGEST_YIELD_SECONDS", 0.01)
    async with contextlib.AsyncExitStack() as busy:
        for _ in range(AT_ONCE):
            await busy.enter_async_context(queue.turn())
        await work(queue.behind_all, "overdue")
    assert served[-1] == "overdue"


async def test_a_crowds_acknowledgements_go_a_few_at_a_time():
    queue, under_way, most = RequestLimiter(), set(), []

    async def acknowledge(number):
        async with queue.ahead_of_all():
            under_way.add(number)
            most.append(len(under_way))
            await asyncio.sleep(0)
            under_way.remove(number)

    await asyncio.gather(*map(acknowledge, range(1000)))
    assert (len(most), max(most)) == (1000, limiter.ACKNOWLEDGED_AT_ONCE)


async def test_those_who_came_before_a_crowd_hear_of_it_first():
    queue, warned = RequestLimiter(), []

    async def request(number):
        async with queue.turn(if_crowded=lambda: warned.append(number)):
            await asyncio.sleep(0)

    await asyncio.gather(*map(request, range(limiter.LONG_QUEUE)))
    assert warned == []
    await asyncio.gather(*map(request, range(1000)))
    assert warned == list(range(1000))


async def test_requests_that_hang_make_room(monkeypatch):
    monkeypatch.setattr(limiter, "TURN_SECONDS", 0.01)
    queue = RequestLimiter()
    async with asyncio.timeout(10), contextlib.AsyncExitStack() as hanging:
        for _ in range(3 * AT_ONCE):
            await hanging.enter_async_context(queue.turn())


async def test_past_what_it_can_take_it_says_so_and_changes_nothing(stage, alice, monkeypatch):
    monkeypatch.setattr(limiter, "MOST_WAITING", 0)
    async with nothing_changes(stage):
        assert_refused(await alice.run("sheet create", name="Astrid"), "too busy")


async def test_in_a_crowd_a_request_is_acknowledged_before_it_is_served(stage, alice, monkeypatch):
    monkeypatch.setattr(limiter, "LONG_QUEUE", 0)
    created = await alice.run("sheet create", name="Astrid")

    assert (created.text, "Astrid" in created.followups[0].text) == ("Done.", True)
