"""A standby carries on where the owner stopped."""

import asyncio
import signal
import time

import pytest

from bot.storage.postgres import locks
from tests.loopback.process import until
from tests.loopback.seat import progress
from tests.postgres_process.support import dealt, hit, proxy_to, query, standing_by
from tests.process.test_health import get


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=lambda how: how.name)
async def test_every_hand_and_button_carries_on(new_bot, discord, books, how):
    owner = await new_bot().start()
    seats = [await dealt(discord, number) for number in (1, 2, 3)]
    shown = [seat.table for seat in seats]
    await standing_by(new_bot())
    began = time.monotonic()
    owner.process.send_signal(how)
    await until(lambda: discord.gateway.identifies == 2)
    for seat, message in zip(seats, shown, strict=True):
        await seat.click("Hit", message)
        await until(lambda seat=seat: progress(seat.table)[1] == 1)
    print(f"Takeover after {how.name}: {time.monotonic() - began:.1f} s")
    assert [await seat.balance() for seat in seats] == [(900, 100)] * 3
    assert books().problems == []


@pytest.mark.parametrize("in_a_transaction", [False, True])
async def test_a_frozen_owner_writes_nothing(new_bot, discord, url, books, in_a_transaction):
    async with proxy_to(url) as proxy:
        owner = await new_bot(DATABASE_URL=proxy.url).start()
        ann = await dealt(discord, 1)
        await standing_by(new_bot())

        async def freeze(send):
            owner.process.send_signal(signal.SIGSTOP)

        if in_a_transaction:
            proxy.arm(b"daily", freeze)
            await ann.send_slash("daily")
            await until(lambda: proxy.fired)
        else:
            await freeze(None)
            await ann.send_slash("daily")
        began = time.monotonic()
        await until(lambda: discord.gateway.identifies == 2)
        await hit(ann)
        print(f"Takeover after SIGSTOP: {time.monotonic() - began:.1f} s")
        before = query(url, "SELECT * FROM ledger ORDER BY id")
        owner.process.send_signal(signal.SIGCONT)
        await until(lambda: "Standing by" in owner.log)
        assert query(url, "SELECT * FROM ledger ORDER BY id") == before
        await hit(ann)
        assert await ann.balance() == (900, 100)
        assert books().problems == []


async def test_a_standby_stops_on_sigterm(new_bot, discord):
    await new_bot().start()
    standby = await standing_by(new_bot())
    standby.process.terminate()
    assert await standby.exited() == 0
    assert discord.gateway.identifies == 1


async def test_an_owner_cut_off_from_the_database_lets_go(new_bot, discord, url, unused_tcp_port):
    async with proxy_to(url) as proxy:
        owner = await new_bot(DATABASE_URL=proxy.url, HEALTH_PORT=str(unused_tcp_port)).start()
        ann = await dealt(discord, 1)
        standby = await standing_by(new_bot())
        await asyncio.sleep(3 * locks.HEARTBEAT_SECONDS)  # the owner looks for a standby at each
        proxy.down = True
        for link in proxy.links:
            link.close()
        await until(lambda: "keeps trying" in owner.log and discord.gateway.identifies == 2)
        assert len(discord.gateway.connections) == 1
        assert (await get(unused_tcp_port, "/healthz"))[0] == 503
        await hit(ann)

        proxy.down = False
        await until(lambda: "Standing by" in owner.log)
        assert await get(unused_tcp_port, "/healthz") == (200, "standby")
        await standby.kill()
        await until(lambda: discord.gateway.identifies == 3)
        assert await ann.balance() == (900, 100)
