"""Tables that Discord will not show, or shows badly."""

import asyncio
import math
import sqlite3
from contextlib import closing

import pytest
from discord import Permissions

from tests.loopback import payloads
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons, progress
from tests.loopback.server import HANG_UP, SERVER

LOCKED, NO_ACCESS, INVALID = 50083, 50001, 50035


def movements(bot):
    with closing(sqlite3.connect(bot.path)) as db:
        return db.execute("SELECT count(*) FROM ledger").fetchone()[0]


async def nothing_staked(seat):
    async with asyncio.timeout(30):
        while (balance := await seat.balance())[1]:
            await asyncio.sleep(0.05)
    return balance[0]


async def test_a_place_that_cannot_hold_a_table_is_refused_before_any_stake(bot, discord):
    causes = {
        "locked": Seat(discord, 10, 1, channel_type=payloads.PUBLIC_THREAD, locked=True),
        "private thread": Seat(discord, 11, 1, channel_type=payloads.PRIVATE_THREAD),
        "Connect": Seat(discord, 12, 1, channel_type=payloads.VOICE),
        "oauth2/authorize": Seat(discord, 13, 1, server=SERVER + 1, app_permissions=0),
    }
    for cause, seat in causes.items():
        assert cause in (await seat.slash("blackjack", bet="100")).private[0]
        assert seat.table is None
    assert movements(bot) == 0


async def test_the_cures_work(bot, discord):
    connect = payloads.BOT_PERMISSIONS | Permissions(connect=True).value
    voice = Seat(discord, 10, 1, channel_type=payloads.VOICE, app_permissions=connect)
    thread = Seat(discord, 11, 2, channel_type=payloads.PRIVATE_THREAD)
    member = {"join_timestamp": "2024-01-01T00:00:00+00:00", "flags": 0}
    added = payloads.channel(thread) | {"member": member}
    await discord.gateway.dispatch(0, "THREAD_CREATE", added)
    for seat in (voice, thread):
        assert (await seat.slash("blackjack", bet="100")).private == []
        await until(lambda seat=seat: seat.table)


@pytest.mark.parametrize(("hand", "status"), [("2 2", 403), ("A K", 403), ("2 2", HANG_UP)])
async def test_a_deal_that_was_certainly_never_shown_is_void(unstarted, discord, hand, status):
    unstarted.environment["STACKED_HAND"] = hand
    await unstarted.start()
    discord.fail("/callback", status, LOCKED)
    posted = discord.fail("POST /api/channels/10/", 403, LOCKED, times=math.inf)
    await Seat(discord, 10, user=1).send_slash("blackjack", bet="500")
    await until(lambda: posted.hits)
    elsewhere = Seat(discord, 11, user=1)
    async with asyncio.timeout(15):
        while await elsewhere.balance() != (1000, 0):
            await asyncio.sleep(0.05)
    assert (await unstarted.command("check"))[0] == 0


async def test_a_deal_that_may_have_been_seen_stands(bot, discord):
    discord.fail("/callback", 502, lands=True)
    discord.fail("@original", 403, NO_ACCESS)
    posted = discord.fail("/api/channels/10/", 403, NO_ACCESS, times=math.inf)
    ann = Seat(discord, 10, user=1)
    await ann.send_slash("blackjack", bet="500")
    await until(lambda: posted.hits)
    assert ann.table
    assert await nothing_staked(Seat(discord, 11, user=1)) == 500


async def test_a_table_comes_back_from_an_answer_that_hangs(ann, discord):
    hung = discord.fail("/callback", hold=asyncio.Event())
    await ann.send_click("Hit")
    await until(lambda: hung.hits)
    command = await ann.slash("blackjack")
    await until(lambda: command.private)
    assert progress(ann.table)[1] == 1
    await ann.click("Hit")
    await until(lambda: progress(ann.table)[1] == 2)


async def test_done_is_not_said_of_a_table_that_could_not_be_shown(ann, discord):
    slow = discord.fail("/callback", 404, 10062, hold=asyncio.Event())
    await ann.send_click("Hit")
    await until(lambda: slow.hits)
    discord.fail("/api/channels/10/", 403, NO_ACCESS, times=math.inf)
    discord.fail("PATCH .*" + next(iter(discord.exchanges)), 403, NO_ACCESS, times=math.inf)
    command = await ann.slash("blackjack")
    slow.hold.set()
    assert "won't let the bot" in (await until(lambda: command.private))[0]


async def test_a_rejected_deal_is_shown_plain(bot, discord):
    discord.fail("/callback", 400, INVALID)
    ann = Seat(discord, 10, user=1)
    await ann.slash("blackjack", bet="100")
    assert "has **4**" in ann.table["content"] and "Hit" in buttons(ann.table)


async def test_a_rejected_screen_is_shown_plain_and_the_hand_goes_on(ann, discord):
    discord.fail("/callback", 400, INVALID)
    await ann.click("Hit")
    assert "has **6**" in ann.table["content"] and not ann.table["embeds"]
    assert await ann.balance() == (900, 100)
    await ann.click("Hit")
    assert ann.table["embeds"] and progress(ann.table)[1] == 2


@pytest.mark.parametrize("names_it", [False, True])
async def test_a_form_whose_message_was_deleted_is_answered(bot, discord, names_it):
    ann = Seat(discord, 10, user=1)
    await ann.slash("blackjack")
    lobby, form = ann.table, await ann.click("Join")
    discord.channels[10].clear()
    bet = await answered(await ann.send_form(form, "100", lobby if names_it else None))
    await until(lambda: ann.table and bet.shown_seconds)
    assert await ann.balance() == (900, 100)


async def test_a_bystander_cannot_pull_a_table_from_under_its_player(ann, discord):
    bystander, table = Seat(discord, 10, user=2), ann.table["id"]
    for _ in range(4):
        await ann.click("Hit")
        command = await bystander.slash("blackjack")
        await until(lambda command=command: command.private)
        assert [shown["id"] for shown in ann.tables] == [table]
        assert table in command.private[0]
    assert "Hit" in buttons(ann.table)
