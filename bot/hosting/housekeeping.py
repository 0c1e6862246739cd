"""Housekeeping runs every hour: it makes the daily backup if it is due, and deletes old data."""

import asyncio
import logging
import threading
from contextlib import suppress
from functools import partial

from bot.casino.privacy import retention
from bot.casino.privacy.forgetting import forget_those_waiting
from bot.client import BlackjackBot
from bot.model.calendar import HOUR
from bot.model.refusal import Refusal, ShardTakenOver
from bot.storage.backend import Backend
from bot.storage.backups import back_up_daily
from bot.storage.problems import DatabaseProblem

log = logging.getLogger(__name__)


_FORGETTING_SECONDS = 2


async def keep_forgetting(bot: BlackjackBot) -> None:
    """Keep erasing the people who asked to be forgotten in another process's server."""
    while True:
        with suppress(Refusal, ShardTakenOver):
            await forget_those_waiting(bot.casino)
        await asyncio.sleep(_FORGETTING_SECONDS)


async def keep_house(bot: BlackjackBot, backend: Backend, backups_kept: int) -> None:
    kept = backups_kept if bot.casino.database.shards.leads else 0
    while True:
        for task in (partial(_back_up, backend=backend, kept=kept), delete_old_data):
            try:
                await task(bot)
            except ShardTakenOver:
                return  # another process has taken over, and keeps house from here
            except (DatabaseProblem, Refusal) as problem:
                log.error("%s The next try is in an hour.", problem)
            except Exception:
                log.exception("Housekeeping failed. The next try is in an hour.")
        await asyncio.sleep(HOUR)


async def delete_old_data(bot: BlackjackBot) -> None:
    await bot.wait_until_ready()  # only then does it know all of its servers
    await retention.delete_what_is_due(bot.casino, {guild.id for guild in bot.guilds})


async def _back_up(bot: BlackjackBot, backend: Backend, kept: int) -> None:
    stop, casino = threading.Event(), bot.casino
    try:
        if made := await asyncio.to_thread(back_up_daily, backend, casino.now(), stop, kept):
            log.info("Daily backup: %s", made)
    finally:
        stop.set()  # a long copy must not hold up shutdown
