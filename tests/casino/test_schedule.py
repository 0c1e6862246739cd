"""What is on the schedule after an admin, the clock or a restore has had a say."""

from datetime import UTC, datetime

import pytest

from bot.casino.admin import appointments, schedule, seasons, settings
from bot.casino.transaction import Transaction
from bot.model.economy.rankings import SeasonChange
from bot.model.schedule import Occasion
from tests.casino.harness import ADMIN, SERVER

NEWS = 20
RECAP, WARNING, END = Occasion.RECAP, Occasion.SEASON_WARNING, Occasion.SEASON_END


def at(month, day, hour=0):
    return datetime(2026, month, day, hour, tzinfo=UTC).timestamp()


def change(house, **changes):
    def job(bank):
        return settings.change_settings(bank, **changes)

    house.tx(settings.change_and_return_bets, ADMIN, 10, job)


def even_if_closed(house, job, *args):
    with house.transaction():
        return job(
            Transaction(house.store, house.clock.now, house.shoes, even_if_closed=True), *args
        )


def run_until(house, moment):
    """Take each appointment on time, and return the kind and period of those that are kept."""
    kept = []
    while (due := house.store.schedule.soonest()) and due.due_at <= moment:
        house.clock.now = max(house.clock.now, due.due_at)
        if taken := even_if_closed(house, appointments.take, due):
            kept.append((taken.appointment.kind, taken.appointment.period))
        announce(house)
    house.clock.now = moment
    return kept


def announce(house):
    house.tx(lambda tx: tx.store.long_work.drop(SERVER, SeasonChange))


def ends(house):
    return house.bank(schedule.season_ends)[0]


@pytest.mark.parametrize(
    ("day", "months", "end"), [(28, 1, at(2, 1)), (30, 1, at(3, 1)), (30, 3, at(4, 1))]
)
def test_a_season_never_ends_without_time_for_its_warning(house, day, months, end):
    house.clock.now = at(1, day)
    change(house, season_months=months)
    assert run_until(house, end - 1) == [(WARNING, 1)]
    assert run_until(house, end) == [(END, 1)]
    assert house.open_bank().server.season == 2


def test_turning_it_off_after_the_warning_keeps_the_season(house):
    change(house, season_months=1)
    run_until(house, at(1, 30))
    change(house, season_months=0)
    assert run_until(house, at(6, 1)) == []


def test_a_season_started_by_hand_is_not_ended_on_the_last_ones_warning(house):
    change(house, season_months=1)
    run_until(house, at(1, 30))
    even_if_closed(house, seasons.begin, ADMIN, 1, 10)
    announce(house)
    assert run_until(house, at(3, 1)) == [(WARNING, 2), (END, 2)]


def test_a_change_of_zone_just_before_the_warning_skips_no_month(house):
    change(house, season_months=1)
    run_until(house, at(1, 28, 20))
    change(house, time_zone="Asia/Tokyo")
    assert ends(house) == at(1, 31, 15)
    assert run_until(house, at(1, 31, 15)) == [(WARNING, 1), (END, 1)]


def test_a_change_of_zone_after_the_warning_keeps_the_time_that_it_gave(house):
    change(house, season_months=1)
    run_until(house, at(1, 30))
    change(house, time_zone="Asia/Tokyo")
    assert ends(house) == at(2, 1)


def test_a_restore_keeps_what_cannot_have_happened_yet(house):
    change(house, season_months=1)
    run_until(house, at(1, 30))
    house.bank(schedule.start_afresh)
    assert ends(house) == at(2, 1)


def test_a_restore_repeats_no_recap_and_no_reset(house):
    change(house, season_months=1, recap_channel=NEWS)
    run_until(house, at(1, 30))
    house.clock.now = at(2, 2, 13)
    house.bank(schedule.start_afresh)
    assert run_until(house, at(2, 8)) == []
    assert ends(house) == at(3, 1)


def test_no_change_of_zone_or_channel_repeats_a_recap(house):
    change(house, time_zone="America/Los_Angeles", recap_channel=NEWS)
    kept = run_until(house, at(1, 12, 5))  # Sunday evening there, and Monday afternoon in Tokyo
    for changes in (
        {"time_zone": "Asia/Tokyo"},
        {"recap_channel": None},
        {"recap_channel": NEWS},
        {"time_zone": "America/Los_Angeles"},
    ):
        change(house, **changes)
        kept += run_until(house, house.clock.now + 60)
    kept += run_until(house, at(1, 18))
    assert [kind for kind, _ in kept] == [RECAP]


def test_a_recap_that_is_turned_off_leaves_the_schedule(house):
    change(house, recap_channel=NEWS)
    change(house, recap_channel=None)
    assert run_until(house, at(1, 13)) == []
    assert house.store.schedule.soonest() is None
