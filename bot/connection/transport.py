"""The connector keeps Discord's limits before Discord has to say so, and lets no request hang.

This sits under discord.py, so it sees retries too. A request that runs out of time fails as a
dropped connection does: cancelling it could leave discord.py's global rate limit shut for good.
"""

import asyncio
import random
import time
from collections import Counter
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import Any

import aiohttp
import orjson
from aiohttp.connector import Connection

from bot.ui.interactions.clock import DiscordClock

CALLS_A_SECOND = 40.0  # with the bot's token; Discord allows 50
_MOST_CONNECTIONS = 400
_REQUEST_SECONDS, _UPLOAD_SECONDS = 6, 60
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.25, 30  # between tries at the gateway


class Connector(aiohttp.TCPConnector):
    def __init__(self, share_of_calls: float = 1) -> None:
        """All of a bot's processes share Discord's limit, and this one has `share_of_calls`."""
        super().__init__(limit=_MOST_CONNECTIONS)
        self.calls_a_second = CALLS_A_SECOND * share_of_calls
        self._pacing, self._next_call = asyncio.Lock(), 0.0
        self._gateway_tries = 0
        self.clock, self.errors = DiscordClock(), Counter[int]()  # the errors by HTTP status
        self._response_class = _watched_response(self.clock, self.errors)

    def note_gateway_success(self) -> None:
        self._gateway_tries = min(1, self._gateway_tries)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **options: Any) -> Connection:
        req.response_class = self._response_class
        if "Upgrade" in req.headers:
            await self._back_off()
            return await super().connect(req, *args, **options)
        if "Authorization" in req.headers:
            await self._pace()
        async with asyncio.timeout(_REQUEST_SECONDS):
            connection = await super().connect(req, *args, **options)
        assert connection.transport is not None
        uploads = (
            isinstance(req.body, aiohttp.MultipartWriter) or req.url.host == "cdn.discordapp.com"
        )
        timer = asyncio.get_running_loop().call_later(
            _UPLOAD_SECONDS if uploads else _REQUEST_SECONDS, connection.transport.abort
        )
        connection.add_callback(timer.cancel)
        return connection

    async def _pace(self) -> None:
        # Each waits from when the last really went, so that a stalled process makes no burst.
        async with self._pacing:
            await asyncio.sleep(self._next_call - time.monotonic())
            self._next_call = time.monotonic() + 1 / self.calls_a_second

    async def _back_off(self) -> None:
        tries, self._gateway_tries = self._gateway_tries, min(self._gateway_tries + 1, 10)
        if tries:
            pause = min(_LONGEST_PAUSE, _SHORTEST_PAUSE * 2 ** (tries - 1))
            await asyncio.sleep(pause * random.uniform(0.8, 1))


def _watched_response(clock: DiscordClock, errors: Counter[int]) -> type[aiohttp.ClientResponse]:
    """Return a class of response that reports to both. aiohttp's own tracing costs more."""

    class Response(aiohttp.ClientResponse):
        async def start(self, connection: Connection) -> aiohttp.ClientResponse:
            sent_at = time.perf_counter()
            await super().start(connection)
            date, path = self.headers.get("Date"), self.url.raw_path
            if self.status >= 400:
                errors[self.status] += 1
            elif date and path.endswith("/callback"):
                clock.note_answer_date(_timestamp(date), time.perf_counter() - sent_at)
            elif date and (self.status == 101 or path.endswith("/@me")):
                clock.note_date(_timestamp(date))  # a handshake comes before any replayed event
            return self

        async def text(self, *args: Any, **options: Any) -> str:
            """Leave out the message that Discord echoes with an answer: it is slow to parse."""
            text = await super().text(*args, **options)
            if self.status == 200 and self.url.raw_path.endswith("/callback"):
                return orjson.dumps(orjson.loads(text) | {"resource": None}).decode()
            return text

    return Response


@lru_cache(maxsize=1)
def _timestamp(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()
