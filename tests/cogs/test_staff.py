"""Moderators, the log of actions, and the grant to everyone."""

import pytest

from bot.casino.admin import granting
from bot.game import PRESETS
from tests.cogs.test_admin import casino, every_subcommand
from tests.database import query
from tests.room import buttons_of, text_of


@pytest.fixture
async def log(room):
    channel = room.server.create_text_channel("log")
    await casino(room, "staff", log_channel=channel)
    return channel


@pytest.fixture
async def mod(room):
    role = room.server.create_role("Mod")
    assert "Integrations" in await casino(room, "staff", moderator_role=role)
    (synced,) = [c for c in await room.env.bot.tree.fetch_commands() if c.name == "casino"]
    room.server.set_command_permissions(synced, {role: True})
    return room.player("mod", roles=[role])


def posted(channel):
    return [text_of(message) for message in channel.history()]


async def test_a_moderator_may_do_exactly_this(room, mod):
    allowed = {
        command.removeprefix("casino ")
        for command, options in every_subcommand(room).items()
        if "Manage Server" not in (await mod.slash(command, **options)).private
    }
    assert allowed == {"ledger", "block", "unblock", "close"}


async def test_a_moderators_buttons_end_with_the_role(room, mod):
    await room.play_round(room.ann)
    ledger = await mod.slash("casino ledger", member=room.ann)
    block = buttons_of(ledger.message)["Block"]
    for custom_id in ("1:season:1:1000", "1:log:0"):
        assert "Manage Server" in (await mod.press_old(custom_id, ledger.message)).private
    await mod.press_old(block, ledger.message)
    assert "already blocked" in (await mod.press_old(block, ledger.message)).private
    await casino(room, "staff", remove="moderator_role")
    assert "Manage Server" in (await mod.press("Unblock", on=ledger)).private


async def test_a_moderator_cannot_lift_their_own_block(room, mod):
    await casino(room, "block", member=mod)
    assert "Manage Server" in (await mod.slash("casino unblock", member=mod)).private
    assert "already blocked" in await casino(room, "block", member=mod)


async def test_everyone_cannot_be_the_moderator_role(room):
    assert "Everyone has that role" in await casino(
        room, "staff", moderator_role=room.server.default_role
    )


async def test_whatever_changes_anything_is_logged_once(room, log):
    await room.play_round(room.ann)
    ann = {"member": room.ann}
    steps = [
        (
            "grant",
            ann | {"amount": "5", "reason": "quiz"},
            "whose balance was 1,100.\nReason: quiz",
        ),
        ("take", ann | {"amount": "5"}, "took 5 chips from ann"),
        ("set", ann | {"amount": "7"}, "from 1,100 to 7 chips"),
        ("grant-all", {"amount": "1k"}, "1,000 chips to everyone"),
        ("block", ann | {"reason": "spam"}, "Reason: spam"),
        ("unblock", ann, "unblocked ann"),
        ("close", {}, f"<#{room.channel.id}>"),
        ("export", {}, "exported"),
        ("rules", {"surrender": False}, "Surrendering: changed from on to off"),
        ("preset", {"name": "vegas"}, "Decks of cards: changed from 1 to 6"),
        ("limits", {"min_bet": "20"}, "Minimum bet: changed from 10 chips to 20 chips"),
        ("tables", {"solo": True}, "Start at a solo table: changed from off to on"),
        ("economy", {"time_zone": "UTC+5:30"}, "from `UTC` to `UTC+05:30`"),
        ("language", {"name": "en"}, "whoever opens the table) to English"),
        ("channels", {"add": room.channel}, f"allowed only in <#{room.channel.id}>"),
        ("staff", {"moderator_role": room.server.create_role("Mod")}, "from not set to <@&"),
    ]
    for count, (command, options, words) in enumerate(steps, 2):
        await casino(room, command, **options)
        assert len(posted(log)) == count
        assert words in posted(log)[-1]
        assert words in await casino(room, "log")
    await casino(room, "limits", min_bet="20")
    await casino(room, "unblock", **ann)
    await room.admin.press("Start the new season", on=await room.admin.slash("casino new-season"))
    (last,) = posted(log)[len(steps) + 1 :]
    assert "started season 2" in last
    role, file = room.server.create_role("VIP"), ("a.csv", f"id,chips\n{room.bo.id},70".encode())
    await casino(room, "shop list", role=role, price="5")
    await casino(room, "shop unlist", role=role)
    await room.admin.press("Import", on=await room.admin.slash("casino import", file=file))
    listed, unlisted, imported = posted(log)[len(steps) + 2 :]
    assert f"<@&{role.id}>" in listed
    assert f"<@&{role.id}>" in unlisted
    assert "imported" in imported
    commands = {command.removeprefix("casino ") for command in every_subcommand(room)}
    logged = {step[0] for step in steps} | {"new-season", "shop list", "shop unlist", "import"}
    assert commands - logged == {"settings", "ledger", "log", "report"}
    posts = [r for r in room.env.http_requests if r.path.endswith(f"/{log.id}/messages")]
    assert {len(post.json["allowed_mentions"]["parse"]) for post in posts} == {0}


