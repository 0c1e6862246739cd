"""This module calls an uptime monitor while the bot is healthy, so that silence raises an alarm."""

import asyncio
import logging

import aiohttp
from yarl import URL

from bot.client import BlackjackBot
from bot.hosting.health import parts_down

log = logging.getLogger(__name__)

_EVERY_SECONDS = 60
_RECHECK_SECONDS = 1
_TIMEOUT = aiohttp.ClientTimeout(total=10)


async def keep_beating(bot: BlackjackBot, url: URL) -> None:
    """Call `url` regularly. Only its host is logged, because the rest of it is a secret."""
    log.info("Calling the monitor at %s every %d s while healthy.", url.host, _EVERY_SECONDS)
    last_failure = None
    while True:
        while await parts_down(bot):
            await asyncio.sleep(_RECHECK_SECONDS)
        failure = await _call(url)
        if failure and not last_failure:
            log.warning(
                "The uptime monitor at %s did not accept the heartbeat (%s). If this continues, "
                "check HEARTBEAT_URL.",
                url.host,
                failure,
            )
        elif last_failure and not failure:
            log.info("The uptime monitor at %s is accepting the heartbeat again.", url.host)
        last_failure = failure
        await asyncio.sleep(_EVERY_SECONDS)


async def _call(url: URL) -> str | None:
    """Return what went wrong, if anything. An error's own text can hold the URL."""
    try:
        async with aiohttp.request("GET", url, timeout=_TIMEOUT) as response:
            return None if response.ok else f"HTTP {response.status}"
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return type(error).__name__
