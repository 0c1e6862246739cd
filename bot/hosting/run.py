"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable

import aiohttp
import discord

from bot.client import BlackjackBot
from bot.config import Config, SetupProblem
from bot.connection.transport import Connector
from bot.hosting.housekeeping import keep_house
from bot.model.refusal import NotSaved
from bot.storage.database import open_database

log = logging.getLogger(__name__)

_ENTRY_POINT_COMMAND = 50240


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` on SIGTERM or Ctrl-C. Windows has no `loop.add_signal_handler`."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))


async def run(config: Config) -> None:
    token, path = config.token(), config.database_path
    stopping = asyncio.Event()
    on_stop_signal(stopping.set)
    async with open_database(path) as database:
        log.info("Database: %s", path)
        bot = BlackjackBot(
            database,
            double_tap_ms=config.double_tap_ms,
            actions_per_minute=config.actions_per_minute,
            connector=Connector(),
        )
        playing = asyncio.create_task(_connect(bot, token, config.backups_kept))
        playing.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        failed = playing.done()
        if not failed:
            log.info("Stopping.")
        await bot.shut_down()
        if failed:
            await playing
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
    log.info("Stopped.")


async def _connect(bot: BlackjackBot, token: str, backups_kept: int) -> None:
    try:
        await bot.login(token)
        bot.background.spawn(keep_house(bot, backups_kept))
        _calm_the_garbage_collector()
        await bot.connect()
    except NotSaved:
        raise SetupProblem(
            f"Cannot read the tables in {bot.casino.database.path}: run blackjack-bot check, and "
            "restore a backup if the file is damaged."
        ) from None
    except discord.LoginFailure:
        raise SetupProblem(
            "Discord rejected the token: reset it on the Bot page of the developer portal, and "
            "put the new one in DISCORD_TOKEN."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound, discord.DiscordServerError):
        raise SetupProblem(
            "Cannot reach Discord: check this machine's network connection, then start again."
        ) from None
    except discord.ConnectionClosed as error:
        raise SetupProblem(
            f"Discord closed the connection for good (code {error.code}): check that the token "
            "in DISCORD_TOKEN is still valid."
        ) from None
    except discord.HTTPException as error:
        if error.code == _ENTRY_POINT_COMMAND:
            raise SetupProblem(
                "This application has an Activities entry point, which blocks its commands: turn "
                "Activities off in the developer portal, or use a new application."
            ) from None
        raise SetupProblem(
            f"Discord refused to start the bot (HTTP {error.status}, code {error.code}): check "
            "the application in the developer portal, and try again later."
        ) from None


def _calm_the_garbage_collector() -> None:
    """What start-up made is there for good, and one click makes hundreds of short-lived objects."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(30_000, 1, 3)
