from types import SimpleNamespace

import pytest

from bot.ui.interactions import clock as module
from bot.ui.interactions.clock import DiscordClock

NOW = 1_800_000_000


def made_at(timestamp):
    return round(1000 * (timestamp - 1_420_070_400)) << 22


@pytest.fixture
def host(monkeypatch):
    host = SimpleNamespace(time=NOW)
    monkeypatch.setattr(module, "_host_time", lambda: host.time)
    return host


@pytest.fixture
def clock(host):
    clock = DiscordClock()
    clock.note_date(NOW)
    return clock


@pytest.mark.parametrize("ahead", [60, -60])
def test_a_date_header_sets_the_time(host, ahead):
    clock = DiscordClock()
    clock.note_date(NOW + ahead)
    assert clock.now() == NOW + ahead
    assert clock.age(made_at(NOW + ahead - 10)) == 10


def test_a_host_that_is_about_right_keeps_its_own_time(clock):
    clock.note_arrival(made_at(NOW + 2))
    assert (clock.now(), clock.age(made_at(NOW + 2))) == (NOW, 0)


def test_a_replay_after_a_long_silence_still_looks_old(clock, host):
    host.time += 3600
    clock.note_arrival(old := made_at(host.time - 12))
    assert clock.age(old) > 11


def test_a_jump_back_is_mended_by_the_next_arrival(clock, host):
    host.time -= 60
    clock.note_arrival(made_at(NOW))
    assert clock.now() == NOW


@pytest.mark.parametrize("jump", [2, 60])
def test_a_jump_ahead_is_mended_once_by_the_next_answer(clock, host, jump):
    host.time += jump
    clock.note_answer_date(NOW, took=0)
    clock.note_accepted(jump)
    assert 0 <= clock.age(made_at(NOW)) <= 1


def test_an_answer_that_is_read_late_does_not_set_the_clock_back(clock, host):
    host.time += 5
    clock.note_answer_date(NOW, took=5)
    assert clock.age(made_at(NOW)) == 5


def test_a_confirmation_wears_off(clock, host):
    assert not clock.confirmed
    clock.note_accepted(0)
    assert clock.confirmed
    host.time += 60
    assert not clock.confirmed
