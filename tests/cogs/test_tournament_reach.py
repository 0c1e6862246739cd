"""A tournament reaches its players: by the clock, with a reminder, and with pings that notify."""

import asyncio
import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.calendar import DAY, HOUR
from bot.ui.live.pings import Pings
from tests.database import connect
from tests.room import buttons_of, text_of
from tests.tournaments import Event

WIN, LOSE = "K Q", "K 7"


def ids(*players):
    return {player.id for player in players}


def starts_at(event):
    (sign_up,) = (message for message in event.messages if "Enter" in buttons_of(message))
    return int(re.search(r"<t:(\d+)", text_of(sign_up))[1])


def links(event):
    return [int(found) for ping in event.calls for found in re.findall(r"/(\d+)\)", ping)]


def in_an_hour(room, zone="UTC"):
    return datetime.fromtimestamp(room.now + HOUR, ZoneInfo(zone))


async def wait_until(room, moment):
    await room.wait(moment - room.now)


async def take_a_break(player):
    await player.press("Start my break", await player.slash("break", days=1))


async def test_nine_play_from_the_reminder_to_the_podium_amid_chat(room):
    *players, absentee = everyone = [room.player(f"p{n}") for n in range(9)]
    await room.admin.slash("casino economy", time_zone="Asia/Tokyo")
    start = in_an_hour(room, "Asia/Tokyo").replace(second=0, microsecond=0)
    answer = await room.admin.slash(
        "tournament create", day=start.weekday(), time=f"{start:%H:%M}", hands=1, minutes=2
    )
    assert f"<t:{start.timestamp():.0f}:F>" in answer.private
    assert "`Asia/Tokyo`" in answer.private
    event = Event(room)
    await room.cy.actor.send(room.channel, "who is in?")
    for player in everyone:
        await event.press(player, "Enter")
    await wait_until(room, start.timestamp() - 610)
    assert event.notified == []
    await room.wait(20)
    assert event.notified == [ids(*everyone)]
    assert event.message.id == room.channel.history()[-2].id
    await room.wait(595)
    assert event.notified[1:] == [ids(*everyone)]
    for number, player in enumerate(players):
        await event.qualify(player, 100 - number, win=number < 7)
    await room.wait(131)
    *finalists, eighth = players
    assert event.notified[2:] == [ids(*finalists), ids(eighth, absentee)]
    assert f"<@{eighth.id}> (place 8) <@{absentee.id}> (played no hand)" in event.pings[-1]
    assert "in place 8" in (await event.press(eighth, "I'm here")).private
    assert "played no hand" in (await event.press(absentee, "I'm here")).private
    for player in finalists:
        await event.press(player, "I'm here")
    await room.cy.actor.send(room.channel, "good luck!")
    room.stack(*[WIN] * 7, dealer="9 9")
    await event.hand(*((player, 500 - seat) for seat, player in enumerate(finalists)))
    assert event.notified[4:] == [ids(*finalists)]
    assert "p0 wins the tournament" in event.pings[-1]
    assert [message.id for message in event.messages] == [room.channel.history()[-2].id]
    assert links(event) == [event.message.id] * 4
    assert [await player.chips() for player in everyone] == [1350, 1170, 1080, *[900] * 6]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"day": 0}, "needs a time"),
        ({"time": "20:00", "starts_in": 5}, "only one"),
        ({"time": "8"}, "`8:00` or `20:00`"),
        ({"time": "Friday 20:00"}, "`day`"),
    ],
)
async def test_an_unclear_start_creates_nothing(room, options, words):
    assert words in (await room.admin.slash("tournament create", **options)).private
    assert Event(room).messages == []


@pytest.mark.parametrize(("zone", "hours"), [("UTC-05:00", 5), ("UTC+05:00", -5)])
async def test_a_series_follows_a_new_time_zone_and_stays_weekly(room, zone, hours):
    event = await Event.create(room, time=f"{in_an_hour(room):%H:%M}", repeat=True)
    first = starts_at(event)
    await room.admin.slash("casino economy", time_zone=zone)
    await wait_until(room, first + 5)
    assert starts_at(event) == first + 7 * DAY + hours * HOUR


async def test_a_week_that_was_played_early_does_not_come_back_with_a_new_season(room):
    time = f"{in_an_hour(room):%H:%M}"
    event = await Event.create(room, room.ann, room.bo, time=time, repeat=True, hands=1)
    first = starts_at(event)
    await event.start()
    await room.wait(80)
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))
    assert starts_at(event) == first + 7 * DAY


