"""A Discord on 127.0.0.1, for what simcord cannot show: real processes, retries and real time."""

import asyncio
import base64
import contextlib
import json
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.gateway import Gateway

TOKEN = "loopback.secret.token"
COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
EPHEMERAL = 64
COMPONENTS_V2 = 1 << 15
HANG_UP = -1


@dataclass
class Exchange:
    """One interaction, and what has come of it."""

    payload: dict
    sent_at: float = 0.0
    acknowledged_at: float | None = None
    answered_at: float | None = None
    original: dict | None = None
    # The last message that was sent or redrawn in answer, or an autocomplete's choices.
    answer: dict | None = None
    # What that message held then, whatever has been done to it since.
    shown: dict | None = None
    follow_ups: dict = field(default_factory=dict)
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    def finish(self, answer):
        self.answer, self.answered_at = answer, time.perf_counter()
        self.shown = dict(answer)
        self.answered.set()

    async def done(self, seconds=30):
        async with asyncio.timeout(seconds):
            await self.answered.wait()
        return self.answer


@dataclass
class Fault:
    """What happens to the next requests that match: a wait, and then an error if one is given.

    With `taken` the request has its effect first, and only the reply is late or wrong.
    """

    method: str
    path: str
    status: int | None = None
    code: int = 0
    times: float = 1
    wait: float = 0
    until: asyncio.Event | None = None
    taken: bool = False
    hits: int = 0

    def matches(self, request):
        left = self.hits < self.times
        return left and self.method == request.method and re.search(self.path, request.path)

    async def strike(self, request, handler):
        self.hits += 1
        await request.read()
        true_reply = await handler(request) if self.taken else None
        await (self.until.wait() if self.until else asyncio.sleep(self.wait))
        if self.status == HANG_UP:
            request.transport.abort()
            return error(500, 0)
        if self.status:
            return error(self.status, self.code)
        return await handler(request) if true_reply is None else true_reply


def reply(data, status=200):
    # discord.py reads JSON only without a charset, and trusts a 429 only with a Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code):
    return reply({"message": "refused", "code": code, "retry_after": 0.05, "global": False}, status)


class Refused(Exception):
    """With a status and one of Discord's codes."""


def _require_valid(body, message=None):
    """`message` is the one that the body would edit."""
    after = (message or {}) | body
    options = [
        o for p in payloads.parts(body.get("components") or []) for o in p.get("options", [])
    ]
    values = [str(option["value"]) for option in options + body.get("choices", [])]
    if (after.get("content") and (after.get("flags") or 0) & COMPONENTS_V2) or any(
        len(value.encode("utf-16-le")) > 200 for value in values
    ):
        raise Refused(400, 50035)


async def body_of(request):
    if request.content_type.startswith("multipart/"):
        # aiohttp's own reader spools uploads to disk, and a benchmark would charge the bot for it.
        _, _, rest = (await request.read()).partition(b'name="payload_json"')
        return json.loads(rest.split(b"\r\n\r\n", 1)[1].partition(b"\r\n")[0])
    return await request.json()


