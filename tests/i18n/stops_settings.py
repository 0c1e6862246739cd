"""The tour's stops at the welcome, the settings, the set-up, and what the bot does by the week."""

from bot.casino.admin import welcoming
from bot.casino.admin.welcoming import open_casino
from bot.model.calendar import DAY
from bot.model.setting_kinds import Group
from bot.ui.interactions.routes import ClaimDaily, SetUp, custom_id
from tests.panel import Panel, closed, join, unseen_server

ZONES = r"Los Angeles|Denver|Mexico City|Chicago|New York|Bogota|Sao Paulo|UTC|London|Athens"
MORE_ZONES = r"(Europe/)?Berlin|Istanbul|Moscow|Dubai|Kolkata|Jakarta|Shanghai|Manila|Seoul|Tokyo"


async def welcome_and_play_panel(tour):
    tour.patch.setattr(welcoming, "open_casino", open_casino)
    server = unseen_server(tour.room)
    server.create_text_channel("general")
    tour.room.env.backend.get_guild(server.id).preferred_locale = tour.room.locale
    await join(tour.room, server)
    panel = await tour.admin.slash("casino settings")
    tour.room.env.inject_error("POST", f"/channels/{tour.room.channel.id}/messages", status=403)
    for _ in range(2):
        await tour.press(tour.admin, "Post a Play panel", panel)
    await tour.ann.actor.click(tour.newest_with("Balance"), custom_id=custom_id(ClaimDaily()))
    await tour.press(tour.ann, "Balance")
    await tour.press(tour.ann, "How to play", await tour.press(tour.ann, "Today's challenge"))
    tour.stack("K 7", dealer="9 9")
    await tour.press(tour.ann, "Play")
    await tour.admin.slash("casino channels", add=tour.room.server.create_forum_channel("forum"))
    await tour.press(tour.admin, "Post a Play panel", await tour.admin.slash("casino settings"))


async def settings_panel(tour):
    tour.expect_data(":coin:")
    admin, server = tour.admin, tour.room.server
    panel = await Panel.open(admin)
    for group in Group:
        await panel.pick(group.value)
        await tour.press(admin, "Back", panel)
    await panel.pick(Group.LIMITS.value)
    for typed in ("9", "3", "3"):
        await panel.pick("seats")
        await panel.type(typed)
    await (panel := await Panel.open(admin, "solo")).pick("solo")
    await tour.press(admin, "Turn on", panel)
    for menu in (0, 1):
        await panel.pick("channels")
        await panel.pick(tour.room.channel, menu=menu)
    await admin.press_old("1:set:gone", panel.message)
    await admin.slash("casino staff", moderator_role=server.default_role)
    await admin.slash("casino economy", currency=":coin:")
    await admin.slash("casino economy", top_up="5", season_ends="month", preset="balanced")
    gone = server.create_text_channel("gone")
    await admin.slash("casino channels", add=gone)
    tour.room.env.backend.delete_channel(gone.id)
    await tour.press(admin, "Post a Play panel", await admin.slash("casino settings"))


async def guided_set_up(tour):
    tour.expect_data(rf"{ZONES}|{MORE_ZONES}|Sydney|Auckland")
    admin, panel = tour.admin, await Panel.open(tour.admin)
    await tour.press(admin, "Guided set-up", panel)
    await panel.pick(closed(tour.room.server, "muted", send_messages=True))
    await panel.pick(tour.room.channel)
    await panel.pick("Europe/Berlin", menu=1)
    for step in range(2, 8):
        if step == 6:
            await panel.pick("4", menu=1)
            await panel.pick("18", menu=2)
        await admin.actor.click(panel.message, custom_id=custom_id(SetUp(step + 1)))
    await admin.slash("casino log")


async def own_limit(tour):
    await tour.ann.slash("limit")
    for typed in ("2000", "3000", "off"):
        await tour.ann.slash("limit", daily_loss=typed)
    await tour.ann.bet(5000)


async def recap_and_seasons(tour):
    admin = tour.admin
    await tour.ann.slash("leaderboard", by="winners")
    await admin.slash("casino language", name=tour.bot.languages.nearest(tour.room.locale))
    await admin.slash("casino economy", recap_channel=tour.room.channel, season_ends="month")
    await tour.play_round(tour.ann)
    for _ in range(33):
        await tour.wait(DAY)
    for _ in range(5):
        await tour.press(admin, "Start the new season", await admin.slash("casino new-season"))
    await tour.press(tour.ann, "Older", await tour.ann.slash("leaderboard", by="winners"))
    await tour.ann.slash("stats")


SETTINGS_STOPS = [
    welcome_and_play_panel,
    settings_panel,
    guided_set_up,
    own_limit,
    recap_and_seasons,
]
