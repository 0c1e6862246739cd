"""Signing up, the final, and what ends a tournament early."""

import re

import pytest

from bot.casino.privacy import retention
from bot.model.calendar import DAY
from tests.database import connect
from tests.room import buttons_of, text_of
from tests.tournaments import Event

WIN, LOSE = "K Q", "K 7"


async def balances(*players):
    return [await player.chips() for player in players]


@pytest.fixture
async def event(room):
    """Three at the final table, for two hands."""
    event = await Event.create(room, room.ann, room.bo, room.cy, hands=2)
    await event.start(room.ann, room.bo, room.cy)
    return event


async def test_three_play_from_sign_up_to_the_podium(room, event):
    ann, bo, cy = room.ann, room.bo, room.cy
    assert await balances(ann, bo, cy) == [900] * 3
    assert all(f"<@{player.id}>" in event.pings[0] for player in (ann, bo, cy))
    assert "isn't your turn" in (await event.press(bo, "Max")).private
    room.stack(WIN, LOSE, LOSE, dealer="9 9")
    await event.hand((ann, 500), (bo, 100), (cy, 50))
    assert "bo, place your bet" in event.screen
    room.stack(LOSE, LOSE, LOSE, dealer="9 9")
    await event.hand((bo, 50), (cy, 50), (ann, 50))
    assert "ann wins the tournament\n🥇 ann · ended with 1,450 · wins 300 chips" in event.screen
    assert (len(event.messages), len(event.pings), event.buttons) == (1, 2, {})
    assert await balances(ann, bo, cy) == [1200, 900, 900]
    assert "1 tournament won" in (await ann.slash("stats")).text
    assert "tournament won" not in (await bo.slash("stats")).text
    assert "ann" not in (await ann.slash("leaderboard", by="week")).text


async def test_a_hand_keeps_the_commitment_shown_before_it_and_has_no_hint(room, event):
    number, digest = re.search(r"round (\d+): (\w{64})", event.screen).groups()
    room.stack(WIN, LOSE, LOSE, dealer="9 9")
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Min")
    assert "Hint" not in event.buttons
    assert "no finished round" in (await room.bo.slash("verify", round=int(number))).private
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Stand")
    assert digest in (await room.bo.slash("verify", round=int(number))).private


async def test_a_second_press_changes_nothing(room):
    event = await Event.create(room, room.ann, room.bo, room.cy)
    assert "already entered" in (await event.press(room.ann, "Enter")).private
    await event.press(room.cy, "Withdraw")
    assert "haven't entered" in (await event.press(room.cy, "Withdraw")).private
    withdraw = event.buttons["Withdraw"]
    await event.start(room.ann, room.bo)
    assert "already started" in (await room.ann.press_old(withdraw, event.message)).private
    assert await balances(room.ann, room.cy) == [900, 1000]
    room.stack("2 3", WIN, dealer="9 9", then="2 2")
    await event.press(room.ann, "Max")
    assert "already placed" in (await event.press(room.ann, "Max")).private
    await event.press(room.bo, "Min")
    hit = event.buttons["Hit"]
    await room.ann.press_old(hit, event.message)
    assert "your move was not made" in (await room.ann.press_old(hit, event.message)).private


async def test_silence_bets_the_minimum_and_is_waited_for_only_once(room, event):
    room.stack(WIN, WIN, LOSE, dealer="9 9")
    await room.wait(46)
    await event.press(room.bo, "Max")
    await event.press(room.cy, "Min")
    assert "bo, your turn" in event.screen
    assert "ann bet 50 · has 950 left · away" in event.screen
    await event.press(room.ann, "I'm back")
    assert "away" not in event.screen


