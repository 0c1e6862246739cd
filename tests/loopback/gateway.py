"""The websocket side: hello, identify, resume, heartbeats and events."""

import asyncio
import sys
import time
import zlib
from collections import deque
from contextlib import suppress

import orjson
from aiohttp import web

from tests.loopback import payloads

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
_EVENTS_KEPT = 20_000


class _Connection:
    def __init__(self, socket, compression):
        self.socket, self._stream = socket, None
        if compression == "zlib-stream":
            self._stream, self._flush_mode = zlib.compressobj(1), zlib.Z_SYNC_FLUSH
        elif compression == "zstd-stream" and sys.version_info >= (3, 14):
            from compression.zstd import ZstdCompressor

            self._stream, self._flush_mode = ZstdCompressor(1), ZstdCompressor.FLUSH_BLOCK

    async def send(self, payload):
        await self.send_encoded(orjson.dumps(payload))

    async def send_encoded(self, text):
        if self._stream is None:
            await self.socket.send_str(text.decode())
        else:
            data = self._stream.compress(text) + self._stream.flush(self._flush_mode)
            await self.socket.send_bytes(data)


class _Session:
    def __init__(self, name):
        self.name = name
        self.sequence = self.sent = 0
        self.events = deque(maxlen=_EVENTS_KEPT)

    def add(self, event, data):
        self.sequence += 1
        self.events.append(orjson.dumps({"op": 0, "s": self.sequence, "t": event, "d": data}))

    def can_replay_after(self, sequence):
        return 0 <= self.sequence - sequence <= len(self.events)

    def take(self):
        self.sent += 1
        return self.events[self.sent - self.sequence - 1]


class Gateway:
    def __init__(self, servers, shards):
        self.servers, self.shards = servers, shards
        self.url = None
        self.connections = {}
        self.sessions = {}  # by shard; cleared, the next RESUME is turned down
        self.open = asyncio.Event()  # cleared, it keeps a bot waiting for its hello
        self.open.set()
        self.heartbeat_ms = 41_250
        self.refuse_handshakes = self.close_before_hello = self.close_after_hello = 0  # the next N
        self.attempts = []  # time.monotonic() of each handshake
        self.identifies = self.resumes = 0
        self._silent = False

    def shard_of(self, server):
        return (server >> 22) % self.shards

    async def dispatch(self, shard, event, data):
        """Kept for a RESUME if the bot is away, and lost if it has no session."""
        if session := self.sessions.get(shard):
            session.add(event, data)
            await self._flush(shard)

    async def drop(self, code=4000):
        for shard, connection in list(self.connections.items()):
            self.connections.pop(shard, None)
            await connection.socket.close(code=code)

    def go_silent(self):
        """Sockets stay open, but carry no events, acks or hellos."""
        self._silent = True
        self.open.clear()

    async def come_back(self):
        self._silent = False
        self.open.set()
        for shard in list(self.sessions):
            await self._flush(shard)

    async def _flush(self, shard):
        with suppress(ConnectionError):
            while not self._silent and shard in self.connections:
                session = self.sessions.get(shard)
                if session is None or session.sent == session.sequence:
                    return
                await self.connections[shard].send_encoded(session.take())

    async def serve(self, request):
        self.attempts.append(time.monotonic())
        if self.refuse_handshakes:
            self.refuse_handshakes -= 1
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = _Connection(socket, request.query.get("compress"))
        try:
            with suppress(ConnectionError):
                await self._converse(connection)
        finally:
            for shard in [s for s, held in self.connections.items() if held is connection]:
                del self.connections[shard]
        await socket.close(code=4000)
        return socket

    async def _converse(self, connection):
        if self.close_before_hello:
            self.close_before_hello -= 1
            return
        await self.open.wait()
        await connection.send({"op": _HELLO, "d": {"heartbeat_interval": self.heartbeat_ms}})
        if self.close_after_hello:
            self.close_after_hello -= 1
            return
        async for frame in connection.socket:
            if frame.type is web.WSMsgType.ERROR:
                return
            sent = orjson.loads(frame.data)
            if sent["op"] == _HEARTBEAT and not self._silent:
                await connection.send({"op": _HEARTBEAT_ACK})
            elif sent["op"] == _IDENTIFY:
                self.identifies += 1
                shard = sent["d"].get("shard", [0])[0]
                self.sessions[shard] = _Session(f"{shard}-{self.identifies}")
                self.connections[shard] = connection
                await self._ready(shard)
            elif sent["op"] == _RESUME:
                await self._resume(connection, sent["d"]["session_id"], sent["d"]["seq"] or 0)

    async def _resume(self, connection, name, sequence):
        for shard, session in self.sessions.items():
            if session.name == name and session.can_replay_after(sequence):
                self.resumes += 1
                session.sent = sequence
                self.connections[shard] = connection
                await self.dispatch(shard, "RESUMED", {})
                return
        await connection.send({"op": _INVALID_SESSION, "d": False})

    async def _ready(self, shard):
        servers = [server for server in self.servers if self.shard_of(server) == shard]
        ready = {
            "v": 10,
            "user": payloads.BOT_USER,
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": self.sessions[shard].name,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
        }
        await self.dispatch(shard, "READY", ready)
        for server in servers:
            await self.dispatch(shard, "GUILD_CREATE", payloads.guild(server))
