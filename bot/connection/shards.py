"""This module knows which shards are connected, and finds out whether one really is."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord.gateway import ReconnectWebSocket

from bot.ui.interactions.failures import DELIVERY_ERRORS

_SILENCE_SECONDS = 3  # any longer, and a click made at the deadline would have failed
_POLL_SECONDS = 0.05
_PROBE_EVERY_SECONDS = 1.5  # Discord allows a connection 120 messages a minute


class Shards:
    def __init__(self, client: discord.AutoShardedClient, changed: Callable[[], None]) -> None:
        self._client, self._changed = client, changed
        self.connected: set[int] = set()
        self._probed_at: dict[int, float] = {}
        self._needs_a_try: dict[int, bool] = {}  # for each shard that is being launched

    def note(self, shard_id: int, *, connected: bool) -> None:
        (self.connected.add if connected else self.connected.discard)(shard_id)
        self._changed()

    def is_connected(self, server_id: int) -> bool:
        return self._shard_of(server_id) in self.connected

    async def hears_from(self, server_id: int) -> bool:
        """Say whether anything more comes from a server's shard. A dead link can look open."""
        shard_id, asked = self._shard_of(server_id), time.perf_counter()
        while (
            shard_id in self.connected and (now := time.perf_counter()) < asked + _SILENCE_SECONDS
        ):
            socket = getattr(self._shard(shard_id), "ws", None)
            heartbeat = getattr(socket, "_keep_alive", None)
            if heartbeat is None or heartbeat._last_recv > asked:  # a simulated one has none
                return True
            if socket and now - self._probed_at.get(shard_id, 0) > _PROBE_EVERY_SECONDS:
                self._probed_at[shard_id] = now
                with suppress(*DELIVERY_ERRORS, discord.ConnectionClosed):
                    await socket.send_heartbeat(heartbeat.beat())
            await asyncio.sleep(_POLL_SECONDS)
        return False

    async def launch(self, shard_id: int, attempt: Callable[[], Awaitable[None]]) -> None:
        """Connect a shard, however many tries it takes.

        discord.py retries by calling this again from inside `attempt`, so a long outage would
        overflow the stack. That inner call only asks the outer one for another turn.
        """
        is_a_retry, self._needs_a_try[shard_id] = shard_id in self._needs_a_try, True
        if is_a_retry:
            return
        try:
            while self._needs_a_try[shard_id]:
                self._needs_a_try[shard_id] = False
                await attempt()
        finally:
            del self._needs_a_try[shard_id]
        self._survive_early_closes(shard_id)

    def _survive_early_closes(self, shard_id: int) -> None:
        """discord.py stops the bot if a socket closes before HELLO during a full reconnect."""
        if shard := self._shard(shard_id):
            reconnect = shard.reconnect

            async def reconnect_or_retry() -> None:
                usual = shard._handled_exceptions
                shard._handled_exceptions = (*usual, ReconnectWebSocket)
                try:
                    await reconnect()
                finally:
                    shard._handled_exceptions = usual

            shard.reconnect = reconnect_or_retry

    def _shard(self, shard_id: int) -> Any:
        return getattr(self._client.get_shard(shard_id), "_parent", None)

    def _shard_of(self, server_id: int) -> int:
        return (server_id >> 22) % (self._client.shard_count or 1)
