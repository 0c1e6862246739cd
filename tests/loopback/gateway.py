"""The websocket side: hello, identify, resume, heartbeats and events."""

import asyncio
import zlib

import orjson
from aiohttp import web

from tests.loopback import payloads

_HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 10, 11


class _Connection:
    def __init__(self, socket, compressed):
        self.socket = socket
        self._stream = zlib.compressobj(1) if compressed else None

    async def send(self, payload):
        text = orjson.dumps(payload)
        if self._stream is None:
            await self.socket.send_str(text.decode())
        else:
            data = self._stream.compress(text) + self._stream.flush(zlib.Z_SYNC_FLUSH)
            await self.socket.send_bytes(data)


class Gateway:
    def __init__(self, servers, shards):
        self.servers, self.shards = servers, shards
        self.url = None
        self.connections = {}
        self.open = asyncio.Event()  # cleared, it keeps a bot waiting for its hello
        self.open.set()
        self._sequence = 0

    def shard_of(self, server):
        return (server >> 22) % self.shards

    async def dispatch(self, shard, event, data):
        self._sequence += 1
        await self.connections[shard].send({"op": 0, "s": self._sequence, "t": event, "d": data})

    async def drop(self, code=4000):
        for connection in list(self.connections.values()):
            await connection.socket.close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        connection = _Connection(socket, request.query.get("compress") == "zlib-stream")
        await self.open.wait()
        await connection.send({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        shard = None
        try:
            async for frame in socket:
                sent = orjson.loads(frame.data)
                if sent["op"] == _HEARTBEAT:
                    await connection.send({"op": _HEARTBEAT_ACK})
                elif sent["op"] == _IDENTIFY:
                    shard = sent["d"].get("shard", [0])[0]
                    self.connections[shard] = connection
                    await self._ready(shard)
                elif sent["op"] == _RESUME:
                    shard = int(sent["d"]["session_id"])
                    self.connections[shard] = connection
                    await self.dispatch(shard, "RESUMED", {})
        finally:
            if self.connections.get(shard) is connection:
                del self.connections[shard]
        return socket

    async def _ready(self, shard):
        servers = [server for server in self.servers if self.shard_of(server) == shard]
        ready = {
            "v": 10,
            "user": payloads.BOT_USER,
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
        }
        await self.dispatch(shard, "READY", ready)
        for server in servers:
            await self.dispatch(shard, "GUILD_CREATE", payloads.guild(server))
