"""The guided set-up, and the weekly tournament that it plans."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.casino.tournaments import weekly
from bot.model.settings import Settings
from tests.panel import Panel, closed, settings_of
from tests.room import buttons_of


async def series_of(room):
    with room.env._bot_scope():
        return await room.env.bot.casino.read(room.server.id, weekly.series_of)


async def start_of(room, zone="UTC"):
    return f"{datetime.fromtimestamp((await series_of(room)).starts_at, ZoneInfo(zone)):%a %H:%M}"


async def test_every_question_can_be_skipped(room):
    assert "Your casino is ready" in (await Panel.at_step(room.admin, 8)).said
    assert await settings_of(room) == Settings()
    assert await series_of(room) is None


async def test_a_whole_set_up_and_a_second_one_that_loses_nothing(room):
    games, log = map(room.server.create_text_channel, ("games", "log"))
    role, panel = room.server.create_role("Mod"), await Panel.at_step(room.admin, 1)
    assert "Step 2 of 7" in await panel.pick(games)
    await panel.press("Type my city")
    assert "Step 2 of 7" in await panel.type("Berlin")
    await panel.press("Next")
    await panel.pick("vegas")
    await panel.pick("balanced")
    await panel.pick(role)
    await panel.pick(log, menu=1)
    await panel.press("Next")
    await panel.pick(games)
    await panel.pick("5", menu=1)
    await panel.pick("18", menu=2)
    await panel.press("Next")
    summary = await panel.press("Next")
    for words in (games.mention, log.mention, role.mention, "vegas", "balanced", "Europe/Berlin"):
        assert words in summary
    assert await start_of(room, "Europe/Berlin") == "Sat 18:00"
    assert "Enter" in " ".join(buttons_of(games.last_message))
    before = await settings_of(room), await series_of(room)
    assert (await Panel.at_step(room.admin, 8)).said == summary
    assert (await settings_of(room), await series_of(room)) == before
    await (await Panel.at_step(room.admin, 1)).pick(room.channel)
    assert (await settings_of(room)).channels == (games.id, room.channel.id)


async def test_a_refused_channel_leaves_the_question_open(room):
    panel = await Panel.at_step(room.admin, 1)
    assert "Send Messages" in await panel.pick(closed(room.server, "muted", send_messages=True))
    assert "Step 2 of 7" in await panel.pick(room.channel)
    await panel.press("Back")
    assert "Step 1 of 7" in await panel.pick(room.channel, menu=1)


async def test_moving_the_weekly_tournament_keeps_its_entrants_and_its_channel(room):
    await (await Panel.at_step(room.admin, 6)).pick("4", menu=1)
    first, sign_up = await series_of(room), room.channel.history()[-1]
    await room.ann.actor.click(sign_up, label=next(iter(buttons_of(sign_up))))
    muted = closed(room.server, "muted", send_messages=True)
    panel = await Panel.at_step(room.admin, 6, channel=muted)
    assert room.channel.mention in await panel.pick("0", menu=1)
    moved = await series_of(room)
    assert (moved.id, await start_of(room)) == (first.id, "Mon 20:00")
    assert await room.ann.chips() == 900
    assert "changed the time of the weekly" in (await room.admin.slash("casino log")).private


async def test_a_channel_with_a_tournament_gets_no_second_one(room):
    await room.admin.slash("tournament create")
    panel = await Panel.at_step(room.admin, 6)
    assert f"{room.channel.mention} already has a tournament" in await panel.pick("4", menu=1)


async def test_the_weekly_tournament_starts_on_time_and_cannot_then_be_moved(room):
    await (await Panel.at_step(room.admin, 6)).pick("4", menu=1)
    sign_up = room.channel.history()[-1]
    for player in (room.ann, room.bo):
        await player.actor.click(sign_up, label=next(iter(buttons_of(sign_up))))
    await room.wait((await series_of(room)).starts_at - room.now + 1)
    assert "being played now" in await (await Panel.at_step(room.admin, 6)).pick("0", menu=1)
