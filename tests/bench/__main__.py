"""`python -m tests.bench [PART ...]`: measures the bot against its targets."""

import asyncio
import gc
import random
import statistics
import sys
import time
from contextlib import closing

from bot.processes import WorkerProcess
from tests.bench import big_server, coach
from tests.bench.busy_server import economy_report
from tests.bench.disk import disk
from tests.bench.importing import importing
from tests.bench.load import BOT, FLOOR, TURNS, measure, megabytes, running, sit_down, steady_play
from tests.bench.neighbours import neighbours
from tests.bench.overload import overload
from tests.bench.postgres import postgres
from tests.bench.report import report, report_lateness
from tests.bench.restart import restart
from tests.bench.tournament import tournament
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons


async def take_turns(tables):
    return [
        [await measure(which, tables, every=1.5, seconds=10) for which in (FLOOR, BOT)]
        for _ in range(TURNS)
    ]


def against_the_floor(name, turns, figure, target):
    turns = sorted(turns, key=lambda turn: figure(turn[1]) / figure(turn[0]))
    ratios = [figure(bot) / figure(floor) for floor, bot in turns]
    floor, bot = turns[TURNS // 2]
    detail = (
        f"{figure(bot):.2f} ms, floor {figure(floor):.2f} ms; {ratios[0]:.2f}-{ratios[-1]:.2f}×"
    )
    report(name, ratios[TURNS // 2], target, "×", detail)
    return bot


async def cpu():
    turns = await take_turns(400)
    bot = against_the_floor("CPU per click, 400 tables", turns, lambda m: m.cpu_ms, 1.5)
    against_the_floor("Median click to update, 400 tables", turns, lambda m: m.median_ms, 4)
    report("Discord calls per click", bot.calls_per_click, 1)


async def latency():
    turns = await take_turns(100)
    against_the_floor("Median click to update, 100 tables", turns, lambda m: m.median_ms, 1.6)


async def crowd():
    played = await measure(BOT, 1_000, every=3, seconds=45)
    report_lateness("Late or unanswered clicks, 1,000 tables", played)
    report("Memory, 1,000 tables", played.megabytes, 130, " MB")


async def endurance():
    """1,000 tables at a time play ten rounds each, and are then left for new ones."""
    rng, pace, sizes = random.Random(1), asyncio.Semaphore(100), []

    async def play(seat):
        for _ in range(10):
            label = None
            while label != "Play again":
                async with pace:
                    label = seat.next_button(rng)
                    await answered(await seat.send_click(label))
        while "Play again" not in buttons(seat.table):
            async with pace:
                await seat.click(seat.next_button(rng))

    async with running(BOT) as bot:
        for wave in range(10):
            await asyncio.gather(*map(play, await sit_down(bot, 1_000, first=1_000 * wave)))
            sizes.append(megabytes(bot))
            bot.discord.exchanges.clear()
    detail = "by 10,000s: " + " ".join(f"{size:.0f}" for size in sizes)
    report("Memory over 100,000 rounds at 10,000 tables", max(sizes), 130, " MB", detail)


async def big():
    async with running(BOT, big_server.build) as bot:
        last = Seat(bot.discord, 1, big_server.FIRST_USER + 1)  # the lowest rank takes longest
        asked = time.perf_counter()
        await last.slash("balance")
        report(
            "Start-up to first answer, big server",
            bot.start_seconds + time.perf_counter() - asked,
            3,
            " s",
        )
        await until(lambda: "Daily backup" in bot.log, seconds=300)
        playing = asyncio.create_task(steady_play(bot, 100, every=1.5, seconds=20))
        await asyncio.sleep(5)
        boards = [("leaderboard", {"by": by}) for by in ("chips", "net", "week")]
        for name, options in [("balance", {}), *boards]:
            seconds = []
            for _ in range(20):
                seconds.append((await last.slash(name, **options)).seconds)
                await asyncio.sleep(0.15)
            worst = f"worst {1000 * max(seconds):.0f} ms"
            name = " ".join([f"/{name}", *options.values()])
            report(
                f"Median {name}, big server", 1000 * statistics.median(seconds), 50, " ms", worst
            )
        report_lateness("Late or unanswered clicks meanwhile, 100 tables", await playing)


async def coaching():
    async def afresh(work):
        with closing(WorkerProcess()) as process:
            return await process.run(work)

    in_play, pairs = await afresh(coach.hint_seconds)
    report("Median hint", 1000 * statistics.median(in_play), 5, " ms", f"of {len(in_play):,}")
    report("Worst hint", 1000 * max(in_play + pairs), 200, " ms")
    report("House edge", await afresh(coach.edge_seconds), 2, " s")


PARTS = {
    part.__name__: part
    for part in (
        cpu,
        latency,
        crowd,
        overload,
        neighbours,
        restart,
        tournament,
        disk,
        endurance,
        big,
        economy_report,
        coaching,
        importing,
        postgres,
    )
}

if __name__ == "__main__":
    gc.disable()  # a pause in the harness would count against the bot
    for part in sys.argv[1:] or PARTS:
        asyncio.run(PARTS[part]())
        gc.collect()