class LoopbackDiscord:
    def __init__(self, servers, shards=1):
        self.gateway = Gateway(servers, shards)
        self.exchanges = {}
        self.channels = defaultdict(list)
        self.commands = []
        self.emojis = {}
        self.faults = []
        self.requests = []
        self.api_url = None
        self.advertised_gateway = None
        self.repeats = self.expired = self.uploads = 0
        self.seconds_to_answer = 3
        # What phones were told: a new message's channel, its plain text, and whom it may ping.
        self.notifications = []
        self.edits = Counter()
        # Channels that the bot is not in, and whether any takes files.
        self.closed_channels = set()
        self.takes_uploads = True
        # Discord may leave a message's id out of a receipt, and refuse a picture in an edit.
        self.receipts_name_messages = self.edits_take_pictures = True
        self._has_seen_components = False
        self.files = {}
        self._hidden = set()
        self._managers = set()
        self._nonces = {}

    @contextlib.asynccontextmanager
    async def serving(self):
        app = web.Application(middlewares=[self._front], client_max_size=2**24)
        api, webhook = "/api/v10", "/api/v10/webhooks/{application}/{token}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get(api + "/users/@me", self._me),
                web.get(api + "/oauth2/applications/@me", self._application),
                web.get(api + "/gateway/bot", self._gateway_address),
                web.put(api + "/applications/{application}/commands", self._set_commands),
                web.get(api + "/applications/{application}/commands", self._commands),
                web.get(api + "/applications/{application}/emojis", self._emojis),
                web.post(api + "/applications/{application}/emojis", self._add_emoji),
                web.get(api + "/users/@me/guilds", self._servers),
                web.post(api + "/interactions/{id}/{token}/callback", self._callback),
                web.post(webhook, self._follow_up),
                web.patch(webhook + "/messages/@original", self._edit_original),
                web.patch(webhook + "/messages/{id}", self._edit_follow_up),
                web.delete(webhook + "/messages/{id}", self._delete_answer),
                web.delete(api + "/channels/{channel}/messages/{id}", self._delete),
                web.get(webhook + "/messages/@original", self._original),
                web.get(api + "/guilds/{server}/members/{user}", self._member),
                web.post(api + "/users/@me/channels", self._open_dm),
                web.get("/files/{name}", self._file),
                web.get(api + "/channels/{channel}", self._channel),
                web.patch(api + "/channels/{channel}", self._edit_thread),
                web.post(api + "/channels/{channel}/messages", self._send),
                web.patch(api + "/channels/{channel}/messages/{id}", self._edit),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        address = f"127.0.0.1:{runner.addresses[0][1]}"
        self.api_url, self.gateway.url = f"http://{address}{api}", f"ws://{address}/gateway"
        try:
            yield self
        finally:
            await runner.cleanup()

    def fault(self, *arguments, **options):
        self.faults.append(Fault(*arguments, **options))
        return self.faults[-1]

    def forget_nonces(self):
        """As Discord does after a few minutes."""
        self._nonces.clear()

    async def put(self, place):
        """Make or change a channel or a thread, and return it."""
        kind = "THREAD" if "thread_metadata" in place else "CHANNEL"
        event = "UPDATE" if int(place["id"]) in self.gateway.places else "CREATE"
        told = payloads.obfuscated(place) if int(place["id"]) in self._hidden else place
        await self.gateway.dispatch(int(place["guild_id"]), f"{kind}_{event}", told)
        return place

    async def hide(self, channel, hidden=True):
        """Take View Channel from the bot, or give it back. Commands work there all the same."""
        (self._hidden.add if hidden else self._hidden.discard)(int(channel["id"]))
        return await self.put(channel)

    async def archive(self, thread, archived=True):
        state = thread["thread_metadata"] | {"archived": archived}
        return await self.put(thread | {"thread_metadata": state})

    async def deliver(self, payload):
        """Send an interaction, without waiting for its answer. Sending it again is a repeat."""
        if self._is_hidden(payload["channel"]["id"]):
            payload["app_permissions"] = "0"
        exchange = self.exchanges.setdefault(payload["token"], Exchange(payload))
        if payload.get("member", {}).get("permissions") == payloads.EVERYTHING:
            self._managers.add((int(payload["guild_id"]), int(payload["member"]["user"]["id"])))
        exchange.sent_at = time.perf_counter()
        await self.gateway.dispatch(int(payload.get("guild_id", 0)), "INTERACTION_CREATE", payload)
        return exchange

    async def command(self, member, name, /, **options):
        return await self.deliver(
            payloads.interaction(member, COMMAND, payloads.command(name, options))
        )

    async def upload(self, member, name, content, /, **options):
        """A command whose option `file` is an attachment."""
        file_id = str(payloads.snowflake())
        self.files[file_id] = content
        url = self.api_url.replace("/api/v10", f"/files/{file_id}")
        file = {"id": file_id, "filename": "f.json", "size": len(content), "url": url}
        data = payloads.command(name, options)
        data["options"][0]["options"].append({"name": "file", "type": 11, "value": file_id})
        data["resolved"] = {"attachments": {file_id: file | {"proxy_url": url}}}
        return await self.deliver(payloads.interaction(member, COMMAND, data))

    async def autocomplete(self, member, name, option, typed):
        data = payloads.command(name, {option: typed}, focused=option)
        return await self.deliver(payloads.interaction(member, AUTOCOMPLETE, data))

    async def control(self, member, message, name, values=None):
        part = payloads.control(message, name)
        data = {
            "custom_id": part["custom_id"],
            "component_type": part["type"],
            "values": values or [],
        }
        return await self.deliver(payloads.interaction(member, COMPONENT, data, message))

    async def submit(self, member, message, form, /, **fields):
        """Fill in the text fields of a form that a message's button opened."""
        boxes = [{"type": 4, "custom_id": key, "value": value} for key, value in fields.items()]
        labels = [{"type": 18, "component": box} for box in boxes]
        data = {"custom_id": form["custom_id"], "components": labels}
        return await self.deliver(payloads.interaction(member, FORM, data, message))

    async def run(self, member, name, /, **options):
        return await (await self.command(member, name, **options)).done()

    async def tap(self, member, message, name, values=None):
        return await (await self.control(member, message, name, values)).done()

    @web.middleware
    async def _front(self, request, handler):
        self.requests.append((request.method, request.path))
        try:
            for fault in self.faults:
                if fault.matches(request):
                    return await fault.strike(request, handler)
            if "token" in request.match_info and request.match_info["token"] not in self.exchanges:
                return error(401, 50027)
            channel_id = int(request.match_info.get("channel", 0))
            if channel_id in self.closed_channels or self._is_hidden(channel_id):
                return error(403, 50001)
            if request.content_type.startswith("multipart/"):
                await request.read()
                self.uploads += 1
                if not self.takes_uploads:
                    return error(403, 400001)
                if request.method == "PATCH" and not self.edits_take_pictures:
                    return error(400, 50035)
            return await handler(request)
        except Refused as refused:
            return error(*refused.args)
        except ConnectionResetError:
            return error(400, 0)  # The bot was killed in mid-request.

    def _is_hidden(self, channel_id):
        place = self.gateway.places.get(int(channel_id), {})
        return int(place["parent_id"] if "thread_metadata" in place else channel_id) in self._hidden

    def _archived(self, channel_id):
        place = self.gateway.places.get(int(channel_id), {})
        return place if place.get("thread_metadata", {}).get("archived") else None

    async def _reopen(self, channel_id):
        """As a new message does to an archived thread, unless that is locked."""
        if thread := self._archived(channel_id):
            if thread["thread_metadata"]["locked"]:
                raise Refused(403, 160005)
            await self.archive(thread, archived=False)

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return error(401, 0)
        return reply(payloads.user(payloads.APPLICATION))

    async def _application(self, request):
        return reply(payloads.application())

    async def _gateway_address(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = self.advertised_gateway or self.gateway.url
        return reply({"url": url, "shards": self.gateway.shards, "session_start_limit": limit})

    async def _servers(self, request):
        after, limit = (int(request.query.get(key, 0)) for key in ("after", "limit"))
        ids = sorted(server for server in self.gateway.servers if server > after)[:limit]
        return reply([{"id": str(server), "name": "Server"} for server in ids])

    async def _commands(self, request):
        return reply(self.commands)

    async def _set_commands(self, request):
        ids = {each["name"]: each["id"] for each in self.commands}
        shared = {"application_id": str(payloads.APPLICATION), "version": str(payloads.snowflake())}
        self.commands = [
            each | shared | {"id": ids.get(each["name"]) or str(payloads.snowflake())}
            for each in await request.json()
        ]
        return reply(self.commands)

    async def _emojis(self, request):
        return reply({"items": list(self.emojis.values())})

    async def _add_emoji(self, request):
        body = await request.json()
        name, image = body["name"], body["image"].removeprefix("data:image/png;base64,")
        is_free = re.fullmatch(r"\w{2,32}", name, re.ASCII) and name not in self.emojis
        if not is_free or len(base64.b64decode(image, validate=True)) > 256 * 1024:
            return error(400, 50035)
        self.emojis[name] = {"id": str(payloads.snowflake()), "name": name}
        return reply(self.emojis[name], 201)

    async def _callback(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await body_of(request)
        if exchange.acknowledged_at:
            return error(400, 40060)
        if time.perf_counter() - exchange.sent_at > self.seconds_to_answer:
            self.expired += 1
            return error(404, 10062)
        kind, data = body["type"], body.get("data", {})
        _require_valid(data)
        exchange.acknowledged_at = time.perf_counter()
        if kind in (MESSAGE, THINKING):
            if not data.get("flags", 0) & EPHEMERAL:
                await self._reopen(exchange.payload["channel"]["id"])
            exchange.original = self._add(exchange.payload["channel"]["id"], data)
        elif kind in (UPDATE, DEFERRED_UPDATE):
            exchange.original = self._change(exchange.payload["message"], data)
        if kind not in (THINKING, DEFERRED_UPDATE):
            self._answer(exchange, exchange.original or data)
        receipt = {"id": exchange.payload["id"], "type": exchange.payload["type"]}
        if exchange.original and self.receipts_name_messages:
            receipt["response_message_id"] = exchange.original["id"]
        message = {"message": exchange.original} if kind in (MESSAGE, UPDATE) else {}
        return reply({"interaction": receipt, "resource": {"type": kind, **message}})

    async def _follow_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        if not exchange.acknowledged_at:
            return error(404, 10015)
        message = self._add(exchange.payload["channel"]["id"], await body_of(request))
        exchange.follow_ups[message["id"]] = message
        self._answer(exchange, message)
        return reply(message)

    async def _edit_follow_up(self, request):
        exchange, wanted = self.exchanges[request.match_info["token"]], request.match_info["id"]
        message = exchange.follow_ups.get(wanted) or exchange.payload["message"]
        was_text = bool(message["content"])
        self._change(message, await body_of(request))
        if was_text:
            exchange.finish(message)
        return reply(message)

    async def _edit_original(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        is_public = not exchange.original["flags"] & EPHEMERAL
        if is_public and self._archived(exchange.original["channel_id"]):
            return error(400, 50083)
        edited = self._change(exchange.original, await body_of(request))
        # "Done." only makes way for a public follow-up, and a later edit is the outbox's.
        if payloads.text(edited) != "Done." and not exchange.answered.is_set():
            exchange.finish(edited)
        return reply(edited)

    async def _delete_answer(self, request):
        exchange, wanted = self.exchanges[request.match_info["token"]], request.match_info["id"]
        message = exchange.follow_ups.get(wanted) or exchange.original
        self._remove(message["channel_id"], message["id"])
        return web.Response(status=204)

    async def _delete(self, request):
        if self._remove(request.match_info["channel"], request.match_info["id"]):
            return web.Response(status=204)
        return error(404, 10008)

    def _remove(self, channel_id, message_id):
        channel = self.channels[int(channel_id)]
        found = [message for message in channel if message["id"] == message_id]
        for message in found:
            channel.remove(message)
        return found

    async def _original(self, request):
        return reply(self.exchanges[request.match_info["token"]].original)

    async def _member(self, request):
        server, user = (int(request.match_info[key]) for key in ("server", "user"))
        roles = [str(payloads.managers(server))] if (server, user) in self._managers else []
        return reply({"user": payloads.user(user), "roles": roles, "flags": 0})

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    async def _channel(self, request):
        return reply(self.gateway.places[int(request.match_info["channel"])])

    async def _edit_thread(self, request):
        assert await request.json() == {"archived": False}
        await self._reopen(request.match_info["channel"])
        return await self._channel(request)

    async def _open_dm(self, request):
        return reply(payloads.dm_channel(int((await request.json())["recipient_id"])))

    async def _send(self, request):
        body = await body_of(request)
        await self._reopen(request.match_info["channel"])
        nonce = body["nonce"] if body.get("enforce_nonce") else object()
        if nonce in self._nonces:
            self.repeats += 1
        else:
            self._nonces[nonce] = self._add(request.match_info["channel"], body)
        return reply(self._nonces[nonce])

    async def _edit(self, request):
        if self._archived(request.match_info["channel"]):
            return error(400, 50083)
        for message in self.channels[int(request.match_info["channel"])]:
            if message["id"] == request.match_info["id"]:
                return reply(self._change(message, await body_of(request)))
        return error(404, 10008)

    def _answer(self, exchange, answer):
        """From a bot that answers with components, plain text is only on its way to being one."""
        self._has_seen_components |= bool(answer.get("flags", 0) & COMPONENTS_V2)
        if not (self._has_seen_components and answer.get("content")):
            exchange.finish(answer)

    def _add(self, channel_id, body):
        _require_valid(body)
        message = payloads.message(channel_id, body)
        if not message["flags"] & EPHEMERAL:
            pinged = [int(user) for user in body.get("allowed_mentions", {}).get("users", [])]
            if pinged or message["content"]:
                self.notifications.append((int(channel_id), message["content"], pinged))
            self.channels[int(channel_id)].append(message)
        return message

    def _change(self, message, body):
        _require_valid(body, message)
        if "components" in body:
            self.edits[message["id"]] += 1
            message["content"] = body.get("content", message["content"]) or ""
            message["components"] = payloads.stored_components(body["components"])
            message["flags"] |= body.get("flags", 0)
        return message


async def eventually(check, seconds=30):
    """The first true result of `check`, for what the bot does after it has answered."""
    async with asyncio.timeout(seconds):
        while not (result := check()):
            await asyncio.sleep(0.01)
    return result
