"""Discord's gateway: shards identify, resume, and are sent events."""

import asyncio
import itertools
import json

from aiohttp import web

from tests.support.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, ACK = 0, 1, 2, 6, 10, 11
PLACE_EVENTS = "CHANNEL_CREATE", "CHANNEL_UPDATE", "THREAD_CREATE", "THREAD_UPDATE"


class Gateway:
    def __init__(self, servers, shards):
        self.servers = list(servers)
        self.shards = shards
        self.sockets = {}
        # Each channel and thread as the bot was last told of it, by its id.
        self.places = {server + 1: payloads.channel(server) for server in servers}
        self.url = None
        self._sequence = itertools.count(1)
        self._changed = asyncio.Condition()
        self._missed = {}

    def shard_of(self, server):
        return (server >> 22) % self.shards if server else 0

    async def connected(self, *shards):
        async with asyncio.timeout(60), self._changed:
            await self._changed.wait_for(lambda: all(shard in self.sockets for shard in shards))

    async def dispatch(self, server, event, data):
        """Send an event on a server's shard. With no server it is a DM's, for shard 0."""
        if event in PLACE_EVENTS:
            self.places[int(data["id"])] = data
        shard = self.shard_of(server)
        if shard in self._missed:
            self._missed[shard].append((event, data))
        else:
            await self._send(self.sockets[shard], event, data)

    def drop(self, shard, code=4000):
        """Close a shard's connection. Events are kept for it, and replayed if it resumes."""
        self._missed[shard] = []
        return asyncio.ensure_future(self.sockets.pop(shard).close(code=code))

    def forget(self, sockets):
        self.sockets = {shard: s for shard, s in self.sockets.items() if s not in sockets}

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, json.loads(frame.data))
        finally:
            self.forget([socket])
        return socket

    async def _receive(self, socket, frame):
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif frame["op"] == IDENTIFY:
            shard = frame["d"].get("shard", [0])[0]
            self._missed.pop(shard, None)
            await self._introduce(socket, shard)
            await self._attach(socket, shard)
        elif frame["op"] == RESUME:
            shard = int(frame["d"]["session_id"])
            await self._attach(socket, shard)
            for event, data in [*self._missed.pop(shard, []), ("RESUMED", {})]:
                await self._send(socket, event, data)

    async def _introduce(self, socket, shard):
        servers = [server for server in self.servers if self.shard_of(server) == shard]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
        }
        await self._send(socket, "READY", ready)
        for server in servers:
            await self._send(socket, "GUILD_CREATE", payloads.guild(server) | self._layout(server))

    def _layout(self, server):
        """A server's channels, and the threads that are not archived."""
        places = [each for each in self.places.values() if each["guild_id"] == str(server)]
        threads = [each for each in places if "thread_metadata" in each]
        return {
            "channels": [each for each in places if each not in threads],
            "threads": [each for each in threads if not each["thread_metadata"]["archived"]],
        }

    async def _attach(self, socket, shard):
        async with self._changed:
            self.sockets[shard] = socket
            self._changed.notify_all()

    async def _send(self, socket, event, data):
        await socket.send_json({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})
