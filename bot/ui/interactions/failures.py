"""This module works out what it means when a call to Discord fails."""

import logging
from collections.abc import Awaitable
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

log = logging.getLogger(__name__)

DELIVERY_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_ALREADY_ANSWERED = 40060
_UNKNOWN_WEBHOOK = 10015
_INVALID_PAYLOAD = 50035


class Failure(Enum):
    PASSING = auto()  # worth trying again
    MESSAGE_GONE = auto()
    MESSAGE_TOO_OLD = auto()
    INVALID = auto()  # a bug in the bot, or a limit that Discord has changed
    FOR_GOOD = auto()  # repeating these gets the bot's address banned


def classify(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    if error.code == 10008:
        return Failure.MESSAGE_GONE
    if error.code == 30046:
        return Failure.MESSAGE_TOO_OLD
    if error.code == _INVALID_PAYLOAD:
        return Failure.INVALID
    return Failure.PASSING if error.status >= 500 or error.status == 429 else Failure.FOR_GOOD


def already_answered(error: Exception) -> bool:
    """Say whether a retry found that its first try had got through."""
    return isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED


def never_answered(error: Exception) -> bool:
    """Say whether the interaction has had no first response, as its webhook does not exist yet."""
    return isinstance(error, discord.HTTPException) and error.code == _UNKNOWN_WEBHOOK


def is_archived(error: Exception) -> bool:
    """Say whether the thread is archived. That blocks edits, but a new message reopens it."""
    return isinstance(error, discord.HTTPException) and error.code == 50083


def is_unknown_member(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in (10007, 10013)


def is_unknown_role(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == 10011


def is_banned(error: Exception) -> bool:
    """Say whether Cloudflare has banned the bot's address. Its 429 has no Via header."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status == 429 and "Via" not in getattr(error.response, "headers", {})


def retry_after(error: Exception) -> float | None:
    """Return the seconds left of a rate limit that was too long for discord.py to sleep through."""
    return error.retry_after if isinstance(error, discord.RateLimited) else None


def may_have_landed(error: Exception) -> bool:
    return already_answered(error) or classify(error) is Failure.PASSING


def report(doing: str, error: Exception) -> None:
    if not isinstance(error, discord.HTTPException):
        # Only the kind: its text can hold a URL, and with it an interaction's token.
        log.warning("Could not %s: %s", doing, type(error).__name__)
    elif error.code == _INVALID_PAYLOAD:
        log.error("Could not %s, which is a bug in the bot: %s", doing, error)
    else:
        log.warning("Could not %s: %s", doing, error)


async def quietly(doing: str, call: Awaitable[Any]) -> None:
    try:
        await call
    except DELIVERY_ERRORS as error:
        if classify(error) is not Failure.MESSAGE_GONE:
            report(doing, error)