async def test_each_week_has_the_current_rules(room):
    event = await Event.create(room, room.ann, room.bo, repeat=True)
    assert "Surrender" in (await room.ann.slash("rules")).private
    await room.admin.slash("casino rules", surrender=False)
    assert "Surrender" not in (await room.ann.slash("rules")).private
    await event.start(room.ann, room.bo)
    room.stack(LOSE, LOSE, dealer="9 9")
    for player in (room.ann, room.bo):
        await event.press(player, "Min")
    assert "Stand" in event.buttons
    assert "Surrender" not in event.buttons


async def test_the_rules_command_shows_the_tournaments_rules(room):
    await (await Event.create(room, room.ann, room.bo)).start()
    await room.admin.slash("casino rules", surrender=False)
    answer = await room.cy.slash("rules")
    assert "this channel's tournament" in answer.private
    assert "Surrender" in answer.private
    assert "Surrender" not in (await room.cy.press("Rules of ordinary tables", answer)).private


async def test_there_is_one_reminder_whatever_follows_it(room):
    event = await Event.create(room, room.ann, room.bo, starts_in=60)
    await room.restart()
    await wait_until(room, starts_at(event) - 590)
    await event.press(room.cy, "Enter")
    await room.restart()
    await room.lose_the_gateway(30)
    await room.wait(30)
    assert event.notified == [ids(room.ann, room.bo)]


async def test_someone_who_enters_after_an_unheard_reminder_is_not_pinged_at_once(room):
    event = await Event.create(room, starts_in=60)
    await wait_until(room, starts_at(event) - 500)
    await event.press(room.ann, "Enter")
    await room.wait(10)
    assert event.notified == []


async def test_a_reminder_that_the_bot_was_down_for_comes_late_and_puts_off_the_start(room):
    event = await Event.create(room, room.ann, room.bo, starts_in=60)
    await room.lose_the_gateway(2 * HOUR)
    await room.wait(10)
    assert event.notified == [ids(room.ann, room.bo)]
    assert f"<t:{starts_at(event)}:R>" in event.pings[0]
    assert 100 < starts_at(event) - room.now <= 120
    await room.wait(120)
    assert ["You are in the final" in ping for ping in event.pings] == [False, True]


async def test_remind_me_lasts_from_week_to_week_until_it_is_stopped(room):
    event = await Event.create(room, room.ann, repeat=True)
    await event.press(room.ann, "Remind me")
    await event.press(room.cy, "Remind me")
    last_weeks = await event.press(room.bo, "Remind me")
    old_button, old_message = event.buttons["Remind me"], event.message
    await room.wait(320)
    assert event.notified == [ids(room.ann, room.bo, room.cy), ids(room.ann)]
    assert "`/tournament show`" in (await room.bo.press_old(old_button, old_message)).private
    assert "are off" in (await room.bo.press("Stop reminding me", last_weeks)).private
    again = await event.press(room.cy, "Remind me")
    assert "already asked" in again.private
    await room.cy.press("Stop reminding me", again)
    await wait_until(room, starts_at(event) - 590)
    assert event.notified[2:] == [ids(room.ann)]


async def test_nobody_on_a_break_or_forgotten_is_reminded(room):
    event = await Event.create(room, repeat=True)
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Remind me")
    await take_a_break(room.ann)
    await room.bo.press("Erase my data", await room.bo.slash("forget-me"))
    await room.bo.slash("daily")
    await room.wait(250)
    assert event.notified == [ids(room.cy)]


async def test_reminders_can_be_stopped_on_a_break_but_not_started(room):
    event = await Event.create(room, repeat=True)
    await event.press(room.ann, "Remind me")
    await take_a_break(room.ann)
    await room.ann.press("Stop reminding me", await event.press(room.ann, "Remind me"))
    refused = await event.press(room.ann, "Remind me")
    assert ("break" in refused.private, buttons_of(refused.message)) == (True, {})


@pytest.mark.parametrize("restart", [False, True])
async def test_every_pings_link_follows_the_message(room, restart):
    event = await Event.create(room, room.ann, room.bo)
    await room.wait(305)
    if restart:
        await room.restart()
    before = event.message.id
    await room.cy.slash("tournament show")
    assert event.message.id != before
    assert links(event) == [event.message.id] * 2
    assert len(event.notified) == 2


@pytest.mark.parametrize(("minutes", "seconds"), [(60, 3_010), (1_440, 6 * HOUR + 10)])
async def test_a_deleted_sign_up_comes_back_before_the_start(room, minutes, seconds):
    event = await Event.create(room, room.ann, starts_in=minutes)
    await room.wait(6)
    room.env.backend.delete_message(room.channel.id, event.message.id)
    await room.wait(seconds)
    assert "Enter" in event.buttons
    assert links(event) == [event.message.id] * (minutes == 60)


