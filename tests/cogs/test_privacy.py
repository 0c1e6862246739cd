"""Breaks, being forgotten, and servers that remove the bot."""

import pytest

from bot.casino.privacy import retention
from bot.hosting.housekeeping import delete_old_data
from bot.model.calendar import DAY, HOUR
from tests.database import query
from tests.room import Player


async def take_break(player, days):
    return await player.press("Start my break", on=await player.slash("break", days=days))


async def forget(player):
    return await player.press("Erase my data", on=await player.slash("forget-me"))


async def clean_up(room):
    with room.env.time_context():
        await delete_old_data(room.env.bot)


def rows(room, table):
    return query(room.backend, f"SELECT count(*) FROM {table}")[0][0]


async def test_a_break_needs_confirming(room):
    question = await room.ann.slash("break", days=3)
    assert "Nobody can end it early" in question.private
    await room.ann.press("Cancel", on=question)
    await room.play_round(room.ann)
    assert await room.ann.chips() == 1100


async def test_nothing_shortens_a_break(room):
    await room.play_round(room.ann)
    await take_break(room.ann, 40)
    assert "take a break" in (await room.ann.press("Play again")).private
    await take_break(room.ann, 1)
    await room.admin.slash("casino block", member=room.ann)
    await room.admin.slash("casino unblock", member=room.ann)
    await room.admin.press("Start the new season", on=await room.admin.slash("casino new-season"))
    await forget(room.ann)
    await room.wait(40 * DAY - 1)
    await clean_up(room)
    assert "take a break" in (await room.ann.bet(100)).private
    await room.wait(1)
    await room.play_round(room.ann)
    assert await room.ann.chips() == 1100


async def test_a_break_returns_a_booking_and_lets_a_dealt_hand_finish(room):
    room.stack("6 5", dealer="9 9", then="K")
    await room.ann.bet(100)
    await room.ann.join(200)
    await take_break(room.ann, 1)
    assert "Next round" not in room.screen
    assert "take a break" in (await room.ann.press("Double")).private
    await room.ann.press("Hit")
    assert await room.ann.chips() == 1100


async def test_forgetting_erases_every_server_and_waits_for_a_live_hand(room):
    leaver = room.player("zebediah")
    other = room.env.create_guild("Other")
    there, channel = (
        Player(room, other.add_member(leaver.actor.user)),
        other.create_text_channel("c"),
    )
    await there.slash("daily", channel=channel)
    await room.admin.slash("casino grant", member=leaver, amount="5", reason="lives in Quito")
    room.stack("K 7", dealer="9 9")
    await leaver.bet(100)

    assert "hand in play" in (await forget(leaver)).private
    assert "no record" in (await there.slash("history", channel=channel)).private
    assert "asked the bot to erase" in (await leaver.bet(10)).private
    await room.restart()
    await room.wait(601)
    assert "Deleted player loses 100" in room.screen
    assert "zebediah" not in (await room.bo.slash("leaderboard")).public

    await clean_up(room)
    # On SQLite the live files are searched too. On PostgreSQL the copy is all there is.
    room.backend.copy_to(room.database.path.with_name("copy.db"))
    stored = b"".join(file.read_bytes() for file in room.database.path.parent.iterdir())
    assert b"admin" in stored
    for secret in (b"zebediah", b"Quito", leaver.id.to_bytes(8), str(leaver.id).encode()):
        assert secret not in stored


async def test_forgetting_mints_no_chips(room):
    await room.ann.slash("daily")
    assert "is erased" in (await forget(room.ann)).private
    assert await room.ann.chips() == 0
    assert "day that you erase" in (await room.ann.slash("daily")).private
    assert "next free top-up" in (await room.ann.bet(10)).private
    await room.wait(HOUR)
    await room.ann.press("Take 100 chips", on=await room.ann.bet(10))
    assert await room.ann.chips() == 100


@pytest.mark.parametrize("blocked", [False, True])
async def test_the_trace_goes_after_thirty_days_unless_it_holds_a_block(room, blocked):
    await room.ann.slash("daily")
    if blocked:
        await room.admin.slash("casino block", member=room.ann)
    await forget(room.ann)
    await room.wait(30 * DAY)
    await clean_up(room)
    assert (rows(room, "traces"), await room.ann.chips()) == (blocked, 1000)
    assert ("blocked" in (await room.ann.bet(10)).text) == blocked


async def test_a_removed_server_is_purged_after_thirty_days_and_no_other(room, monkeypatch):
    monkeypatch.setattr("bot.storage.privacy.erasure._CHUNK_ROWS", 2)
    monkeypatch.setattr("bot.storage.privacy.erasure._CHUNK_ACCOUNTS", 1)
    other = room.env.create_guild("Other")
    await Player(room, other.add_member(room.cy.actor.user)).slash(
        "daily", channel=other.create_text_channel("c")
    )
    await room.bo.slash("daily")
    await forget(room.bo)
    await room.play_round(room.ann)
    room.stack("K 7", dealer="9 9")
    await room.ann.bet(100)
    room.env.backend.remove_guild(room.server.id)
    await room.env.settle()
    tables = ("servers", "accounts", "ledger", "rounds", "tables", "traces")

    await room.wait(30 * DAY - 1)
    await clean_up(room)
    assert [rows(room, table) for table in tables] == [2, 3, 10, 2, 1, 1]
    await room.wait(1)
    await clean_up(room)
    assert [rows(room, table) for table in tables] == [1, 1, 2, 0, 0, 0]


async def test_an_outage_is_no_removal(room):
    await room.ann.slash("daily")
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.server.id), "unavailable": True})
    await room.env.settle()
    assert room.env.bot.guilds[0].unavailable
    for _ in range(2):
        await clean_up(room)
        await room.wait(31 * DAY)
    assert rows(room, "accounts") == 1


@pytest.mark.parametrize(("back", "accounts"), [(True, 1), (False, 0)])
async def test_a_removal_while_the_bot_was_down_counts_from_when_it_is_seen(room, back, accounts):
    await room.ann.slash("daily")
    for present in (set(), {room.server.id} if back else set()):
        with room.env.time_context():
            await retention.delete_what_is_due(room.env.bot.casino, present)
        await room.wait(30 * DAY)
    assert rows(room, "accounts") == accounts
