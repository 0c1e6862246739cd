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
from bot.connection.log_in import wait_out_outages
from bot.connection.transport import Connector
from bot.hosting.health import serve_health
from bot.hosting.heartbeat import keep_beating
from bot.hosting.housekeeping import keep_forgetting, keep_house
from bot.hosting.start_errors import explained
from bot.model.shard_set import ShardSet
from bot.storage.backend import Backend
from bot.storage.choice import choose_backend
from bot.storage.database import Database
from bot.storage.problems import DatabaseAway

log = logging.getLogger(__name__)

_REOPEN_SECONDS = 1


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` on SIGTERM or Ctrl-C. Windows has no `loop.add_signal_handler`."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))


@dataclass(slots=True)
class _Serving:
    """This class tells the health server which bot is running now, if any."""

    bot: BlackjackBot | None = None  # none on standby
    cut_off: bool = False  # from the database, while there is no bot


async def run(config: Config) -> None:
    serving = _Serving()
    async with serve_health(
        config.health_host, config.health_port, lambda: serving.bot, lambda: serving.cut_off
    ):
        await _run(config, serving)


async def _run(config: Config, serving: _Serving) -> None:
    token, shards, first = config.token(), config.shards(), True
    config.heartbeat()  # a wrong one is told before anything is opened
    backend, stopping = choose_backend(config.database_path, config.url()), asyncio.Event()
    on_stop_signal(stopping.set)
    log.info("Database: %s", backend)
    while not stopping.is_set():
        async with AsyncExitStack() as stack:
            opening = asyncio.create_task(
                stack.enter_async_context(backend.open(shards))
                if first
                else _reopen(stack, backend, shards, serving)
            )
            if await _until(opening, stopping):
                await _serve(opening.result(), backend, config, token, stopping, serving)
                serving.bot, first = None, False
            await _cancel(opening)
    log.info("Stopped.")


async def _reopen(
    stack: AsyncExitStack, backend: Backend, shards: ShardSet, serving: _Serving
) -> Database:
    """Open a database that has worked before, after waiting for as long as it is away."""
    while True:
        try:
            await asyncio.to_thread(backend.is_blank)  # unlike opening, this does not stand by
            serving.cut_off = False
            return await stack.enter_async_context(backend.open(shards))
        except DatabaseAway as problem:
            if not serving.cut_off:
                log.warning("%s This process keeps trying.", problem)
            serving.cut_off = True
        await asyncio.sleep(_REOPEN_SECONDS)


async def _serve(
    database: Database,
    backend: Backend,
    config: Config,
    token: str,
    stopping: asyncio.Event,
    serving: _Serving,
) -> None:
    """Run the bot until it is told to stop, or until it has lost its shards."""
    bot = serving.bot = BlackjackBot(
        database,
        double_tap_ms=config.double_tap_ms,
        actions_per_minute=config.actions_per_minute,
        connector=Connector(database.shards.fraction),
    )
    playing = asyncio.create_task(_connect(bot, token, backend, config))
    if ended := await _until(playing, stopping, database.taken_over):
        stopping.set()
    elif stopping.is_set():
        log.info("Stopping.")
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


async def _connect(bot: BlackjackBot, token: str, backend: Backend, config: Config) -> None:
    wait_out_outages(bot.http)
    with explained(backend):
        await bot.login(token)
        bot.background.spawn(keep_house(bot, backend, config.backups_kept))
        bot.background.spawn(keep_forgetting(bot))
        if monitor := config.heartbeat():
            bot.background.spawn(keep_beating(bot, monitor))
        _calm_the_garbage_collector()
        await bot.connect()


def _calm_the_garbage_collector() -> None:
    """Exempt start-up's objects from garbage collection, and collect less often.

    They live as long as the process, and one click makes hundreds of short-lived objects.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(30_000, 1, 3)
