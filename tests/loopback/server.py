"""The REST side: messages, answers to interactions, and faults on demand."""

import asyncio
import math
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import orjson
from aiohttp import web

from tests.loopback import payloads
from tests.loopback.clock import Clock
from tests.loopback.gateway import Gateway
from tests.loopback.traffic import Traffic

TOKEN = "loopback.token.0123456789"
SERVER = 1_200_000_000_000_000_000
EPHEMERAL = 64
HANG_UP = 599  # as a fault's status: drop the connection instead of answering
DEADLINE = 3  # seconds for a first response
_SEND, _THINK, _UPDATE = 4, 5, 7


def _json(data, status=200):
    # discord.py reads JSON only if the content type has no charset.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=orjson.dumps(data), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": "loopback", "retry_after": 0.5}, status)


def _rate_limited(seconds):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": True}
    response = _json(body, 429)
    response.headers["Retry-After"] = str(math.ceil(seconds))
    response.headers.update({"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"})
    return response


@dataclass
class Fault:
    """Delays or fails the requests whose "METHOD path" matches."""

    pattern: str
    status: int | None = None
    code: int = 0
    times: float = 1
    hold: asyncio.Event | None = None  # the request waits for this
    body: dict | str | None = None  # in place of the usual error; text is Cloudflare's
    lands: bool = False  # it takes effect although it reports failure
    hits: int = 0


@dataclass
class Exchange:
    """One interaction, and what the bot made of it."""

    payload: dict
    original: int | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    seconds: float | None = None
    kind: int | None = None
    data: dict | None = None
    private: list[str] = field(default_factory=list)
    tips: list[str] = field(default_factory=list)  # private too, but no answer to what was asked
    too_late: bool = False  # a first response came, and was refused
    shown_seconds: float | None = None  # until there was more to see than a deferral

    @property
    def failed(self):
        """Discord has told the user that it failed."""
        return self.kind is None and time.perf_counter() - self.sent_at > DEADLINE


