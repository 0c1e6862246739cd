"""Two processes, with a shard each."""

import asyncio
from contextlib import closing

from bot.storage.postgres import schema
from bot.storage.postgres.connection import Connection
from tests.loopback.process import until
from tests.loopback.seat import Seat
from tests.loopback.server import SERVER
from tests.postgres_process.support import dealt, hit, query

EVEN, ODD = sorted((SERVER, SERVER + (1 << 22)), key=lambda server: (server >> 22) % 2)


async def test_each_keeps_to_its_own_servers(new_bot, discord, url, books):
    gateway = discord.gateway
    gateway.servers, gateway.shards = [EVEN, ODD], 2
    syncs = discord.fail("PUT .*/commands", times=99)
    first, second = (new_bot(SHARD_COUNT="2", SHARD_IDS=shard) for shard in "01")
    await first.launch()
    await second.launch()
    await until(lambda: len(gateway.connections) == 2)
    ann, bo = await dealt(discord, 1, server=EVEN), await dealt(discord, 2, server=ODD)
    assert syncs.hits == 1

    code, output = await first.command(SHARD_COUNT="3", SHARD_IDS="2")
    assert code == 1 and "has SHARD_COUNT=2, and this one has SHARD_COUNT=3" in output

    others = f"SELECT xmin::text, * FROM tables WHERE server_id = {ODD}"
    await second.kill()
    await first.kill()
    before, first.log = query(url, others), ""
    await first.launch()
    await until(lambda: "Ready as" in first.log)
    await hit(ann)
    assert query(url, others) == before
    assert query(url, "SELECT removed_at, purging FROM servers") == [(None, 0)] * 2

    await second.launch()
    await until(lambda: len(gateway.connections) == 2)
    await hit(bo)

    here, there = Seat(discord, 20, 3, EVEN), Seat(discord, 21, 3, ODD)
    await here.slash("daily")
    await there.slash("daily")
    accounts = "SELECT id FROM accounts WHERE user_id = 3"
    await until(lambda: len(query(url, accounts)) == 2)
    asking = await here.slash("forget-me")
    await until(lambda: discord.channels[20][asking.original]["components"])
    await here.click("Erase my data", discord.channels[20][asking.original])
    await until(lambda: not query(url, accounts))
    assert books().problems == []


async def test_two_first_starts_at_once(url):
    with closing(Connection(url)) as first, closing(Connection(url)) as second:
        assert not schema.stored_format(second)
        with first.raw.transaction():
            schema.migrate(first)
            waiting = asyncio.create_task(asyncio.to_thread(schema.migrate, second))
            await until(lambda: query(url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        await waiting
