"""Clicks that overlap, and a Discord that is slow or failing."""

import asyncio

import pytest

from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons, progress, text
from tests.loopback.server import HANG_UP

UPDATE, DEFERRED_UPDATE = 7, 6


async def all_answered(exchanges):
    return await asyncio.gather(*map(answered, exchanges))


def step(seat):
    return progress(seat.table)[1]


async def test_many_clicks_from_one_screen_make_one_move_and_one_stake(ann):
    for label, held in (
        ("Split", 200),
        ("Hit", 200),
        ("Stand", 200),
        ("Stand", 0),
        ("Play again", 100),
    ):
        screen = ann.table
        clicks = await all_answered([await ann.send_click(label, screen) for _ in range(25)])
        await until(lambda clicks=clicks: sum(bool(click.private) for click in clicks) == 24)
        await until(lambda screen=screen: progress(ann.table) > progress(screen))
        assert (await ann.balance())[1] == held
    assert await ann.balance() == (700, 100)


async def test_a_repeated_event_is_acted_on_once(ann, discord):
    await ann.click("Stand")
    command = await ann.slash("blackjack", bet="100")
    await discord.deliver(command)
    # A write queues behind the repeat's own, whereas a read could overtake it.
    await ann.slash("daily")
    assert await ann.balance() == (1300, 100)


async def test_all_in_in_many_channels_at_once_succeeds_once(bot, discord):
    seats = [Seat(discord, channel, user=1) for channel in range(10, 40)]
    await all_answered([await seat.send_slash("blackjack", bet="1000") for seat in seats])
    await until(lambda: any(seat.table for seat in seats))
    assert await seats[0].balance() == (0, 1000)
    assert sum(seat.table is not None for seat in seats) == 1


async def test_a_crowd_that_arrives_at_once_gets_one_table(bot, discord):
    seats = [Seat(discord, 10, user) for user in range(1, 13)]
    await seats[0].slash("blackjack")
    await all_answered([await seat.send_slash("blackjack", bet="100") for seat in seats])
    await until(lambda: len(seats[0].tables) == 1 and "7 of 7" in text(seats[0].table))
    assert sum([(await seat.balance())[1] for seat in seats]) == 700


async def test_a_slow_edit_delays_no_click_and_never_covers_a_newer_picture(ann, discord):
    shown = []
    discord.on_show = lambda message: message["channel_id"] == "10" and shown.append(text(message))
    bo, elsewhere = Seat(discord, 10, user=2), Seat(discord, 11, user=3)
    form = await bo.click("Join")
    slow = discord.fail("/callback", hold=asyncio.Event())
    await ann.send_click("Hit")
    await until(lambda: slow.hits)

    booking = await answered(await bo.send_form(form, "50", bo.table))
    assert booking.kind == DEFERRED_UPDATE
    assert "your move was not made" in (await ann.click("Stand")).private[0]
    await elsewhere.slash("blackjack", bet="100")
    assert (await elsewhere.click("Hit")).kind == UPDATE
    assert shown == []

    slow.hold.set()
    await until(lambda: len(shown) == 2)
    assert ["Next round" in screen for screen in shown] == [False, True]


async def test_a_rate_limit_and_a_server_error_cost_no_move(ann, discord):
    for moves, status in enumerate((429, 500), 1):
        discord.fail("/callback", status)
        await ann.click("Hit")
        assert step(ann) == moves


@pytest.mark.parametrize("status", [502, HANG_UP])
async def test_an_answer_that_landed_but_reported_failure_leaves_one_table(bot, discord, status):
    seat = Seat(discord, 10, user=1)
    discord.fail("/callback", status, lands=True)
    fetched = discord.fail("GET .*@original")
    command = await seat.slash("blackjack", bet="100")
    await until(lambda: fetched.hits and command.tips)
    (table,) = seat.tables
    await seat.click("Hit")
    # The move removes the newcomer's tip, which must not be mistaken for the table.
    await until(lambda: len(discord.channels[10]) == 1 and step(seat) == 1)
    assert list(discord.channels[10]) == [int(table["id"])]


async def test_a_click_that_came_too_late_to_answer_is_drawn_and_not_made_again(ann, discord):
    discord.fail("/callback", 404, 10062)
    await ann.send_click("Hit")
    await until(lambda: step(ann) == 1)
    assert "Double" not in buttons(ann.table)


async def test_many_daily_claims_at_once_pay_once(bot, discord):
    seat = Seat(discord, 10, user=1)
    await all_answered([await seat.send_slash("daily") for _ in range(20)])
    assert await seat.balance() == (1500, 0)
