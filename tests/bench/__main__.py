"""`python -m tests.bench [PART ...]`: measures the bot against its targets."""

import asyncio
import gc
import multiprocessing
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import psutil

from bot.casino.coaching import worker
from tests.bench import big_server, coach
from tests.bench.load import BOT, FLOOR, measure, megabytes, running, sit_down, steady_play
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons

TURNS = 5  # the floor and the bot take turns, and the middle ratio counts


def report(measure, value, target, unit="", detail=""):
    verdict = "met" if value <= target else "MISSED"
    shown = f"{value:.3g}" if value < 100 else f"{value:,.0f}"
    print(
        f"{measure:<52}{shown + unit:>9}  {f'≤ {target}{unit}':<10}{verdict:<8}{detail}", flush=True
    )


async def against_the_floor(name, tables, figure, target):
    turns = [
        [await measure(which, tables, every=1.5, seconds=10) for which in (FLOOR, BOT)]
        for _ in range(TURNS)
    ]
    turns.sort(key=lambda turn: figure(turn[1]) / figure(turn[0]))
    ratios = [figure(bot) / figure(floor) for floor, bot in turns]
    floor, bot = turns[TURNS // 2]
    detail = (
        f"{figure(bot):.2f} ms, floor {figure(floor):.2f} ms; {ratios[0]:.2f}-{ratios[-1]:.2f}×"
    )
    report(name, ratios[TURNS // 2], target, "×", detail)
    return bot


async def cpu():
    bot = await against_the_floor("CPU per click, 400 tables", 400, lambda m: m.cpu_ms, 1.5)
    calls = bot.calls_per_click
    report("Discord calls per click", calls, 1, detail=f"median click {bot.median_ms:.0f} ms")


async def latency():
    await against_the_floor("Median click to update, 100 tables", 100, lambda m: m.median_ms, 2)


def report_lateness(name, played):
    late = played.unanswered + sum(seconds > 3 for seconds in played.seconds)
    worst = 1000 * max(played.seconds)
    detail = f"of {len(played.seconds):,}; median {played.median_ms:.0f} ms, worst {worst:.0f} ms"
    report(name, late, 0, detail=detail)


async def crowd():
    played = await measure(BOT, 1_000, every=3, seconds=45)
    report_lateness("Late or unanswered clicks, 1,000 tables", played)
    report("Memory, 1,000 tables", played.megabytes, 130, " MB")


async def flood():
    for tables, every, rate in ((1_000, 3, 50), (100, 1.5, 200)):
        async with running(BOT) as bot:
            played = await steady_play(bot, tables, every, seconds=30, hints_a_second=rate)
            coach_size = sum(
                p.memory_info().rss for p in psutil.Process(bot.process.pid).children()
            )
        report_lateness(f"Late clicks, {tables:,} tables and {rate} hints a second", played)
        busy = sum("busy" in "".join(hint.private) for hint in played.hints)
        detail = f"the coach's {coach_size / 1e6:.0f} MB apart; {busy:,} hints refused as busy"
        report("Memory meanwhile", played.megabytes, 130, " MB", detail)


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
    def afresh(work):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker.start) as pool:
            return pool.submit(work).result()

    in_play, pairs = afresh(coach.hint_seconds)
    report("Median hint", 1000 * statistics.median(in_play), 5, " ms", f"of {len(in_play):,}")
    report("Worst hint", 1000 * max(in_play + pairs), 200, " ms")
    report("House edge", afresh(coach.edge_seconds), 2, " s")


PARTS = {part.__name__: part for part in (cpu, latency, crowd, flood, endurance, big, coaching)}

if __name__ == "__main__":
    gc.disable()  # a pause in the harness would count against the bot
    for part in sys.argv[1:] or PARTS:
        asyncio.run(PARTS[part]())
        gc.collect()
