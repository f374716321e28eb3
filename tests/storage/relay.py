"""A network between the bot and the tests' own PostgreSQL, which can fail at a chosen moment."""

import asyncio
import contextlib

from sqlalchemy import make_url

from tests.support.databases import changed


class Relay:
    def __init__(self, url):
        self._target = make_url(url)
        self._cut = None
        self._storing = b""
        self._ends = []
        self.url = None
        self.down = False
        self.round_trips = 0
        self.transactions = []  # Each committed one: its first message, and its round trips.

    def cut_next_commit(self, *, delivered, stay_down=False, storing=b""):
        """The commit reaches PostgreSQL or it does not, and no reply comes back.

        `storing` is something that its transaction sends, to tell it from any in the background.
        """
        self._cut, self._storing = (delivered, stay_down), storing

    def hang_up(self):
        for end in self._ends:
            end.close()

    async def connect(self, from_bot, to_bot):
        if self.down:
            to_bot.close()
            return
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        self._ends += [to_bot, to_server]
        await asyncio.gather(
            self._pump(from_bot, to_server, counted=True), self._pump(from_server, to_bot)
        )

    async def _pump(self, source, sink, counted=False):
        meant, first, trips = False, b"", 0
        with contextlib.suppress(ConnectionError), contextlib.closing(sink):
            while data := await source.read(2**16):
                self.round_trips += counted
                first, trips = (data, 1) if b"BEGIN" in data else (first, trips + 1)
                if counted and b"COMMIT;" in data:
                    self.transactions.append((first, trips))
                meant |= bool(self._cut) and self._storing in data
                if meant and self._cut and b"COMMIT;" in data:
                    (delivered, self.down), self._cut = self._cut, None
                    sink.write(data if delivered else b"")
                    self.hang_up()
                    return
                sink.write(data)


@contextlib.asynccontextmanager
async def relayed(url):
    relay = Relay(url)
    async with await asyncio.start_server(relay.connect, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        relay.url = changed(url, host="127.0.0.1", port=port, query={"sslmode": "disable"})
        try:
            yield relay
        finally:
            relay.hang_up()
            await asyncio.sleep(0.01)
