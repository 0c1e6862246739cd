"""A server's own word for chips."""

import pytest

from tests.cogs.test_admin import casino
from tests.room import buttons_of

EMOJI = "<a:gold:123456789012345678>"


@pytest.mark.parametrize("currency", ["gold coins", "V-Bucks", "D&D gp.", "🪙", EMOJI])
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
    for typed in (
        "@everyone",
        "**x",
        "x.io",
        "{count}",
        "<@1>",
        "\u202ex",
        " ",
        "000",
        "-",
        "x" * 17,
    ):
        assert "can't be used as a currency" in await casino(room, "economy", currency=typed)


async def test_a_button_names_a_custom_emoji(room):
    await casino(room, "economy", currency=EMOJI, starting_chips="0")
    assert list(buttons_of((await room.ann.slash("balance")).message)) == ["Take 100 gold"]


async def test_an_emoji_can_be_given_by_its_name(room):
    assert "paste the emoji itself" in await casino(room, "economy", currency=":coin:")
    coin = room.server.create_emoji("coin")
    await casino(room, "economy", currency=":Coin:")
    balance = await room.ann.slash("balance")
    assert f"1,000 <:coin:{coin.id}>" in balance.message.content


async def test_everyday_screens_use_the_currency(room):
    await casino(room, "economy", currency="gold")
    await room.play_round(room.ann)
    commands = ["daily", "daily", "balance", "history", "stats", "leaderboard", "rules", "help"]
    answers = [await room.ann.slash(command) for command in (*commands, "forget-me")]
    answers += [await room.ann.slash("break", days=1)]
    answers += [await room.admin.slash(f"casino {name}") for name in ("settings", "report")]
    assert [line for a in answers for line in a.text.splitlines() if "chip" in line.lower()] == []
    assert "Leaderboard: gold" in (await room.ann.slash("leaderboard")).public


@pytest.mark.parametrize("typed", ["lots", "10.5"])
async def test_refusals_do_not_say_chips_where_the_currency_is_another(room, typed):
    await room.admin.slash("casino economy", currency="gold")
    refusals = [await room.ann.bet(typed)]
    refusals.append(await room.admin.slash("casino limits", max_bet="half"))
    await room.admin.slash("casino set", member=room.ann, amount="0")
    refusals.append(await room.ann.bet(100))
    assert "`/daily`" in refusals[-1].private
    assert [each.private for each in refusals if "chip" in each.private.lower()] == []
