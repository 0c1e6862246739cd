"""The process is killed, stopped or cut off, or its disk fills."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.kills import survive_kills
from tests.loopback.process import BotProcess, until
from tests.loopback.seat import Seat, answered, progress, text
from tests.loopback.server import SERVER, serve_discord


async def test_kills_under_load(tmp_path):
    assert await survive_kills(tmp_path, kills=3, seed=1) > 0


async def test_a_result_that_was_saved_but_not_shown_is_shown_after_a_kill(ann, bot, discord):
    lost = discord.fail("/callback", 500, hold=asyncio.Event())
    await ann.send_click("Stand")
    await until(lambda: lost.hits)
    await bot.kill()
    await bot.start()
    await until(lambda: "loses 100" in text(ann.table))
    assert "900 chips" in text(ann.table)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_what_is_in_flight(ann, bot, discord, stop):
    slow = discord.fail("/callback", hold=asyncio.Event())
    click = await ann.send_click("Hit")
    await until(lambda: slow.hits)
    bot.process.send_signal(stop)
    await until(lambda: "Stopping" in bot.log)
    assert "restarting" in (await ann.slash("balance")).private[0]
    slow.hold.set()
    await answered(click)
    assert await bot.exited() == 0
    assert progress(ann.table)[1] == 1


async def test_a_signal_does_not_wait_for_a_discord_that_hangs(ann, bot, discord):
    hung = discord.fail("/callback", hold=asyncio.Event())
    await ann.send_click("Hit")
    await until(lambda: hung.hits)
    bot.process.terminate()
    assert await bot.exited() == 0


async def test_a_reconnection_shows_the_turn_again(ann, discord):
    redrawn = discord.fail("PATCH")
    await discord.gateway.drop()
    await until(lambda: redrawn.hits and discord.gateway.connections)
    await ann.click("Hit")
    await until(lambda: progress(ann.table)[1] == 1)


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards(ann, bot):
    process = psutil.Process(bot.process.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, unlimited[1]))
    refused = await ann.click("Split")
    assert "nothing was changed" in refused.private[0]
    assert await ann.balance() == (900, 100)

    process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    await ann.click("Split")
    assert await ann.balance() == (800, 200)
    assert "The database failed" in bot.log


async def test_a_slow_commit_is_deferred_and_then_shown(ann, bot, discord):
    other = Seat(discord, 11, user=2)
    with closing(sqlite3.connect(bot.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await ann.send_click("Hit")  # refused when its wait for the database runs out
        assert await ann.balance() == (900, 100)
        command = await other.slash("blackjack", bet="100")
    assert command.kind == 5
    await until(lambda: other.table and command.private)


async def test_one_process_runs_every_shard(tmp_path):
    servers = (SERVER, SERVER + (1 << 22))
    async with serve_discord(servers, shards=2) as discord:
        bot = BotProcess(discord, tmp_path)
        try:
            await bot.start()
            for channel, server in enumerate(servers, 10):
                seat = Seat(discord, channel, user=1, server=server)
                await seat.slash("blackjack", bet="100")
                await until(lambda seat=seat: seat.table)
        finally:
            await bot.kill()
    assert {discord.gateway.shard_of(server) for server in servers} == {0, 1}
