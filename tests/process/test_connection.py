"""A gateway that drops or goes silent, and a Discord that fails at start-up."""

import asyncio

from tests.loopback.process import until
from tests.loopback.seat import Seat, buttons, progress, text


async def test_a_drop_a_failed_handshake_and_an_early_close(ann, bot, discord):
    gateway = discord.gateway
    gateway.refuse_handshakes = gateway.close_before_hello = 1
    await gateway.drop()
    await until(lambda: gateway.connections or bot.process.returncode is not None)
    assert await ann.balance() == (900, 100)


async def test_early_closes_are_tried_again_ever_more_slowly(ann, discord):
    gateway = discord.gateway
    gateway.close_before_hello = 3
    await gateway.drop()
    await until(lambda: gateway.connections)
    assert gateway.attempts[-1] - gateway.attempts[-2] > 1  # a slow machine only adds to it
    assert await ann.balance() == (900, 100)


async def test_an_early_close_at_start_up(unstarted, discord):
    discord.gateway.close_before_hello = 1
    await unstarted.start()
    assert await Seat(discord, 10, user=1).balance() == (1000, 0)


async def test_a_silent_gateway_times_nobody_out(bot, discord):
    ann, bo = Seat(discord, 10, user=1), Seat(discord, 10, user=2)
    await ann.slash("casino limits", turn_seconds=10)
    await ann.slash("blackjack")
    for seat in (ann, bo):
        await seat.slash("blackjack", bet="100")
    await until(lambda: any("Deal" in label for label in buttons(ann.table)))
    await ann.click(next(label for label in buttons(ann.table) if "Deal" in label))
    discord.gateway.go_silent()
    await until(lambda: "Hit" in buttons(ann.table))
    turn, shown = progress(ann.table), text(ann.table)

    await until(lambda: text(ann.table) != shown)  # with a later deadline
    assert progress(ann.table) == turn
    await discord.gateway.come_back()
    await until(lambda: progress(ann.table) > turn)


async def test_an_upload_that_landed_but_reported_failure_goes_on(unstarted, discord):
    total = len(discord.emoji)
    del discord.emoji[:2]
    discord.fail("POST .*/emojis", 502, lands=True)
    await unstarted.start()
    await until(lambda: len(discord.emoji) == total)
    for channel in range(10, 100):
        seat = Seat(discord, channel, user=channel)
        await seat.slash("blackjack", bet="100")
        if "<:" in text(await until(lambda seat=seat: seat.table)):
            return
        await asyncio.sleep(0.05)
    raise AssertionError("the cards stayed text")


async def test_a_failed_sync_is_tried_again_while_the_bot_runs(unstarted, discord):
    discord.fail("PUT .*/commands", 503)
    synced = discord.fail("PUT .*/commands")
    await unstarted.start()
    assert await Seat(discord, 10, user=1).balance() == (1000, 0)
    await until(lambda: synced.hits)