class Discord(Clock):
    def __init__(self, servers, shards):
        super().__init__()
        self.traffic = Traffic()
        self.last_message_ids = {}
        self.files = {}  # message id -> file name -> bytes
        self.gateway = Gateway(servers, shards)
        self.channels = defaultdict(dict)  # channel id -> message id -> message
        self.exchanges = {}
        self.faults = []
        self.emoji = []
        self.settings = dict(payloads.APPLICATION)
        self.global_commands = []
        self.server_commands = {}
        self.calls = 0
        self.on_show = lambda message: None

    def fail(self, *args, **options):
        self.faults.append(fault := Fault(*args, **options))
        return fault

    async def interact(self, kind, seat, data, clicked=None):
        payload = payloads.interaction(self.new_id(seat.age), kind, seat, data, clicked)
        exchange = Exchange(payload, int(clicked["id"]) if clicked else None)
        exchange.sent_at -= seat.age
        self.exchanges[payload["token"]] = exchange
        await self.deliver(exchange)
        return exchange

    async def deliver(self, exchange):
        shard = self.gateway.shard_of(int(exchange.payload["guild_id"]))
        await self.gateway.dispatch(shard, "INTERACTION_CREATE", exchange.payload)

    def application(self):
        app = web.Application(middlewares=[self._faults], client_max_size=25 * 2**20)
        app.on_response_prepare.append(self.stamp)
        message = "/api/channels/{channel}/messages"
        hook = "/api/webhooks/{app}/{token}"
        app.add_routes(
            [
                web.get("/gateway/", self.gateway.serve),
                web.get("/api/users/@me", self._me),
                web.get("/api/oauth2/applications/@me", self._constant(self.settings)),
                web.get("/api/users/@me/guilds", self._servers),
                web.get("/api/applications/{app}/commands", self._constant(self.global_commands)),
                web.route("*", "/api/applications/{app}/guilds/{id}/commands", self._commands),
                web.get("/api/gateway/bot", self._gateway_address),
                web.put("/api/applications/{app}/commands", self._register),
                web.get("/api/applications/{app}/emojis", self._constant({"items": self.emoji})),
                web.post("/api/applications/{app}/emojis", self._add_emoji),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post(hook, self._follow_up),
                web.route("*", hook + "/messages/@original", self._original),
                web.route("*", hook + "/messages/{message}", self._followed_up),
                web.get("/api/guilds/{server}/members/{user}", self._member),
                web.post(message, self._send),
                web.route("*", message + "/{message}", self._by_id),
            ]
        )
        return app

    @web.middleware
    async def _faults(self, request, handler):
        self.calls += 1
        if wait := self.traffic.admit(request):
            return _rate_limited(wait)
        for fault in self.faults:
            if fault.hits < fault.times and re.search(
                fault.pattern, f"{request.method} {request.path}"
            ):
                fault.hits += 1
                if fault.hold:
                    await _read_ahead(request)
                    await fault.hold.wait()
                if fault.status:
                    if fault.lands:
                        await handler(request)
                    if fault.status == HANG_UP:
                        request.transport.abort()
                    if isinstance(fault.body, str):
                        return web.Response(text=fault.body, status=fault.status)
                    if fault.body:
                        return _json(fault.body, fault.status)
                    return _error(fault.status, fault.code)
        try:
            return await handler(request)
        except ConnectionError:  # the bot was killed mid-request
            return _error(400, 0)

    def _constant(self, data):
        async def handler(request):
            return _json(data)

        return handler

    async def _me(self, request):
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return _json(payloads.BOT_USER) if known else _error(401, 0)

    async def _servers(self, request):
        after, limit = int(request.query.get("after", 0)), int(request.query["limit"])
        servers = sorted(server for server in self.gateway.servers if server > after)
        return _json([payloads.guild(server) for server in servers[:limit]])

    async def _register(self, request):
        application = request.match_info["app"]
        self.global_commands[:] = [
            # Discord gives an entry of a menu an empty description.
            {"description": ""}
            | command
            | {"id": str(self.new_id()), "application_id": application}
            for command in await request.json()
        ]
        return _json(self.global_commands)

    async def _commands(self, request):
        server = int(request.match_info["id"])
        if request.method == "PUT":
            self.server_commands[server] = await request.json()
        return _json(self.server_commands.get(server, []))

    async def _member(self, request):
        return _json(payloads.member(0) | {"user": payloads.user(int(request.match_info["user"]))})

    async def _gateway_address(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = self.gateway
        return _json({"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit})

    async def _add_emoji(self, request):
        name = (await request.json())["name"]
        if any(emoji["name"] == name for emoji in self.emoji):
            return _error(400, 50035)
        self.emoji.append({"id": str(self.new_id()), "name": name})
        return _json(self.emoji[-1])

    async def _callback(self, request):
        body = await _body(request)
        exchange = self.exchanges.get(request.match_info["token"])
        if exchange is None:
            return _error(404, 10062)
        if exchange.kind is not None:
            return _error(400, 40060)
        if exchange.failed:
            exchange.too_late = True
            return _error(404, 10062)
        channel, data, shown = int(exchange.payload["channel_id"]), body.get("data") or {}, None
        if "files" in body:
            data["files"] = body["files"]
        if body["type"] in (_SEND, _THINK):
            shown = self._create(channel, data, exchange)
            exchange.original = int(shown["id"])
        elif body["type"] == _UPDATE:
            if exchange.original not in self.channels[channel]:
                return _error(404, 10008)
            shown = self._edit(channel, exchange.original, data, exchange)
        exchange.kind, exchange.data = body["type"], data
        exchange.seconds = time.perf_counter() - exchange.sent_at
        exchange.answered.set()
        answer = {"interaction": {"id": exchange.payload["id"], "type": exchange.payload["type"]}}
        if shown:
            answer["interaction"]["response_message_id"] = shown["id"]
            answer["resource"] = {"type": body["type"], "message": shown}
        return _json(answer)

    async def _follow_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        if exchange.kind is None:
            return _error(404, 10015)
        channel = int(exchange.payload["channel_id"])
        return _json(self._create(channel, await _body(request), exchange))

    async def _original(self, request):
        exchange = self.exchanges.get(request.match_info["token"])
        if exchange is None or exchange.kind is None:
            return _error(404, 10015)
        channel = int(exchange.payload["channel_id"])
        return await self._message(request, channel, exchange.original, exchange)

    async def _followed_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        if exchange.kind is None:
            return _error(404, 10015)
        channel, message_id = int(exchange.payload["channel_id"]), request.match_info["message"]
        return await self._message(request, channel, int(message_id), exchange)

    async def _send(self, request):
        return _json(self._create(int(request.match_info["channel"]), await _body(request)))

    async def _by_id(self, request):
        where = request.match_info
        return await self._message(request, int(where["channel"]), int(where["message"]))

    async def _message(self, request, channel, message_id, exchange=None):
        changes = await _body(request) if request.method == "PATCH" else None
        if message_id not in self.channels[channel]:
            return _error(404, 10008)
        if request.method == "DELETE":
            del self.channels[channel][message_id]
            return web.Response(status=204)
        if changes is not None:
            self._edit(channel, message_id, changes, exchange)
        return _json(self.channels[channel][message_id])

    def _create(self, channel, data, exchange=None):
        message_id = self.new_id()
        flags = {"flags": data.get("flags", 0)}
        if not flags["flags"] & EPHEMERAL:
            self.last_message_ids[channel] = message_id
        self.channels[channel][message_id] = payloads.message(message_id, channel) | flags
        return self._edit(channel, message_id, data, exchange)

    def _edit(self, channel, message_id, data, exchange):
        changes = {key: data[key] or [] for key in ("embeds", "components") if key in data}
        changes["content"] = data.get("content") or ""
        if "files" in data:
            self.files[message_id] = data["files"]
        if exchange and exchange.shown_seconds is None and any(changes.values()):
            exchange.shown_seconds = time.perf_counter() - exchange.sent_at
        message = self.channels[channel][message_id] = self.channels[channel][message_id] | changes
        if not message["flags"] & EPHEMERAL:
            self.on_show(message)
        elif message["content"]:
            is_a_tip = message["content"].startswith("💡")
            (exchange.tips if is_a_tip else exchange.private).append(message["content"])
        return message


async def _read_ahead(request):
    await (request.post() if request.content_type == "multipart/form-data" else request.read())


async def _body(request):
    if request.content_type == "application/json":
        return orjson.loads(await request.read())
    form, files = await request.post(), {}
    for part in form.values():
        if isinstance(part, web.FileField):
            with part.file:
                files[part.filename] = part.file.read()
    return orjson.loads(form["payload_json"]) | {"files": files}


@asynccontextmanager
async def serve_discord(servers=(SERVER,), shards=1):
    discord = Discord(list(servers), shards)
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
    discord.port = runner.addresses[0][1]
    discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway/"
    try:
        yield discord
    finally:
        await runner.cleanup()
