import pytest

from bot.model.tables.table import RESULT_FRESH_SECONDS
from tests.cogs.test_admin import sheet
from tests.cogs.test_import import NEW, bring, undo
from tests.cogs.test_shop import new_season
from tests.room import Player


async def test_balance(room):
    assert (
        "You have 1,000 chips to spend.\nNot on the leaderboard yet."
        in (await room.ann.slash("balance")).private
    )
    await room.play_round(room.ann, win=False)
    await room.wait(RESULT_FRESH_SECONDS)
    await room.play_round(room.bo)
    shown = (await room.bo.slash("balance", member=room.ann)).private
    assert shown == "ann has 900 chips to spend.\nLeaderboard rank: 2 of 2"


async def test_balances_are_per_server(room):
    await room.play_round(room.ann)
    other = room.env.create_guild("Other")
    there = Player(room, other.add_member(room.ann.actor.user))
    answer = await there.slash("balance", channel=other.create_text_channel("casino"))
    assert answer.private.startswith("You have 1,000 chips")


async def test_the_leaderboard_pages_and_names_those_who_left(room):
    players = [room.player(f"p{n}") for n in range(12)]
    for number, player in enumerate(players):
        await room.play_round(player, 100 + 10 * min(number, 10))
        await room.wait(RESULT_FRESH_SECONDS)
    room.server.remove_member(players[10].actor)

    board = await players[0].slash("leaderboard")
    assert "🥇 p10: 1,200 chips\n🥇 p11: 1,200 chips\n🥉 p9" in board.public
    assert "Your rank\n`#12` p0: 1,100 chips\nPage 1 of 2" in board.text
    assert "Your rank\n`#11` p1" in (await players[1].press("Next", on=board)).private
    assert "Page 1 of 2" in board.text
    await players[0].press("Next", on=board)
    assert "`#11` p1: 1,110 chips\n`#12` p0" in board.text


async def test_an_empty_leaderboard(room):
    assert "Nobody has played yet" in (await room.ann.slash("leaderboard")).public


async def test_a_tie_of_people_who_have_not_played_gets_no_medals(room):
    for player in (room.ann, room.bo, room.cy):
        await player.slash("daily")
    await new_season(room)
    board = (await room.ann.slash("leaderboard")).public
    assert "`#1` ann" in board and not set(board) & set("🥇🥈🥉")
    await room.play_round(room.bo)
    board = (await room.ann.slash("leaderboard")).public
    assert "🥇 bo" in board and "Your rank\n`#2` ann" in board and "🥈" not in board


@pytest.mark.parametrize("source", ["export", "season"])
async def test_a_file_of_balances_lists_who_counts_and_can_be_imported(room, source):
    await room.play_round(room.ann)
    await room.bo.slash("daily")
    await room.admin.slash("casino block", member=room.bo)
    await room.admin.slash("casino grant", member=room.ann, amount="1")
    await undo(room, await bring(room, (NEW, 300)))
    assert "1 player" in (await room.ann.slash("leaderboard")).public
    assert "Players have 2,601 chips" in (await room.admin.slash("casino report")).private
    if source == "export":
        message = (await room.admin.slash("casino export")).message
    else:
        await new_season(room)
        message = room.channel.history()[-1]
    rows = await sheet(message)
    assert [row[1:] for row in rows] == [
        ["name", "spendable", "on_tables", "total", "off_leaderboard"],
        ["bo", "1500", "0", "1500", "blocked"],
        ["ann", "1101", "0", "1101", ""],
    ]
    await room.admin.slash("casino set", member=room.ann, amount="5")
    upload = "balances.csv", await message.attachments[0].read()
    await room.admin.press("Import", await room.admin.slash("casino import", file=upload))
    assert await room.ann.chips() == 1101
