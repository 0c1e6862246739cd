"""What a round adds to the database."""

import asyncio
import random

from bot.storage.sqlite import files
from tests.bench.load import BOT, running, sit_down
from tests.bench.report import report


def _bytes_and_rounds(path):
    with files.connect(path, "ro") as db:
        return db.execute(
            """SELECT (page_count - freelist_count) * page_size, (SELECT count(*) FROM rounds)
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        ).fetchone()


async def disk():
    rng = random.Random(1)

    async def play(seat, clicks):
        for _ in range(clicks):
            await seat.click(seat.next_button(rng))

    async with running(BOT) as bot:
        seats, marks = await sit_down(bot, 50), []
        for clicks in (10, 100):  # the first rounds also pay for accounts and tables
            await asyncio.gather(*(play(seat, clicks) for seat in seats))
            marks.append(_bytes_and_rounds(bot.path))
        size, rounds = (after - before for before, after in zip(*marks, strict=True))
        report("Disk per round", size / rounds, unit=" B", detail=f"over {rounds:,} rounds")
