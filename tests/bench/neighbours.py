"""What the heaviest work of a 100,000-player server costs the server next door."""

import asyncio
import random
import time
from contextlib import suppress
from functools import partial

from bot.storage.sqlite import files
from tests.bench import big_server
from tests.bench.load import BOT, running, sit_down
from tests.bench.report import report
from tests.loopback.process import until
from tests.loopback.seat import Seat, buttons, progress
from tests.loopback.server import SERVER

NEXT_DOOR = SERVER + 1
_PATIENCE = 20


async def _shown(exchange):
    """Seconds until the real answer, or the whole patience if there was none."""
    give_up = exchange.sent_at + _PATIENCE
    while exchange.shown_seconds is None and not exchange.failed and time.perf_counter() < give_up:
        await asyncio.sleep(0.05)
    busy = "busy" in "".join(exchange.private)
    return _PATIENCE if busy or exchange.shown_seconds is None else exchange.shown_seconds


async def _played(seat, label):
    """Seconds until the table shows the move, also if the click was only acknowledged."""
    before, click = progress(seat.table), await seat.send_click(label)
    while click.shown_seconds is None and time.perf_counter() - click.sent_at < _PATIENCE:
        if progress(seat.table) != before:
            return time.perf_counter() - click.sent_at
        await asyncio.sleep(0.01)
    return await _shown(click)


async def _beside(name, seats, work):
    rng, clicks, hints = random.Random(1), [], []
    working = asyncio.create_task(work)

    async def play(seat):
        await asyncio.sleep(rng.random())
        while not working.done():
            if "Hint" in buttons(seat.table) and rng.random() < 0.3:
                hints.append(await _shown(await seat.send_click("Hint")))
            if label := seat.next_button(rng):
                clicks.append(await _played(seat, label))
            await asyncio.sleep(rng.uniform(0.25, 0.75))

    await asyncio.gather(working, *map(play, seats))
    for kind, waits, target in (("click", clicks, 250), ("hint", hints, 1000)):
        if name:
            detail = f"of {len(waits)}; {waits.count(_PATIENCE)} failed or refused"
            report(
                f"Worst {kind} beside {name}", 1000 * max(waits, default=0), target, " ms", detail
            )


async def _new_season(admin):
    await asyncio.sleep(1)
    asked, channel = await admin.slash("casino new-season"), admin.discord.channels[admin.channel]
    await until(lambda: buttons(channel[asked.original]))
    await admin.send_click("Start the new season", channel[asked.original])
    with suppress(AssertionError):  # a lost announcement is for the tests to find
        await until(lambda: admin.channel in admin.discord.last_message_ids, 60)
    await asyncio.sleep(2)


async def _repeat(admin, command, seconds, options):
    sent = []
    for each in options:
        sent.append(await admin.send_slash(command, **each))
        await asyncio.sleep(seconds / len(options))
    await asyncio.gather(*map(_shown, sent))
    await asyncio.sleep(2)


async def _purged(path):
    for _ in range(600):
        await asyncio.sleep(0.5)
        with files.connect(path, "ro") as db:
            if not db.execute("SELECT 1 FROM servers WHERE id = ?", (SERVER,)).fetchone():
                return await asyncio.sleep(1)
    raise AssertionError("the purge never ended")


async def neighbours():
    async with running(BOT, partial(big_server.build, rows_each=5), (SERVER, NEXT_DOOR)) as bot:
        admin = Seat(bot.discord, 1, big_server.FIRST_USER + 1)
        await until(lambda: "Daily backup" in bot.log, seconds=300)
        seats = await sit_down(bot, 20, server=NEXT_DOOR)
        await _beside(None, seats, asyncio.sleep(3))  # starts the coach
        await _beside("a new season", seats, _new_season(admin))
        await _beside("eight exports", seats, _repeat(admin, "casino export", 3, [{}] * 8))
        rules = [{"decks": 8 - n % 6, "dealer_hits_soft_17": n < 6} for n in range(12)]
        await _beside("twelve rule changes", seats, _repeat(admin, "casino rules", 6, rules))

        # Purges are looked for at start-up, so these hints also pay for starting the coach.
        await bot.kill()
        bot.discord.gateway.servers.remove(SERVER)
        with files.connect(bot.path, "rw") as db:
            db.executescript(f"UPDATE servers SET removed_at = 1 WHERE id = {SERVER}")
        await bot.start()
        await _beside("a purge", seats, _purged(bot.path))