async def test_whoever_cannot_meet_the_minimum_is_out_and_a_tie_shares(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    event = await Event.create(room, ann, bo, cy, hands=3, buy_in="101")
    await event.start(ann, bo, cy)
    room.stack(LOSE, WIN, WIN, dealer="9 9")
    await event.hand((ann, 500), (bo, 50), (cy, 50))
    room.stack(WIN, WIN, LOSE, dealer="9 9")
    await event.hand((bo, 50), (cy, 50), (ann, 460))
    assert "Knocked out\nann" in event.screen
    assert "You are out, because" in (await event.press(ann, "Min")).private
    room.stack(WIN, WIN, dealer="9 9")
    await event.hand((cy, 50), (bo, 50))
    assert "bo and cy share first place" in event.screen
    assert await balances(ann, bo, cy) == [899, 899 + 152, 899 + 151]


async def test_five_share_a_pool_with_a_cut_and_an_added_prize(room):
    players = [room.player(f"p{n}") for n in range(5)]
    event = await Event.create(room, *players, hands=1, cut=10, added_prize="550")
    await event.start(*players)
    room.stack(*[WIN] * 5, dealer="9 9")
    await event.hand(*zip(players, (500, 400, 300, 200, 100), strict=True))
    assert await balances(*players) == [1400, 1200, 1100, 900, 900]


async def test_the_rules_are_those_of_its_creation(room, event):
    await room.admin.slash("casino rules", surrender=False)
    room.stack(LOSE, LOSE, LOSE, dealer="9 9")
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Min")
    await event.press(room.ann, "Surrender")
    assert "bo, your turn" in event.screen


async def test_who_may_create_start_and_cancel(room):
    role = room.server.create_role("Mods")
    moderator = room.player("mod", roles=[role])
    await room.admin.slash("casino staff", moderator_role=role)
    assert "Manage Server" in (await room.ann.slash("tournament create")).private
    assert "Manage Server" in (await moderator.slash("tournament create", added_prize="5")).private
    assert "The host is mod" in (await moderator.slash("tournament create")).public
    assert "already has" in (await room.admin.slash("tournament create")).private
    event = Event(room)
    await event.press(room.ann, "Enter")
    assert "at least two" in (await event.press(moderator, "Start")).private
    assert "Only the host" in (await event.press(room.ann, "Start")).private
    assert "Manage Server" in (await room.ann.slash("tournament cancel")).private
    assert (
        "1 player had entered, and any entry fee was returned"
        in (await moderator.slash("tournament cancel")).private
    )


async def test_who_may_not_enter(room):
    event = await Event.create(room, buy_in="500")
    await room.admin.slash("casino block", member=room.ann)
    await room.admin.slash("casino set", member=room.bo, amount="499")
    assert "blocked" in (await event.press(room.ann, "Enter")).private
    assert "you have only 499" in (await event.press(room.bo, "Enter")).private
    await room.admin.slash("casino economy", account_age_days=30)
    assert "too new" in (await event.press(room.cy, "Enter")).private


async def test_a_block_withdraws_and_too_few_are_refunded(room):
    event = await Event.create(room, room.ann, room.bo)
    await room.admin.slash("casino block", member=room.bo)
    assert await room.bo.chips() == 1000
    await room.wait(301)
    assert "There were not enough players" in event.screen
    assert await balances(room.ann, room.bo) == [1000, 1000]


async def test_a_finalist_who_is_forgotten_wins_nothing_and_loses_their_name(room, event):
    room.stack(WIN, LOSE, LOSE, dealer="9 9")
    await event.hand((room.ann, 500), (room.bo, 50), (room.cy, 100))
    await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    assert "ann" not in event.screen
    room.stack(LOSE, LOSE, WIN, dealer="9 9")
    await event.hand((room.bo, 50), (room.cy, 50))
    assert await balances(room.bo, room.cy) == [1200, 900]


async def test_a_blocked_finalist_is_not_waited_for(room, event):
    await room.admin.slash("casino block", member=room.ann)
    assert "bo, place your bet" in event.screen
    assert "isn't your turn" in (await event.press(room.cy, "Other bet")).private


async def test_a_buy_in_is_no_way_to_a_top_up(room):
    await Event.create(room, room.ann, buy_in="1000")
    offer = await room.ann.bet(100)
    assert "press Withdraw on your tournament or duel to get back what you paid" in offer.private
    assert buttons_of(offer.message) == {}


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 50013)])
async def test_an_archived_thread_or_a_brief_lock_ends_nothing(room, event, status, code):
    room.fail_edits(status=status, code=code)
    await room.wait(46)
    await room.wait(0 if code == 50083 else 60)
    assert "bo, place your bet" in event.screen


async def test_a_channel_that_stays_closed_refunds(room, event):
    room.fail_edits(status=403, times=None)
    await room.wait(400)
    assert await room.ann.chips() == 1000


async def test_a_failed_ping_is_sent_again(room):
    event = await Event.create(room, room.ann, room.bo)
    room.env.inject_error("POST", "/channels/*", status=500)
    await event.start()
    assert event.pings == []
    await room.wait(4)
    assert len(event.pings) == 1


async def test_cancelling_in_mid_hand_refunds_everyone(room, event):
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Max")
    await room.admin.slash("tournament cancel")
    assert "a moderator cancelled it" in event.screen
    assert await balances(room.ann, room.bo, room.cy) == [1000] * 3


async def test_a_new_season_refunds_before_it_resets(room, event):
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))
    assert any("A new season began" in text_of(message) for message in event.messages)
    assert await room.ann.chips() == 1000


async def test_a_deleted_channel_refunds(room, event):
    doomed, room.channel = room.channel, room.server.create_text_channel("other")
    room.env.backend.delete_channel(doomed.id)
    await room.env.settle()
    assert await room.ann.chips() == 1000