async def test_rules_are_logged_in_the_words_of_the_panel(room, log):
    for name in PRESETS:
        await casino(room, "preset", name=name)
    shown = "\n".join(posted(log)).replace("`", "")
    for words in (
        "Aces count as: changed from 1 or 11 to always 11",
        "Blackjack pays: changed from 3:2 to nothing extra",
        "from one card to no card",
    ):
        assert words in shown


async def test_a_lost_channel_loses_no_action(room, log):
    room.env.inject_error("POST", f"/channels/{log.id}/messages", status=403)
    assert "can't post it in the log channel" in await casino(room, "block", member=room.ann)
    assert "blocked ann" in await casino(room, "log")


async def test_ending_the_log_shows_in_it(room, log):
    await casino(room, "staff", remove="log_channel")
    await casino(room, "block", member=room.ann)
    assert f"<#{log.id}> to not set" in posted(log)[-1]


async def test_forgetting_reaches_the_log_and_a_block_does_not_undo_it(room):
    await casino(room, "grant", member=room.ann, amount="5", reason="secret")
    await room.ann.press("Erase my data", on=await room.ann.slash("forget-me"))
    await casino(room, "block", member=room.ann, reason="secret")
    stored = str([query(room.backend, f"SELECT * FROM {t}") for t in ("actions", "accounts")])
    assert not [word for word in (str(room.ann.id), "ann", "secret") if word in stored]
    assert "blocked you" in (await room.ann.bet(10)).private


async def test_grant_all_reaches_those_who_played(room, monkeypatch):
    monkeypatch.setattr(granting, "_ACCOUNTS_A_JOB", 1)
    assert "Nobody has played" in await casino(room, "grant-all", amount="5")
    await room.cy.slash("daily")
    for player in (room.ann, room.bo):
        await room.play_round(player)
        await casino(room, "close")
    assert "can't be used here" in await casino(room, "grant-all", amount="half")
    assert "at least 1" in await casino(room, "grant-all", amount="0")
    assert "each to 2 players" in await casino(room, "grant-all", amount="5")
    await casino(room, "block", member=room.bo)
    assert "to 1 player" in await casino(room, "grant-all", amount="5")
    assert [await p.chips() for p in (room.ann, room.bo, room.cy)] == [1110, 1105, 1500]


async def test_a_blocked_member_gets_no_daily_chips_until_unblocked(room):
    await room.admin.slash("casino block", member=room.ann)
    assert "blocked you" in (await room.ann.slash("daily")).private
    assert await room.ann.chips() == 1000
    await room.admin.slash("casino unblock", member=room.ann)
    await room.ann.slash("daily")
    assert await room.ann.chips() == 1500