async def test_a_cancellation_tells_the_entrants_of_their_refund(room):
    event = await Event.create(room, room.ann, room.bo, repeat=True)
    await event.press(room.cy, "Remind me")
    await room.admin.slash("tournament cancel")
    await room.restart()
    await room.wait(20)
    assert event.notified == [ids(room.ann, room.bo)]
    assert "Your entry fee of 100 chips was returned" in event.pings[0].replace("**", "")


@pytest.mark.parametrize("entrants", [2, 8])
async def test_if_nobody_plays_the_fees_go_back_and_the_added_prize_is_not_paid(room, entrants):
    players = [room.player(f"p{n}") for n in range(entrants)]
    event = await Event.create(room, *players, added_prize="5000", hands=1, minutes=2)
    await event.start()
    await room.wait(140)
    assert "Nobody played a hand" in event.screen
    assert event.notified[-1] == ids(*players)
    assert [await player.chips() for player in players] == [1000] * entrants
    assert "tournament won" not in (await players[0].slash("stats")).text


@pytest.mark.parametrize("entrants", [2, 8])
async def test_it_is_not_said_that_nobody_played_if_the_only_player_left(room, entrants):
    first, *others = [room.player(f"p{n}") for n in range(entrants)]
    event = await Event.create(room, first, *others, hands=1, minutes=2)
    if entrants == 8:
        await event.start()
        await event.qualify(first, 50)
    else:
        await event.start(first, *others)
        await event.press(first, "Min")
    await take_a_break(first)
    await room.wait(140)
    assert "There were not enough players" in event.screen


async def test_an_absentee_with_the_larger_stack_wins_nothing(room):
    event = await Event.create(room, room.ann, room.bo, hands=1)
    await event.start(room.ann)
    await room.wait(61)
    room.stack(LOSE, WIN, dealer="9 9")
    await event.hand((room.ann, 500))
    assert "ann wins the tournament" in event.screen
    assert "bo did not play" in event.screen
    assert [await room.ann.chips(), await room.bo.chips()] == [1100, 900]
    assert "tournament won" not in (await room.bo.slash("stats")).text


async def test_a_finalist_who_timed_out_is_told_how_to_come_back(room):
    event = await Event.create(room, room.ann, room.bo)
    await event.start(room.ann, room.bo)
    await room.wait(46)
    assert "Press I'm back" in (await event.press(room.ann, "Min")).private


async def test_the_bet_screen_and_its_form_say_whose_bet_it_is_and_what_they_can_bet(room):
    event = await Event.create(room, room.ann, room.bo)
    await event.start(room.ann, room.bo)
    room.stack(LOSE, LOSE, dealer="9 9")
    await event.hand((room.ann, 500), (room.bo, 500))
    room.stack(LOSE, LOSE, dealer="9 9")
    await event.hand((room.bo, 50), (room.ann, 300))
    assert "ann, place your bet" in event.screen
    assert "Max to bet 200" in event.screen
    assert "from 50 to 200" in str((await event.press(room.ann, "Other bet")).result.modal)


async def test_a_score_below_zero_is_explained(room):
    players = [room.player(f"p{n}") for n in range(8)]
    event = await Event.create(room, *players, hands=6)
    await event.start()
    private = await event.qualify(players[0], 500, 500, win=False)
    shown = text_of(private.message.message)
    assert "Each of the 4 hands that you can't play takes 50 off your score" in shown
    assert "You are in place 1 so far" in shown


async def test_a_ping_that_was_on_its_way_during_a_move_gets_the_new_link(room, monkeypatch):
    async def slow_send(*args):
        await asyncio.sleep(5)
        return await send(*args)

    send = Pings._send
    monkeypatch.setattr(Pings, "_send", slow_send)
    event = await Event.create(room, room.ann, room.bo)
    await event.start()
    await room.cy.slash("tournament show")
    await room.wait(6)
    assert links(event) == [event.message.id]


async def test_a_weekly_sign_up_of_format_2_reminds_starts_and_comes_round_again(room):
    event = await Event.create(room, room.ann, room.bo, starts_in=60, repeat=True, hands=1)
    first = starts_at(event)
    with connect(room.backend) as db:
        state = json.loads(db.execute("SELECT state FROM tournaments").fetchone()[0])
        for added in ("call_ids", "opened_at", "reminded", "followers", "refunded", "opponent"):
            del state[added]
        del state["plan"]["weekly_time"]
        db.execute("UPDATE tournaments SET state = ?", (json.dumps(state | {"ticked_at": 0}),))
    await room.restart()
    await wait_until(room, first + 80)
    assert event.notified == [ids(room.ann, room.bo)] * 3  # the reminder, the final, the refund
    assert starts_at(event) == first + 7 * DAY
