"""The daily challenge."""

import re
from datetime import date

import discord
import pytest

from bot.casino.coaching import challenge
from bot.coach import action_values
from bot.game import Card, Rules
from bot.model.calendar import DAY, HOUR, next_midnight, week_end, week_of
from bot.storage.coaching.challenges import ChallengeStore
from tests.cogs.test_privacy import clean_up, forget, rows, take_break
from tests.database import connect, query
from tests.room import buttons_of, text_of


@pytest.fixture(autouse=True)
async def monday_at_one(room):
    """So that no test crosses a midnight that it did not ask for."""
    await room.wait(week_end(week_of(now(room), "UTC"), "UTC") - now(room) + HOUR)


def now(room):
    with room.env.time_context():
        return room.env.bot.casino.now()


def cards_on(screen):
    return [Card(name) for name in re.findall(r"\[(\w+)\]", screen.text)]


def ranked(screen):
    """The buttons of a question, from the best down."""
    *hand, upcard = cards_on(screen)
    values = action_values(Rules(), hand, upcard)
    return [move.title() for move in sorted(values, key=values.get, reverse=True)]


async def play(player, marks="11111", **options):
    """Answer rightly for each 1, and wrongly for each 0."""
    screen = await player.slash("challenge", **options)
    for mark in marks:
        await player.press(ranked(screen)[0 if mark == "1" else 1], on=screen)
        (onward,) = buttons_of(screen.message)
        await player.press(onward, on=screen)
    return screen


async def board(player):
    return (await player.slash("leaderboard", by="challenge")).public


def posts(room):
    return [m for m in room.channel.history() if "played" in m.content]


async def test_an_answer_shows_what_every_move_was_worth(room):
    screen = await room.ann.slash("challenge")
    assert "hand 1 of 5" in screen.private
    *hand, upcard = cards_on(screen)
    best, second, *_ = moves = ranked(screen)
    assert set(buttons_of(screen.message)) == {*moves, "How to play"}
    await room.ann.press(second, on=screen)
    assert f"The best move is {best}. You chose {second}." in screen.text
    for move, value in action_values(Rules(), hand, upcard).items():
        assert (
            f"{move.title()} {'wins' if value > 0 else 'loses'} {abs(value) * 100:.1f} chips"
            in screen.text
        )


async def test_the_result_is_shared_once_with_no_answers_and_pays_nothing(room):
    screen = await play(room.ann, "10110")
    assert "🟩🟥🟩🟩🟥\nYou got 3 of 5 hands right.\nStreak: 1 day in a row" in screen.private
    shared = (await room.ann.press("Share", on=screen)).public
    assert re.fullmatch(
        r"ann played the daily challenge of [\w ,]+, and got 3 of 5 hands right\.\n🟩🟥🟩🟩🟥\n"
        r"Streak: 1 day in a row\nUse `/challenge` to try it yourself\.",
        shared,
    )
    assert "already shared" in (await room.ann.press("Share", on=screen)).private
    again = await room.ann.slash("challenge")
    assert "3 of 5" in again.private
    assert buttons_of(again.message)["Share"].disabled
    assert len(posts(room)) == 1
    assert await room.ann.chips() == 1000


async def test_a_second_go_says_when_the_next_challenge_starts(room):
    await play(room.ann)
    midnight = round(next_midnight(now(room), "UTC"))
    assert f"The next one starts <t:{midnight}:R>." in (await room.ann.slash("challenge")).private
    await room.admin.slash("casino preset", name="aces-low")
    assert "no new one while the server" in (await room.ann.slash("challenge")).private


async def test_only_the_first_answer_counts(room):
    first, second = [await room.ann.slash("challenge") for _ in range(2)]
    best, wrong, *_ = ranked(first)
    await room.ann.press(wrong, on=first)
    await room.ann.press(best, on=second)
    assert f"You chose {wrong}." in second.text
    assert "hand 2 of 5" in (await room.ann.slash("challenge")).private
    assert "ann: 0 best moves" in await board(room.ann)


async def test_a_hand_out_of_turn_or_a_move_that_is_not_offered_counts_for_nothing(room):
    await room.admin.slash("casino rules", surrender=False)
    screen = await room.ann.slash("challenge")
    number = buttons_of(screen.message)["Hit"].custom_id.split(":")[2]
    for rest in ("1:hit", "9:hit", "0:surrender"):
        await room.ann.press_old(f"1:challenge:{number}:{rest}:0", screen.message)
        assert "What is the best move" in screen.text
    early = await room.ann.press_old(f"1:challenge-share:{number}:0", screen.message)
    assert "Finish" in early.private
    assert rows(room, "accounts WHERE challenge != 0") == 0


async def test_a_double_tap_on_next_answers_nothing(room):
    room.env.bot.router.double_taps.within_ms = 60_000
    screen = await room.ann.slash("challenge")
    await room.ann.press("Hit", on=screen)
    await room.wait(61)
    await room.ann.press("Next hand", on=screen)
    await room.ann.press("Hit", on=screen)
    assert "hand 2 of 5" in screen.text
    assert "What is the best move" in screen.text


async def test_the_days_hands_outlast_a_restart_and_new_rules(room):
    first = (await room.ann.slash("challenge")).private
    screen = await play(room.ann, "11")
    await room.admin.slash("casino preset", name="explorer")
    await room.restart()
    assert (await room.bo.slash("challenge")).private == first
    await room.ann.press(ranked(screen)[0], on=screen)
    assert "5 of 5" in (await play(room.ann, "11")).private
    await room.wait(DAY)
    assert "don't work with this server's rules" in (await room.ann.slash("challenge")).private


