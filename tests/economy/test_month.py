import pytest

from bot.model.accounts import Kind
from tests.economy.month import simulate


@pytest.mark.slow
def test_a_seed_always_gives_the_same_days_and_the_books_balance():
    figures = simulate("balanced", seed=1, days=3)  # it ends with the audit
    assert figures == simulate("balanced", seed=1, days=3)
    assert figures != simulate("balanced", seed=2, days=3)
    assert figures.rounds > 100
    transfers = [k for k in Kind if k.is_of_a_duel or k in (Kind.GIFT_SENT, Kind.GIFT_RECEIVED)]
    assert sum(figures.moved[kind] for kind in transfers) == 0
    assert 0 < figures.fed_to_main <= 2_000
