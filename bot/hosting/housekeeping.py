"""What a running bot does every hour: the daily backup, and deleting old data."""

import asyncio
import logging
import threading
from functools import partial

from bot.casino.privacy import retention
from bot.client import BlackjackBot
from bot.model.calendar import HOUR
from bot.storage.backups import back_up_daily
from bot.storage.files import DatabaseProblem

log = logging.getLogger(__name__)


async def keep_house(bot: BlackjackBot, backups_kept: int) -> None:
    while True:
        for task in (partial(_back_up, kept=backups_kept), delete_old_data):
            try:
                await task(bot)
            except DatabaseProblem as problem:
                log.error("%s The next try is in an hour.", problem)
            except Exception:
                log.exception("Housekeeping failed. The next try is in an hour.")
        await asyncio.sleep(HOUR)


async def delete_old_data(bot: BlackjackBot) -> None:
    await bot.wait_until_ready()  # only then does it know all of its servers
    await retention.delete_what_is_due(bot.casino, {guild.id for guild in bot.guilds})


async def _back_up(bot: BlackjackBot, kept: int) -> None:
    stop, casino = threading.Event(), bot.casino
    path = casino.database.path
    try:
        if made := await asyncio.to_thread(back_up_daily, path, casino.now(), stop, kept):
            log.info("Daily backup: %s", made)
    finally:
        stop.set()  # a long copy must not hold up shutdown
