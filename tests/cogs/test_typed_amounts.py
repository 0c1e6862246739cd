"""An amount in another language is read by every command that takes one."""

import pytest

from bot.model.calendar import DAY
from tests.database import query

pytestmark = pytest.mark.catalogue


def balances(room):
    return dict(query(room.backend, "SELECT name, chips FROM accounts"))


@pytest.mark.parametrize(
    ("server", "locale", "typed", "chips"),
    [
        ("es", "en-US", "5 mil", 5_000),
        ("es", "ja", "mil", 1_000),
        ("en", "es-419", "5 mil", 5_000),
        ("ja", "en-US", "一万", 10_000),
        ("en", "ko", "오천", 5_000),
    ],
)
async def test_the_servers_words_and_the_players_are_both_read(room, server, locale, typed, chips):
    await room.play_round(room.ann)
    await room.wait(DAY)
    await room.admin.slash("casino language", name=server)
    room.admin.speaks(locale)
    room.ann.speaks(locale)
    await room.admin.slash("casino limits", max_bet=typed)
    await room.admin.slash("casino economy", gift_limit=typed)
    for _ in range(2):
        await room.admin.slash("casino grant", member=room.ann, amount=typed)
    assert balances(room)["ann"] == 1_100 + 2 * chips
    await room.ann.slash("give", member=room.bo, amount=typed)
    assert balances(room)["bo"] == 1_000 + chips
    room.stack("K 9", dealer="9 9")
    await room.ann.bet(typed)
    assert balances(room)["ann"] == 1_100
