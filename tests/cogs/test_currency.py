"""A server's own word for chips."""

import pytest

from tests.cogs.test_admin import casino
from tests.room import buttons_of

EMOJI = "<a:gold:123456789012345678>"


@pytest.mark.parametrize("currency", ["gold coins", "🪙", EMOJI])
async def test_a_currency_follows_amounts_and_can_be_typed(room, currency):
    await room.play_round(room.ann)
    await casino(room, "economy", currency=currency)
    assert f"1,100 {currency}" in room.screen
    await room.restart()
    assert f"1,100 {currency}" in (await room.ann.slash("balance")).private
    await casino(room, "grant", member=room.ann, amount=f"50 {currency}")
    await room.play_round(room.ann, f"50 {currency.upper() if currency != EMOJI else EMOJI}")
    await casino(room, "economy", currency="chips")
    assert await room.ann.chips() == 1200


async def test_a_currency_is_only_text(room):
    for typed in ("@everyone", "**x", "x.io", "{count}", "<@1>", "\u202ex", " ", "000", "x" * 17):
        assert "A currency is" in await casino(room, "economy", currency=typed)


async def test_a_button_names_a_custom_emoji(room):
    await casino(room, "economy", currency=EMOJI, starting_chips="0")
    assert list(buttons_of((await room.ann.slash("balance")).message)) == ["Take 100 gold"]
