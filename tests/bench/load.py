"""Tables that act at a steady pace, and what that costs a process."""

import asyncio
import os
import random
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import psutil

from bot.ui.pictures.cards import NAMES
from tests.loopback.process import BotProcess, until
from tests.loopback.seat import Seat, answered
from tests.loopback.server import SERVER, serve_discord

BOT, FLOOR = "tests.bench.experienced_bot:main", "tests.bench.floor:main"
_WARM_UP_SECONDS = 4

# Two that are compared take turns, and the middle ratio counts.
TURNS = int(os.environ.get("TURNS", "5"))


@dataclass
class Measured:
    seconds: list[float] = field(default_factory=list)  # from click to answer
    unanswered: int = 0
    calls_per_click: float = 0
    cpu: float = 0
    megabytes: float = 0

    @property
    def median_ms(self):
        return 1000 * statistics.median(self.seconds)

    @property
    def cpu_ms(self):
        return 1000 * self.cpu / len(self.seconds)


@asynccontextmanager
async def running(target, prepare=None, servers=(SERVER,), database_url=""):
    with tempfile.TemporaryDirectory() as folder:
        async with serve_discord(servers) as discord:
            discord.emoji += [{"id": str(discord.new_id()), "name": name} for name in NAMES]
            bot = BotProcess(discord, folder, target, database_url)
            if prepare:
                prepare(bot.path)
            try:
                started = time.perf_counter()
                await bot.start()
                bot.start_seconds = time.perf_counter() - started
                yield bot
            finally:
                await bot.kill()
            assert "ERROR" not in bot.log, bot.log


def megabytes(bot):
    return psutil.Process(bot.process.pid).memory_info().rss / 1e6


def _cpu(bot):
    return sum(psutil.Process(bot.process.pid).cpu_times()[:2])


async def sit_down(bot, tables, first=0, server=SERVER):
    seats = [Seat(bot.discord, 1_000 + n, 1_000 + n, server) for n in range(first, first + tables)]
    for start in range(0, tables, 50):
        await asyncio.gather(
            *(seat.slash("blackjack", bet="10") for seat in seats[start : start + 50])
        )
    await until(lambda: all(seat.table for seat in seats))
    return seats


async def steady_play(bot, tables, every, seconds):
    return await play_at(bot, await sit_down(bot, tables), every, seconds)


async def play_at(bot, seats, every, seconds, warm_up=_WARM_UP_SECONDS):
    """Each table clicks once per `every` seconds on average, at random within ±50 %."""
    rng, result = random.Random(1), Measured()
    begin = time.perf_counter() + warm_up
    end = begin + seconds

    async def play(seat):
        due = time.perf_counter() + rng.uniform(0, every)
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            due += every * rng.uniform(0.5, 1.5)
            if not (label := seat.next_button(rng)):
                continue
            click = await seat.send_click(label)
            try:
                await answered(click, 10)
            except TimeoutError:
                result.unanswered += 1
                continue
            if click.sent_at >= begin:
                result.seconds.append(click.seconds)

    calls, clicks = bot.discord.calls, len(bot.discord.exchanges)
    playing = asyncio.gather(*map(play, seats))
    await asyncio.sleep(begin - time.perf_counter())
    cpu = _cpu(bot)
    await playing
    result.cpu = _cpu(bot) - cpu
    result.calls_per_click = (bot.discord.calls - calls) / (len(bot.discord.exchanges) - clicks)
    result.megabytes = megabytes(bot)
    return result


async def measure(target, tables, every, seconds, database_url=""):
    async with running(target, database_url=database_url) as bot:
        return await steady_play(bot, tables, every, seconds)
