"""Solo tables beside a channel's own."""

import pytest

from tests.room import buttons_of, rows_of, text_of


def layout(room):
    return [[button.label for button in row] for row in rows_of(room.table)]


@pytest.fixture
async def busy(room):
    room.stack("K 9", dealer="9 9")
    await room.bo.bet(100)
    return room


async def test_three_play_solo_beside_a_round_in_play(busy):
    room, tables = busy, {}
    for player, hand in ((room.ann, "K Q"), (room.cy, "K 7"), (room.admin, "K 8")):
        room.stack(hand, dealer="9 9")
        tables[player] = await player.bet(100, solo=True)
    assert len(room.tables) == 4
    for player, table in tables.items():
        await player.press("Stand", on=table)
    assert [await player.chips() for player in tables] == [1100, 900, 1000]
    assert "bo bets 100" in text_of(room.tables[0])


async def test_nobody_else_plays_at_a_solo_table(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100, solo=True)
    for label in ("Hit", "Hint"):
        assert "someone else's solo table" in (await room.bo.press(label)).private
    await room.ann.press("Stand")
    for label in ("Play again", "Other bet", "Leave"):
        assert "someone else's solo table" in (await room.bo.press(label)).private
    assert await room.bo.chips() == 1000


async def test_play_solo_takes_a_waiting_bet_along_once(busy):
    room = busy
    offer = await room.ann.bet(250)
    assert "You bet 250 chips on the next round" in offer.private
    room.stack("K Q", dealer="9 9")
    assert "ann bets 250" in (await room.ann.press("Play solo", on=offer)).public
    assert "ann" not in text_of(room.tables[0])
    again = await room.ann.press_old(buttons_of(offer.message)["Play solo"])
    assert "no longer waiting" in again.private
    assert await room.ann.chips() == 750


async def test_play_solo_works_after_a_restart(busy):
    offer = await busy.ann.bet(250)
    await busy.restart()
    busy.stack("K Q", dealer="9 9")
    assert "ann bets 250" in (await busy.ann.press("Play solo", on=offer)).public
    assert await busy.ann.chips() == 750


async def test_a_full_table_offers_solo(room):
    await room.admin.slash("casino limits", seats=1)
    room.stack("K 9", dealer="9 9")
    await room.bo.bet(100)
    offer = await room.ann.bet(30)
    assert "Every seat" in offer.private
    assert await room.ann.chips() == 1000
    room.stack("K Q", dealer="9 9")
    assert "ann bets 30" in (await room.ann.press("Play solo", on=offer)).public


async def test_a_solo_player_stays_solo_until_they_leave(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100, solo=True)
    await room.ann.press("Stand")
    await room.play_round(room.ann)
    assert "Join" not in room.buttons
    await room.ann.press("Leave")
    await room.play_round(room.ann)
    assert "Join" in room.buttons


async def test_an_admin_makes_solo_the_default(room):
    await room.admin.slash("casino tables", solo=True)
    await room.play_round(room.ann)
    assert "Join" not in room.buttons
    room.stack("K Q", dealer="9 9")
    assert "Join" in buttons_of((await room.bo.bet(100, solo=False)).message)


async def test_a_solo_table_has_hints_and_survives_a_restart(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100, solo=True)
    await room.restart()
    assert "Your best move is Stand" in (await room.ann.press("Hint")).private
    assert "shuffle at your solo table" in (await room.ann.slash("verify")).private
    await room.ann.press("Stand")
    assert await room.ann.chips() == 1100


async def test_close_ends_one_solo_table_or_all(busy):
    room = busy
    for player in (room.ann, room.cy):
        room.stack("K Q", dealer="9 9")
        await player.bet(100, solo=True)
    assert "Closed 1 table." in (await room.admin.slash("casino close", member=room.ann)).private
    assert [await player.chips() for player in (room.ann, room.cy)] == [1100, 900]
    assert "Closed 2 tables." in (await room.admin.slash("casino close")).private
    assert not any(table.components for table in room.tables)


async def test_asking_for_a_commitment_opens_no_table(room):
    await room.ann.slash("verify", solo=True)
    await room.admin.slash("casino limits", max_bet="500")
    assert room.tables == []
    assert "no open table" in (await room.admin.slash("casino close")).private
    assert room.tables == []


@pytest.mark.parametrize("solo", [False, True])
async def test_a_restart_posts_no_table_for_a_commitment(room, solo):
    await room.ann.slash("verify", solo=solo)
    await room.restart()
    assert room.tables == []


async def test_a_solo_table_that_awaits_its_first_bet_is_open(room):
    await room.ann.slash("blackjack", solo=True)
    await room.admin.slash("casino limits", max_bet="500")
    assert "to 500 chips" in room.screen
    assert "Closed 1 table." in (await room.admin.slash("casino close")).private


async def test_a_forgotten_player_finishes_a_solo_hand(room):
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100, solo=True)
    await room.ann.press("Erase my data", on=await room.ann.slash("forget-me"))
    await room.wait(601)
    assert "ann" not in room.screen
    assert "Deleted player wins 100" in room.screen


async def test_a_lone_player_has_large_cards_fixed_buttons_and_a_running_total(room):
    await room.play_round(room.ann)
    room.stack("K 7", dealer="9 9")
    await room.ann.press("Play again")
    assert layout(room) == [
        ["Hit", "Stand", "Hint", "How to play"],
        ["Double", "Split", "Surrender", "Join"],
    ]
    assert sum(line.startswith("# ") for line in room.screen.splitlines()) == 2
    assert "your turn" not in room.screen
    assert "<t:" not in room.screen
    await room.ann.press("Stand")
    assert layout(room) == [["Play again", "Bet ×2", "Bet ½"], ["Other bet", "Review", "Join"]]
    (embed,) = room.table.embeds
    assert embed.description.startswith("## ❌ ann loses 100")
    assert embed.description.count("100") == 1
    assert "0 in 2 rounds" in room.screen
