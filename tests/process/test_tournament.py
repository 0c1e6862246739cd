"""Tournaments on the real process: a crowd, and kills."""

import asyncio
import random
from contextlib import suppress

from bot.storage.audit import audit
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons, text


async def test_a_crowd_is_answered_and_its_standings_are_edited_at_a_bounded_rate(bot, discord):
    host = Seat(discord, channel=10, user=1)
    await host.slash("tournament create")
    edits, message = [], host.table
    discord.on_show = edits.append
    began = asyncio.get_running_loop().time()
    for user in range(2, 102):
        entry = await Seat(discord, 10, user).click("Enter", message)
        assert (
            "You paid 100 chips and entered" in (await until(lambda entry=entry: entry.private))[0]
        )
    await until(lambda: "100 players" in text(host.table))
    assert len(edits) <= 2 + (asyncio.get_running_loop().time() - began) / 5


async def test_a_final_survives_kills_and_pays_its_pool_once(bot, discord):
    rng, seats = random.Random(1), [Seat(discord, 10, user) for user in (1, 2, 3)]
    await seats[0].slash("tournament create", hands=1)
    for seat in seats:
        await seat.click("Enter")
    await seats[0].click("Start")

    async def press_everything():
        with suppress(ConnectionError, KeyError):  # the gateway has just lost the bot
            for _ in range(20):
                seat = rng.choice(seats)
                offered = buttons(seat.table)
                wanted = ("I'm here", "Max", "Stand", "No insurance", "No thanks")
                if label := next((label for label in wanted if label in offered), None):
                    await answered(await seat.send_click(label))

    for _ in range(3):
        pressing = asyncio.create_task(press_everything())
        await asyncio.sleep(rng.uniform(0, 0.05))
        await bot.kill()
        pressing.cancel()
        assert audit(bot.path).problems == []
        await bot.start()
    async with asyncio.timeout(120):
        while seats[0].table:
            await press_everything()
            await asyncio.sleep(0.01)  # with nothing to press, that does not yield
    shown = discord.channels[10].values()
    await until(lambda: any(m["embeds"] and "🥇" in text(m) for m in shown))
    assert sum([(await seat.balance())[0] for seat in seats]) == 3000
