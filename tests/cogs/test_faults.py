"""Discord, the disk or the bot itself fails, with the clock in the test's hands."""

import re

import pytest

from bot.casino.tables import playing
from tests.disk import failing_commits
from tests.room import buttons_of

EDITS = ("/webhooks/*", "/channels/*")


@pytest.fixture
async def two(room):
    """Ann holds 19 and is to play; Bo holds 17; the dealer has 18."""
    room.stack("K 9", "K 7", dealer="9 9", then="A")
    await room.seat(room.ann, room.bo)
    return room


def fail_edits(room, status, code=0):
    for path in EDITS:
        room.env.inject_error("*", path, status=status, code=code, times=None)


async def click_unanswered(room, player, label):
    room.env.inject_error("POST", "/interactions/*", status=500)
    assert not (await player.actor.click(room.table, label=label)).acknowledged


async def balances(room):
    room.env.backend.faults.clear()
    return [await room.ann.chips(), await room.bo.chips()]


async def test_a_failed_answer_costs_neither_the_turn_nor_the_bet(two):
    await click_unanswered(two, two.ann, "Hit")
    assert "20 (ace as 1)" in two.screen
    assert "ann, your turn" in two.screen


async def test_a_turn_starts_only_once_it_is_shown(two):
    fail_edits(two, 500)
    await two.wait(45 + 300)  # Ann's turn ran out, but Bo has not seen his
    two.env.backend.faults.clear()
    await two.wait(44)
    assert "bo, your turn" in two.screen
    await two.wait(32)
    assert "✅ ann wins" in two.screen


async def test_a_table_unshown_for_ten_minutes_settles_by_standing(two):
    fail_edits(two, 500)
    await two.wait(45 + 599)
    assert (
        "In play at tables, in tournaments or in duels: 100 chips"
        in (await two.bo.slash("balance")).private
    )
    await two.wait(2)
    assert await balances(two) == [1100, 900]
    await two.wait(30)
    assert "Table closed" in two.screen


@pytest.mark.parametrize(
    ("status", "code"),
    [(403, 50001), (403, 50013), (404, 10003), (404, 10004), (400, 50083), (403, 160005)],
)
async def test_a_table_that_can_never_be_shown_settles_and_frees_the_channel(two, status, code):
    await two.cy.bet(50)
    fail_edits(two, status, code)
    await two.wait(45.1)
    calls = len(two.env.http_requests)
    await two.wait(3600)
    assert len(two.env.http_requests) == calls
    assert [*await balances(two), await two.cy.chips()] == [1100, 900, 1000]
    two.stack("2 3", dealer="9 9")
    assert "cy bets 10\n" in (await two.cy.bet(10)).public


async def test_a_deleted_table_is_posted_again(two):
    two.env.backend.delete_message(two.channel.id, two.table.id)
    await two.wait(45.1)
    assert "bo, your turn" in two.screen


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_a_dead_token_falls_back_to_the_bots_own(two, status, code):
    two.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await two.wait(45.1)
    assert "bo, your turn" in two.screen


async def test_a_message_too_old_to_edit_is_posted_again(two):
    old = two.table
    two.env.inject_error("PATCH", "/webhooks/*", status=429, code=30046)
    await two.wait(45.1)
    assert [table.id > old.id for table in two.tables] == [True]


async def test_a_rejected_payload_is_logged_as_a_bug(two, errors):
    two.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    await two.wait(45.1)
    assert "a bug in the bot" in errors.take()[0]


async def test_an_old_copy_that_could_not_be_removed_still_works_once(two):
    two.env.inject_error("DELETE", "/webhooks/*")
    old = two.table
    await two.cy.slash("blackjack")
    await two.ann.press_old(buttons_of(old)["Stand"], old)
    assert len(two.tables) == 1
    assert "bo, your turn" in two.screen


async def test_time_disconnected_does_not_count(two):
    before = len(two.env.http_requests)
    await two.wait(40)
    await two.lose_the_gateway(3600)
    await two.wait(44)
    assert "ann, your turn" in two.screen
    await two.wait(1.1)
    assert "bo, your turn" in two.screen
    posted = [call.json for call in two.env.http_requests[before:] if call.method == "POST"]
    assert sum(f"<@{two.ann.id}>" in str(message) for message in posted) == 1


async def test_failing_commits_cost_no_turn(two, errors):
    await two.wait(40)
    async with failing_commits(two.database):
        assert "nothing was changed" in (await two.ann.press("Hit")).private
        await two.wait(100)
    assert len(errors.take()) == 1  # an outage is logged once
    await two.ann.press("Hit")
    assert "20 (ace as 1)" in two.screen


async def test_an_unexpected_error_changes_nothing_and_has_a_reference(two, errors, monkeypatch):
    def broken(at, person, *_):
        at.stake(at.find(person), "double", 100, 1)
        raise RuntimeError("a bug")

    monkeypatch.setattr(playing, "move", broken)
    reference = re.search(r"`(\w+)`", (await two.ann.press("Hit")).private)[1]
    (logged,) = errors.take()
    assert reference in logged
    assert "RuntimeError: a bug" in logged
    assert await two.ann.chips() == 900


async def test_idle_tables_leave_memory(room):
    await room.play_round(room.ann)
    await room.wait(121)
    assert room.env.bot.messages.by_place == {}
    await room.ann.press("Play again")
    assert len(room.tables) == 1


@pytest.mark.parametrize("deleted", [False, True])
async def test_a_restart_does_not_post_a_finished_table_again(room, deleted):
    room.stack("A K", dealer="9 9")
    await room.ann.bet(100)
    if deleted:
        room.env.backend.delete_message(room.channel.id, room.table.id)
    await room.wait(7200)
    await room.restart()
    assert len(room.tables) == (not deleted)


async def test_an_error_while_drawing_still_gets_an_answer(two, errors, monkeypatch):
    monkeypatch.setattr("bot.ui.screens.tables.presenter.TablePresenter.screen", None)
    assert "reference" in (await two.ann.press("Hit")).private
    assert len(errors.take()) == 1


async def test_an_error_at_a_deadline_does_not_stop_the_clock(two, errors, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.casino.table_transaction.TableTransaction.expire", None)
        await two.wait(45.1)
    assert len(errors.take()) == 1
    await two.wait(45.1)
    assert "bo, your turn" in two.screen


async def test_a_seasons_results_reach_the_admin_if_they_cannot_be_posted(two):
    question = await two.admin.slash("casino new-season")
    two.env.inject_error("POST", "/webhooks/*", status=403)
    await two.admin.press("Start the new season", on=question)
    assert "🥇 ann" in question.private
    assert question.message.attachments[0].filename == "season-1.csv"
