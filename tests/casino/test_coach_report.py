"""Which rounds are graded, and what becomes of their grades."""

import asyncio

import pytest

from bot.casino import coach_report
from bot.casino.coach_report import CoachReporter
from bot.casino.coaching import grading, worker
from bot.casino.privacy import forgetting, retention
from bot.casino.tables.abandoning import abandon
from bot.game import PRESETS, Action
from bot.model.calendar import DAY
from bot.storage.coaching import grades
from tests.casino.harness import ANN, BO, SERVER, refused


@pytest.fixture
def assess(casino, coach, monkeypatch):
    monkeypatch.setattr(coach_report, "_ROUNDS_A_STEP", 2)
    casino.coach, assessor = coach, CoachReporter(casino)

    async def unwatched(graded, rounds):
        pass

    return lambda progress=unwatched, person=ANN: assessor.assess(person, progress)


@pytest.fixture
def worked_on(coach, monkeypatch):
    """What the coach's process is given, in order."""
    pieces, run = [], coach._queue._in_the_process
    monkeypatch.setattr(
        coach._queue, "_in_the_process", lambda work, key: pieces.append(work) or run(work, key)
    )
    return pieces


def win(table, *bets):
    for bet in bets:
        table.deal(ANN, bet=bet)
        table.move(ANN, "stand")


def kept(house):
    return house.db.execute("SELECT count(*) FROM grades").fetchone()[0]


async def test_a_round_is_graded_once_and_only_when_asked(house, table, assess, worked_on):
    win(table, 10, 20, 30)
    assert kept(house) == 0
    assert await assess() == await assess()
    win(table, 40)
    assert (await assess()).net == 100
    assert len(worked_on) == 4


async def test_grades_of_an_older_method_are_redone(table, assess, worked_on, monkeypatch):
    win(table, 10)
    await assess()
    monkeypatch.setattr(grades, "METHOD", grades.METHOD + 1)
    assert await assess() == await assess()
    assert len(worked_on) == 2


async def test_only_the_last_rounds_count_and_are_kept(house, table, assess, monkeypatch):
    monkeypatch.setattr(grading, "ROUNDS_ASSESSED", 3)
    win(table, 10, 20, 30)
    await assess()
    win(table, 40, 50)
    assert [grade.bet for grade in (await assess()).grades] == [30, 40, 50]
    assert kept(house) == 3


async def test_each_round_is_judged_by_its_own_rules_or_left_out(house, table, assess):
    for preset in ("classic", "vegas", "aces-low"):
        house.configure(rules=PRESETS[preset])
        win(table, 100)
    found = await assess()
    assert [round(grade.best_play, 2) for grade in found.grades] == [0.06, -0.33]
    assert (found.net, found.unjudged) == (200, 1)


async def test_a_round_with_no_ledger_rows_does_not_count(house, table, assess):
    win(table, 10)
    deal = table.state.deal
    deal.number += 1_000
    house.store.tables.record_round(SERVER, deal)
    assert len((await assess()).grades) == 1


@pytest.mark.parametrize("hand", ["A K", "K 9"])
async def test_a_voided_round_does_not_count(house, table, assess, hand):
    table.deal(ANN, hand)
    win(house.table(11), 10)
    table.run(abandon, table.state.deal.number)
    assert [grade.net for grade in (await assess()).grades] == [10]


async def test_each_seat_has_its_own_grade(table, assess):
    table.seat(ANN, BO)
    table.move(ANN, "surrender")
    table.move(BO, "stand")
    ann, bo = await assess(), await assess(person=BO)
    assert (ann.net, ann.best_decisions, bo.net, bo.best_decisions) == (-50, 0, 100, 1)


async def test_a_second_run_is_refused_while_the_first_grades(table, assess):
    win(table, 10, 20, 30)

    async def ask_again(graded, rounds):
        with refused("still checking"):
            await assess()

    assert (await assess(ask_again)).net == 60


async def test_a_run_that_is_cut_short_is_taken_up(table, assess, worked_on, monkeypatch):
    win(table, *[10] * 6)

    async def shut_down(graded, rounds):
        if graded:
            raise asyncio.CancelledError

    with pytest.raises(asyncio.CancelledError):
        await assess(shut_down)
    with monkeypatch.context() as patch, refused("taking a long time"):
        patch.setattr(coach_report, "_LONGEST_SECONDS", 0)
        await assess()
    assert len(worked_on) == 3
    assert (await assess()).net == 60
    assert len(worked_on) == 6


async def test_a_hint_goes_before_grades_that_wait(table, coach, worked_on):
    games = []
    for hand in ("K 2", "K 3", "K 4"):
        table.deal(ANN, hand)
        games.append(table.move(ANN, "stand").table.deal.round)
    live = table.deal(ANN, "D7 C6", "H9 9").table.deal.round
    await asyncio.gather(
        *(coach.grade(game, game.seats[0].player) for game in games),
        coach.advise(live, live.decision(Action.STAND)),
    )
    assert worked_on == [worker.answer, *[worker.answer_all] * 3]


async def test_forgetting_removes_grades_also_midway(house, table, assess):
    win(table, *[10] * 5)

    async def forget(graded, rounds):
        if graded:
            assert kept(house) == 2
            house.tx(forgetting.forget, ANN.user_id)

    with refused("erased"):
        await assess(forget)
    assert kept(house) == 0


async def test_a_purge_removes_grades(house, table, casino, assess):
    win(table, 10)
    await assess()
    await retention.note_removal(casino, SERVER)
    house.wait(31 * DAY)
    await retention.delete_what_is_due(casino, [])
    assert kept(house) == 0
