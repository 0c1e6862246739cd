"""What Discord has called failed takes no effect, and a lost answer is made up for."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.loopback.process import until
from tests.loopback.seat import Seat, progress

FORM = 9
WENT_THROUGH = "These changes were made"


@pytest.fixture
async def giver(bot, discord):
    """Has 1,000 chips, and has played for long enough to give them away."""
    seat = Seat(discord, 10, user=1)
    await seat.slash("casino grant", member=seat, amount="1")
    await seat.slash("casino take", member=seat, amount="1")
    with closing(sqlite3.connect(bot.path, isolation_level=None)) as db:
        db.execute("UPDATE accounts SET first_round_at = 1")
    return seat


async def test_what_is_replayed_too_late_takes_no_effect(giver, discord):
    ann, bo, gateway = giver, Seat(discord, 10, user=2), discord.gateway
    assert await ann.balance() == await bo.balance() == (1000, 0)
    gateway.open.clear()
    await gateway.drop()
    ann.age = 12
    stale = [await ann.send_slash("give", member=bo, amount="300") for _ in range(3)]
    stale.append(await ann.send_slash("casino grant", member=bo, amount="50"))
    stale.append(await ann.send_slash("blackjack", bet="100"))
    ann.age = 0
    gateway.open.set()
    await until(lambda: gateway.resumes)

    await ann.slash("give", member=bo, amount="1")
    assert (await ann.balance(), await bo.balance()) == ((999, 0), (1001, 0))
    assert all(exchange.failed for exchange in stale)
    assert ann.table is None


async def test_what_is_replayed_just_in_time_is_served(bot, discord):
    ann = Seat(discord, 10, user=1)
    await ann.balance()
    ann.age = 1.6
    claim = await ann.slash("daily")
    await until(lambda: claim.private)
    ann.age = 0
    assert await ann.balance() == (1500, 0)


async def test_a_job_that_is_reached_too_late_takes_no_effect(giver, bot, discord):
    ann, bo = giver, Seat(discord, 10, user=2)
    deferral = discord.fail("/callback", hold=asyncio.Event())
    with closing(sqlite3.connect(bot.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        ann.age = 1.2
        gift = await ann.send_slash("give", member=bo, amount="300")
        ann.age = 0
        await until(lambda: gift.failed)
    deferral.hold.set()
    await until(lambda: gift.too_late)
    await ann.slash("daily")
    assert await ann.balance() == (1500, 0)


@pytest.mark.parametrize("skew", [60, -60])
async def test_a_host_whose_clock_is_a_minute_off(unstarted, discord, skew):
    discord.skew = skew
    await unstarted.start()
    ann, bo = Seat(discord, 10, user=1), Seat(discord, 10, user=2)
    await Seat(discord, 11, user=1, age=10).send_slash("daily")
    await ann.slash("blackjack", bet="100")
    assert (await bo.click("Join")).kind == FORM
    await Seat(discord, 11, user=1, age=10).send_slash("daily")
    await ann.click("Hit")
    await until(lambda: progress(ann.table)[1] == 1)
    assert await ann.balance() == (900, 100)


@pytest.mark.parametrize("jump", [2.5, -60])
async def test_forms_open_again_soon_after_the_hosts_clock_jumps(ann, discord, jump):
    discord.skew = -jump
    bo = Seat(discord, 10, user=2)
    assert await bo.balance() == (1000, 0)
    assert (await bo.click("Join")).kind == FORM


@pytest.mark.parametrize("killed", [False, True])
async def test_chips_that_moved_without_an_answer_are_told_once(giver, bot, discord, killed):
    ann, bo = giver, Seat(discord, 10, user=2)
    lost = discord.fail("/callback", 404, 10062, hold=asyncio.Event() if killed else None)
    await ann.send_slash("give", member=bo, amount="300")
    await until(lambda: lost.hits)
    if killed:
        await bot.kill()
        await bot.start()
    else:
        await until(lambda: "Could not answer" in bot.log)

    told = await ann.slash("balance")
    await until(lambda: len(told.private) == 2)
    assert WENT_THROUGH in told.private[1] and "300" in told.private[1]
    await bo.slash("daily")
    again = await ann.slash("balance")
    await bo.slash("daily")
    assert len(again.private) == 1
