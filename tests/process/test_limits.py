"""Discord's limits, the bot's capacity, and one person's share of it."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, progress


async def test_a_restart_with_many_tables_keeps_the_global_limit(bot, discord):
    seats = [Seat(discord, number, user=number) for number in range(10, 160)]
    for seat in seats:
        await seat.slash("blackjack", bet="100")
    await seats[0].slash("daily")  # queues behind the last table's message id
    await bot.kill()
    redrawn = set()
    discord.on_show = lambda message: redrawn.add(message["channel_id"])
    await bot.start()
    await until(lambda: redrawn)
    waiting = next(seat for seat in reversed(seats) if str(seat.channel) not in redrawn)
    await waiting.click("Hit")
    await until(lambda: len(redrawn) == len(seats) and progress(waiting.table)[1] == 1)
    assert discord.traffic.rate_limited == 0


@pytest.mark.skipif(sys.platform == "win32", reason="pauses the process")
async def test_a_burst_is_shed_in_order_and_what_is_refused_takes_no_effect(ann, bot, discord):
    crowd = [Seat(discord, number, user=number) for number in range(100, 700)]
    bot.process.send_signal(signal.SIGSTOP)  # so that it all arrives at once
    try:
        bets = [await seat.send_slash("blackjack", bet="100") for seat in crowd[:300]]
        hint, move = await ann.send_click("Hint"), await ann.send_click("Hit")
        bets += [await seat.send_slash("blackjack", bet="100") for seat in crowd[300:]]
    finally:
        bot.process.send_signal(signal.SIGCONT)
    await until(lambda: all(sent.kind or sent.failed for sent in (*bets, hint, move)))
    await until(lambda: progress(ann.table)[1] == 1)
    assert "too busy" in (await until(lambda: hint.private))[0]
    refused = {
        seat.user for seat, bet in zip(crowd, bets, strict=True) if "too busy" in str(bet.private)
    }
    assert refused

    def stakes_are_the_tables_shown():
        with closing(sqlite3.connect(bot.path)) as db:
            staked = {user for (user,) in db.execute("SELECT user_id FROM accounts")}
        assert not staked & refused
        return staked - {ann.user} == {seat.user for seat in crowd if seat.table}

    await until(stakes_are_the_tables_shown)
    assert [seat.user for seat, b in zip(crowd, bets, strict=True) if b.failed and seat.table] == []
    assert await ann.balance() == (900, 100)


async def test_one_person_past_the_rate_limit_is_refused_and_others_are_not(unstarted, discord):
    unstarted.environment["ACTIONS_PER_MINUTE"] = "3"
    await unstarted.start()
    ann, bo = Seat(discord, 10, user=1), Seat(discord, 10, user=2)
    grants = [await ann.slash("casino grant", member=bo, amount="10") for _ in range(4)]
    assert "going faster" in (await until(lambda: grants[-1].private))[0]
    assert await bo.balance() == (1030, 0)


async def test_no_rate_limit(bot, discord):
    assert bot.environment["ACTIONS_PER_MINUTE"] == "0"
    ann = Seat(discord, 10, user=1)
    for _ in range(15):
        asked = await asyncio.gather(
            *[answered(await ann.send_slash("balance")) for _ in range(20)]
        )
        assert not any("going faster" in str(exchange.private) for exchange in asked)
