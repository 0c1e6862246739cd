"""This module runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any

from bot.client import BlackjackBot
from bot.config import Config
from bot.connection.transport import Connector
from bot.hosting.health import serve_health
from bot.hosting.housekeeping import keep_forgetting, keep_house
from bot.hosting.start_errors import explained
from bot.storage.backend import Backend
from bot.storage.choice import choose_backend
from bot.storage.database import Database

log = logging.getLogger(__name__)


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` on SIGTERM or Ctrl-C. Windows has no `loop.add_signal_handler`."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))


@dataclass(slots=True)
class _Serving:
    """This class tells the health server which bot is running now, if any."""

    bot: BlackjackBot | None = None  # none on standby


async def run(config: Config) -> None:
    serving = _Serving()
    async with serve_health(config.health_host, config.health_port, lambda: serving.bot):
        await _run(config, serving)


async def _run(config: Config, serving: _Serving) -> None:
    token, shards = config.token(), config.shards()
    backend, stopping = choose_backend(config.database_path, config.url()), asyncio.Event()
    on_stop_signal(stopping.set)
    log.info("Database: %s", backend)
    while not stopping.is_set():
        async with AsyncExitStack() as stack:
            opening = asyncio.create_task(stack.enter_async_context(backend.open(shards)))
            if await _until(opening, stopping):
                await _serve(opening.result(), backend, config, token, stopping, serving)
                serving.bot = None
            await _cancel(opening)
    log.info("Stopped.")


async def _serve(
    database: Database,
    backend: Backend,
    config: Config,
    token: str,
    stopping: asyncio.Event,
    serving: _Serving,
) -> None:
    """Run the bot until it is told to stop, or until another process has taken over."""
    bot = serving.bot = BlackjackBot(
        database,
        double_tap_ms=config.double_tap_ms,
        actions_per_minute=config.actions_per_minute,
        connector=Connector(database.shards.fraction),
    )
    playing = asyncio.create_task(_connect(bot, token, backend, config.backups_kept))
    if ended := await _until(playing, stopping, database.taken_over):
        stopping.set()
    elif stopping.is_set():
        log.info("Stopping.")
    else:
        log.warning("Another process has taken over.")
    await bot.shut_down()
    if ended:
        await playing
    await _cancel(playing)


async def _until(task: asyncio.Task[Any], *events: asyncio.Event) -> bool:
    """Wait for the task or any of the events, and return True if the task has ended."""
    waits = [asyncio.create_task(event.wait()) for event in events]
    await asyncio.wait([task, *waits], return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()
    return task.done()


async def _cancel(task: asyncio.Task[Any]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)


async def _connect(bot: BlackjackBot, token: str, backend: Backend, backups_kept: int) -> None:
    with explained(backend):
        await bot.login(token)
        bot.background.spawn(keep_house(bot, backend, backups_kept))
        bot.background.spawn(keep_forgetting(bot))
        _calm_the_garbage_collector()
        await bot.connect()


def _calm_the_garbage_collector() -> None:
    """Exempt start-up's objects from garbage collection, and collect less often.

    They live as long as the process, and one click makes hundreds of short-lived objects.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(30_000, 1, 3)
