"""The hourly chores of a running bot."""

import asyncio
import logging
import threading

from bot.casino.casino import Casino
from bot.model.calendar import HOUR
from bot.storage.backups import back_up_daily
from bot.storage.files import DatabaseProblem

log = logging.getLogger(__name__)


async def keep_house(casino: Casino) -> None:
    while True:
        try:
            await _back_up(casino)
        except (DatabaseProblem, OSError) as problem:
            log.error("No daily backup; the next try is in an hour. %s", problem)
        await asyncio.sleep(HOUR)


async def _back_up(casino: Casino) -> None:
    stop = threading.Event()
    try:
        if made := await asyncio.to_thread(back_up_daily, casino.database.path, casino.now(), stop):
            log.info("Daily backup: %s", made)
    finally:
        stop.set()  # a long copy must not hold up shutdown
