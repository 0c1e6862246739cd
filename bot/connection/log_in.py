"""This module makes the requests of a log-in wait for as long as Discord is away.

Each request is repeated by itself, because discord.py cannot run `login` twice.
"""

import asyncio
import logging
import random
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Route

from bot.ui.interactions import failures

log = logging.getLogger(__name__)

_LOG_IN_PATHS = ("/users/@me", "/oauth2/applications/@me", "/gateway/bot")
_FIRST_PAUSE, _LONGEST_PAUSE = 1, 60


def wait_out_outages(http: HTTPClient) -> None:
    request = http.request

    async def patient_request(route: Route, **options: Any) -> Any:
        pause = _FIRST_PAUSE
        while True:
            try:
                return await request(route, **options)
            except failures.DELIVERY_ERRORS as error:
                if route.path not in _LOG_IN_PATHS or not _is_an_outage(error):
                    raise
                seconds = failures.retry_after(error) or pause * random.uniform(0.8, 1)
                log.warning("%s The next try to log in is in %.0f s.", _describe(error), seconds)
            await asyncio.sleep(seconds)
            pause = min(2 * pause, _LONGEST_PAUSE)

    http.request = patient_request  # type: ignore[method-assign]


def _is_an_outage(error: Exception) -> bool:
    """Say whether waiting can help. A wrong token, a ban or a bad certificate needs a person."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError) or failures.is_banned(error):
        return False
    return failures.classify(error) is failures.Failure.PASSING


def _describe(error: Exception) -> str:
    if isinstance(error, discord.RateLimited):
        return "Discord is rate limiting this bot."
    if isinstance(error, discord.HTTPException):
        return f"Discord is failing (HTTP {error.status})."
    return "Cannot reach Discord: if this lasts, check this machine's network connection."
