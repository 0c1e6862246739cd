"""A start waits for Discord."""

import asyncio
import math
import socket
import sys
from types import SimpleNamespace

from bot.connection.shards import Shards
from tests.loopback.process import until
from tests.loopback.seat import Seat


async def test_an_outage_at_each_step_is_waited_out(unstarted, discord):
    steps = ("users/@me", "applications/@me", "gateway/bot")
    faults = [discord.fail(f"GET .*/{step}", 503, times=2) for step in steps]
    bot = await unstarted.start()
    assert await Seat(discord, channel=10, user=1).balance() == (1_000, 0)
    assert [fault.hits for fault in faults] == [2, 2, 2]
    assert " ERROR " not in bot.log


async def test_no_network_is_waited_out_until_sigterm(unstarted, discord):
    with socket.socket() as bound_but_deaf:
        bound_but_deaf.bind(("127.0.0.1", 0))
        discord.port = bound_but_deaf.getsockname()[1]
        await unstarted.launch()
        await until(lambda: unstarted.log.count("Cannot reach Discord") >= 2)
        unstarted.process.terminate()
        assert await unstarted.exited() == 0


async def test_a_gateway_that_stays_away_does_not_overflow_the_stack():
    shards, tries = Shards(SimpleNamespace(get_shard=lambda _: None), lambda: None), []

    async def attempt():  # as discord.py does it
        tries.append(await asyncio.sleep(0))
        if len(tries) < sys.getrecursionlimit():
            await shards.launch(0, attempt)

    await shards.launch(0, attempt)
    assert len(tries) == sys.getrecursionlimit()


async def test_emoji_are_uploaded_after_any_number_of_long_rate_limits(unstarted, discord):
    total = len(discord.emoji)
    del discord.emoji[:2]
    limit = discord.fail("POST .*/emojis", 429, times=math.inf, body={"retry_after": 0.05})
    unstarted.target = "tests.loopback.hurried_bot:main"
    await unstarted.start()
    await until(lambda: limit.hits > 10)
    limit.times = 0
    await until(lambda: len(discord.emoji) == total)
