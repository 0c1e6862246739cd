"""This module explains why the bot could not start or stay connected, and what to do about it."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.config import SetupProblem
from bot.model.refusal import NotSaved
from bot.storage.backend import Backend

ENTRY_POINT = (
    "The bot can't register its commands, because its Discord application has an "
    "Activities entry point. Turn Activities off in Discord's developer portal, or "
    "create a new application."
)
DISCORD_ERRORS = (
    aiohttp.ClientError,
    OSError,
    discord.LoginFailure,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
    discord.PrivilegedIntentsRequired,
    discord.HTTPException,
    discord.RateLimited,
)

_ENTRY_POINT_COMMAND, _INVALID_FORM = 50240, 50035
_NOT_YET_VALID, _EXPIRED = 9, 10  # OpenSSL's codes
_REJECTED_TOKEN = (
    "Discord rejected the token. In Discord's developer portal, open the Bot page "
    "and press Reset Token. Put the new token in DISCORD_TOKEN."
)
_OUTDATED = "Discord no longer accepts the way this version connects. Upgrade the bot."
_BY_CLOSE_CODE = {
    4004: _REJECTED_TOKEN,
    4010: (
        "Discord rejected the shard settings. Check SHARD_COUNT and SHARD_IDS, or remove "
        "both to let the bot choose."
    ),
    4011: (
        "The bot is in too many servers for its number of shards. Raise SHARD_COUNT, or "
        "remove it to let the bot choose. Then start the bot again."
    ),
    4012: _OUTDATED,
    4013: _OUTDATED,
    4014: _OUTDATED,
}


@contextmanager
def explained(backend: Backend) -> Iterator[None]:
    try:
        yield
    except NotSaved:
        raise SetupProblem(
            f"Cannot read the tables in {backend}. Run blackjack-bot check, and restore a "
            "backup if the database is damaged."
        ) from None
    except DISCORD_ERRORS as error:
        raise SetupProblem(explain(error)) from None


def explain(error: Exception) -> str:
    match error:
        case discord.LoginFailure():
            return _REJECTED_TOKEN
        case aiohttp.ClientConnectorCertificateError():
            return _bad_certificate(error.certificate_error)
        case ssl.SSLCertVerificationError():
            return _bad_certificate(error)
        case discord.PrivilegedIntentsRequired():
            return _OUTDATED
        case discord.ConnectionClosed(code=code):
            cause = _BY_CLOSE_CODE.get(
                code, "Start the bot again. If this happens twice, report it as a bug."
            )
            return (
                f"Discord closed the connection, and the bot can't reconnect (code {code}). {cause}"
            )
        case discord.RateLimited(retry_after=seconds):
            return (
                f"Discord is rate limiting this bot. Wait {seconds:,.0f} seconds, then start the "
                "bot again."
            )
        case discord.DiscordServerError(status=status):
            return f"Discord is having problems (HTTP {status}). Start the bot again later."
        case discord.HTTPException():
            return _refusal(error)
    return (
        "Cannot reach Discord. Check this machine's network connection, then start the bot again."
    )


def _bad_certificate(error: Exception) -> str:
    if getattr(error, "verify_code", None) in (_NOT_YET_VALID, _EXPIRED):
        return (
            "Discord's certificate looks out of date to this machine. Check the machine's "
            "date and time, and update the system's certificates."
        )
    return (
        "Python cannot verify Discord's certificate. On macOS, run Install Certificates.command "
        "in Python's folder under Applications. Elsewhere, install ca-certificates, or set "
        "SSL_CERT_FILE in the environment if a proxy inspects your traffic."
    )


def _refusal(error: discord.HTTPException) -> str:
    if error.code == _ENTRY_POINT_COMMAND:
        return ENTRY_POINT
    if error.status == 401:
        return _REJECTED_TOKEN
    if error.status == 429 or (error.status == 403 and not error.code):
        return (
            f"Discord or Cloudflare is blocking this machine's IP address (HTTP {error.status}). "
            "On a shared host, another customer may be the cause. Wait an hour without "
            "restarting, or use another address."
        )
    if error.code == _INVALID_FORM:
        details = " ".join(str(error).split())
        return (
            "Discord rejected the bot's commands. Upgrade the bot. If that doesn't help, "
            f"report it as a bug, with these details: {details}"
        )
    return (
        f"Discord refused to start the bot (HTTP {error.status}, code {error.code}). Run "
        "blackjack-bot doctor to look for the cause, or try again later."
    )
