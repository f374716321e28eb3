"""The soak's time, which skips ahead while the bot is dead, so that a pace runs out."""

import contextlib
from datetime import timedelta
from unittest.mock import patch

from discord.utils import utcnow

from tests.support.loopback import payloads


class Clock:
    def __init__(self):
        self.seconds_ahead = 0

    def now(self):
        return utcnow() + timedelta(seconds=self.seconds_ahead)

    def skip(self, span):
        self.seconds_ahead += span.total_seconds()

    @contextlib.asynccontextmanager
    async def at_discord(self):
        """Discord's ids hold their time, and the bot tells a token's age by it."""
        with patch.object(payloads, "utcnow", self.now):
            yield
