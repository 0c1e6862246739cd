"""A restart with 1,000 live tables, a tenth of which play on."""

from tests.bench.load import BOT, play_at, running, sit_down
from tests.bench.report import report, report_lateness


async def restart():
    async with running(BOT) as bot:
        seats, traffic = await sit_down(bot, 1_000), bot.discord.traffic
        await bot.kill()
        traffic.rate_limited = traffic.peak_connections = 0
        await bot.start()
        played = await play_at(bot, seats[::10], every=1.5, seconds=30, warm_up=0)
        report("429s after a restart, 1,000 tables", traffic.rate_limited, 0)
        report("Peak connections meanwhile", traffic.peak_connections)
        report_lateness("Late or unanswered clicks meanwhile, 100 tables", played)
