import pytest

from tests.loopback.payloads import server_id
from tests.loopback.server import LoopbackDiscord


@pytest.fixture
async def discord():
    async with LoopbackDiscord([server_id(0), server_id(1)]).serving() as discord:
        yield discord
