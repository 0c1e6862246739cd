from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.calendar import weekly_after
from bot.model.tournaments.tournament import share_out, shares_for


@pytest.mark.parametrize(
    ("pool", "entrants", "tied", "prizes"),
    [
        (400, 4, [1, 1, 1, 1], [400, 0, 0, 0]),
        (500, 5, [1] * 5, [250, 150, 100, 0, 0]),
        (1001, 9, [1, 1, 1], [501, 300, 200]),
        (1000, 9, [2, 1], [400, 400, 200]),
        (1000, 9, [1, 1, 3], [500, 300, 67, 67, 66]),
        (1000, 9, [1, 1], [700, 300]),
    ],
)
def test_prizes(pool, entrants, tied, prizes):
    assert share_out(pool, shares_for(entrants), tied) == prizes


@given(st.integers(0, 10**12), st.integers(2, 9), st.lists(st.integers(1, 7), min_size=1))
def test_the_pool_is_paid_to_the_last_chip(pool, entrants, tied):
    assert sum(share_out(pool, shares_for(entrants), tied)) == pool


def test_a_weekly_time_keeps_its_hour_when_the_clocks_change():
    zone = ZoneInfo("Europe/Berlin")
    first = datetime(2027, 3, 26, 20, tzinfo=zone).timestamp()
    following = datetime(2027, 4, 2, 20, tzinfo=zone).timestamp()
    assert weekly_after(first, first, "Europe/Berlin") == following