async def test_a_purge_leaves_nothing_of_it(room, event):
    room.stack(WIN, LOSE, LOSE, dealer="9 9")
    await event.hand((room.ann, 500), (room.bo, 100), (room.cy, 50))
    await room.database.writer.run(lambda store: store.servers.set_removed(room.server.id, 1))
    await retention.delete_what_is_due(room.env.bot.casino, set())
    with connect(room.backend) as db:
        for table in ("tournaments", "entrants", "rounds", "ledger"):
            assert db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] == 0, table


async def test_show_moves_it_and_a_deleted_message_comes_back(room, event):
    before = event.message.id
    await room.cy.slash("tournament show")
    assert [message.id > before for message in event.messages] == [True]
    room.env.backend.delete_message(room.channel.id, event.message.id)
    await room.wait(46)
    assert "bo, place your bet" in event.screen


async def test_a_weekly_one_reopens_until_it_is_cancelled(room):
    event = await Event.create(room, repeat=True)
    first = int(re.search(r"<t:(\d+)", event.screen)[1])
    await room.wait(301)
    assert f"<t:{first + 7 * DAY}:R>" in event.screen
    await room.admin.slash("tournament cancel")
    assert "no tournament" in (await room.ann.slash("tournament show")).private


async def test_a_turn_gets_its_whole_time_after_the_gateway_was_lost(room, event):
    await room.lose_the_gateway(40)
    await room.wait(40)
    assert "ann, place your bet" in event.screen


async def test_a_restart_gives_the_turn_its_whole_time_and_pings_nobody_again(room, event):
    await room.wait(40)
    await room.restart()
    await room.wait(40)
    assert "ann, place your bet" in event.screen
    assert sum("You are in the final" in ping for ping in event.pings) == 1


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (
            "UPDATE tournaments SET state = replace(state, ':1000,', ':1050,')",
            "its rounds add up to",
        ),
        (
            """UPDATE entrants SET state = replace(state, '"prize":0', '"prize":1')""",
            "should have paid",
        ),
    ],
)
async def test_check_audits_stacks_and_pools(room, event, damage, finding):
    table = damage.split()[1]
    with connect(room.backend) as db:
        sound = db.execute(f"SELECT state, id FROM {table}").fetchall()
        db.execute(damage)
    assert any(finding in problem for problem in room.backend.audit().problems)
    with connect(room.backend) as db:
        db.executemany(f"UPDATE {table} SET state = ? WHERE id = ?", sound)


async def test_the_call_to_the_final_notifies_the_finalists_and_nobody_else(room, event):
    assert event.notified == [{room.ann.id, room.bo.id, room.cy.id}]


async def test_an_idle_finalist_is_pinged_until_they_act(room, event):
    await room.wait(23)
    assert event.notified[1:] == [{room.ann.id}]
    await event.press(room.ann, "Min")
    assert len(event.pings) == 1


async def test_it_moves_below_chat_between_hands_and_the_ping_follows_it(room, event):
    first = event.message.id
    await room.cy.actor.send(room.channel, "good luck!")
    room.stack(WIN, LOSE, LOSE, dealer="9 9")
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Min")
    for player in (room.ann, room.bo, room.cy):
        await event.press(player, "Stand")
    assert event.message.id == first
    await room.wait(7)
    assert [message.id for message in event.messages] == [room.channel.history()[-1].id]
    assert event.pings[0].endswith(f"/{event.message.id})")


async def test_a_screen_that_discord_rejects_is_shown_as_plain_text(room, event, errors):
    message = event.message
    room.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await event.press(room.ann, "Min")
    (plain,) = (shown for shown in room.channel.history() if shown.id == message.id)
    assert ("bo, place your bet" in plain.content, plain.embeds) == (True, [])
    assert "Min" in buttons_of(plain)
    assert "bug in the bot" in errors.take()[0]


async def test_the_newest_copy_is_found_when_a_crash_lost_its_id(room):
    event = await Event.create(room)
    older = await room.cy.actor.send(room.channel, "stands in for the copy before")
    await room.cy.slash("tournament show")
    await room.restart()
    await room.wait(6)
    (place,) = room.env.bot.messages.by_place
    room.env.bot.messages.by_place[place].message.id = older.id
    await event.press(room.ann, "Enter")
    await room.wait(6)
    assert ["1 player" in text_of(message) for message in event.messages] == [True]
    assert older.id not in [message.id for message in room.channel.history()]


async def test_an_ended_tournament_leaves_no_clock_or_message_behind(room, event):
    await room.admin.slash("tournament cancel")
    await room.wait(11)
    assert room.env.bot.messages.by_place == {}
    assert await room.database.reader.run(lambda store: store.tournaments.unfinished()) == []
