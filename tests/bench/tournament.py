"""A crowd that signs up for a tournament at once."""

import asyncio

from tests.bench.load import BOT, running
from tests.bench.report import report
from tests.loopback.process import until
from tests.loopback.seat import Seat, text

ENTRANTS, SECONDS = 500, 10


async def tournament():
    async with running(BOT) as bot:
        host = Seat(bot.discord, channel=10, user=1)
        await host.slash("tournament create")
        message, edits, entries = host.table, [], []
        bot.discord.on_show = edits.append
        loop = asyncio.get_running_loop()
        began = loop.time()
        for number in range(ENTRANTS):
            await asyncio.sleep(began + number * SECONDS / ENTRANTS - loop.time())
            entries.append(await Seat(bot.discord, 10, 2 + number).send_click("Enter", message))
        await until(lambda: all(entry.kind or entry.failed for entry in entries))
        waits = [entry.seconds for entry in entries if "and entered" in str(entry.private)]
        worst = f"of {ENTRANTS}; worst {1000 * max(waits):.0f} ms"
        report("Entries refused or late", ENTRANTS - len(waits), 0, detail=worst)
        await until(lambda: f"{len(waits)} players" in text(host.table))
        report("Edits of its message for them", len(edits))