async def test_of_two_who_begin_at_once_the_first_sets_the_hands(room):
    await room.ann.slash("challenge")
    with room.env.time_context():
        late = await room.env.bot.casino.write(
            room.server.id, lambda bank: challenge.begin(bank, room.bo.id, ())
        )
    assert len(late.challenge.puzzles) == 5


async def test_the_seed_needs_the_database(room):
    with connect(room.backend) as db:
        seed, day = ChallengeStore(db).seed, date(2030, 1, 1)
        seeds = {seed(1, day), seed(2, day), seed(1, date(2030, 1, 2))}
        db.execute("UPDATE meta SET identity = ?", (bytes(32),))
        assert len(seeds | {seed(1, day)}) == 4


async def test_yesterdays_screens_do_nothing(room):
    result, question = await play(room.ann), await room.bo.slash("challenge")
    await room.wait(DAY)
    for _ in ("before today's has begun", "and after"):
        assert "has ended" in (await room.ann.press("Share", on=result)).private
        assert "has ended" in (await room.bo.press("Hit", on=question)).private
        assert "hand 1 of 5" in (await room.bo.slash("challenge")).private
    assert rows(room, "challenges") == 1


async def test_a_streak_counts_finished_days_in_a_row(room):
    await play(room.ann), await play(room.bo)
    await room.wait(DAY)
    assert "Streak: 2 days" in (await play(room.ann, "00000")).text
    await play(room.bo, "1111")
    await room.wait(DAY)
    assert "Streak: 1 day" in (await play(room.bo)).text
    await room.wait(2 * DAY)  # a day on which nobody asked
    assert "Streak: 1 day" in (await play(room.bo)).text


@pytest.mark.parametrize(("old", "new"), [("UTC-12", "UTC+14"), ("UTC+14", "UTC-12")])
async def test_a_new_time_zone_gives_no_second_go_and_breaks_no_streak(room, old, new):
    await room.admin.slash("casino economy", time_zone=old)
    await play(room.ann)
    midnight = next_midnight(now(room), f"{old}:00")
    await room.admin.slash("casino economy", time_zone=new)
    ends = int(re.search(r"<t:(\d+)", (await room.ann.slash("challenge")).text)[1])
    assert ends >= midnight
    await room.wait(ends - now(room) - 60)
    assert "You have finished" in (await room.ann.slash("challenge")).private
    await room.wait(120)
    assert "Streak: 2 days" in (await play(room.ann)).text


async def test_the_board_adds_up_a_week(room):
    assert "Nobody has a score" in await board(room.ann)
    await play(room.ann, "11000"), await play(room.bo, "1110")
    await room.wait(6 * DAY)
    await play(room.ann, "11")
    assert "🥇 ann: 4 best moves\n🥈 bo: 3 best moves\nYour rank\nYou have no rank" in await board(
        room.cy
    )
    await room.wait(DAY)
    await play(room.bo, "1")
    assert "🥇 bo: 1 best move\nYour rank" in await board(room.cy)


async def test_a_new_season_clears_the_board_but_gives_no_second_go(room):
    await play(room.ann)
    await room.admin.press("Start the new season", on=await room.admin.slash("casino new-season"))
    assert "Nobody has a score" in await board(room.ann)
    assert "5 of 5" in (await room.ann.slash("challenge")).private
    await room.wait(DAY)
    assert "Streak: 2 days" in (await play(room.ann)).text


async def test_nothing_that_bars_a_bet_bars_the_challenge(room):
    await take_break(room.ann, 3)
    await room.admin.slash("casino block", member=room.bo)
    await room.admin.slash("casino take", member=room.cy, amount="all")
    await room.admin.slash("casino rules", hints=False)
    for player in (room.ann, room.bo, room.cy):
        assert "5 of 5" in (await play(player)).private
    assert re.findall(r"🥇 (\w+)", await board(room.admin)) == ["ann", "cy"]


async def test_erasing_takes_the_results_and_gives_no_second_go(room):
    await play(room.ann)
    await forget(room.ann)
    columns = "challenge, challenge_answers, challenge_finished, challenge_streak, challenge_points"
    assert query(room.backend, f"SELECT {columns} FROM accounts") == [(0, "", 0, 0, 0)]
    assert "Nobody has a score" in await board(room.bo)
    assert "because you erased your data" in (await room.ann.slash("challenge")).private
    await take_break(room.ann, 1)  # which opens a new account
    assert "because you erased your data" in (await room.ann.slash("challenge")).private
    await room.wait(DAY)
    assert "Streak: 1 day" in (await play(room.ann)).text


async def test_a_purge_takes_a_challenge_that_nobody_answered(room):
    await room.ann.slash("challenge")
    assert (rows(room, "challenges"), rows(room, "accounts")) == (1, 0)
    with connect(room.backend) as db:
        db.execute("UPDATE servers SET purging = 1")
    await clean_up(room)
    assert rows(room, "challenges") == 0


async def test_someone_who_cannot_post_here_can_share_elsewhere(room):
    silent = {room.server.default_role: discord.PermissionOverwrite(send_messages=False)}
    screen = await play(
        room.ann, channel=room.server.create_text_channel("news", overwrites=silent)
    )
    assert "can't post in this channel" in (await room.ann.press("Share", on=screen)).private
    await room.ann.press("Share", on=await room.ann.slash("challenge"))
    assert "5 of 5" in text_of(*posts(room))


async def test_a_post_that_discord_refuses_can_be_tried_again(room):
    screen = await play(room.ann)
    room.env.inject_error("POST", "/interactions/*", status=403)
    assert "press Share again" in (await room.ann.press("Share", on=screen)).private
    assert not posts(room)
    await room.ann.press("Share", on=screen)
    assert len(posts(room)) == 1
