"""The welcome of a new server, its Play button, and the standing Play panel."""

import discord
import pytest
from simcord.backend import serializers

from bot.model.calendar import DAY
from tests.panel import Panel, closed, join, settings_of, unseen_server
from tests.room import Answer, buttons_of, text_of

pytestmark = pytest.mark.new_server


def welcomes(server):
    return [
        name
        for name, channel in server.channels.items()
        for message in channel.history()
        if "Set up" in buttons_of(message)
    ]


async def press(player, label, message):
    return Answer(await player.actor.click(message, label=label))


async def announce(room):
    """Tell the bot of a server that it is already in, as after a start or a reconnect."""
    backend = room.env.backend
    server = backend.get_guild(room.server.id)
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, server))
    await room.env.settle()


@pytest.fixture
def welcome(room):
    (message,) = room.channel.history()
    return message


async def test_a_new_server_is_welcomed_once_and_starts_balanced(room, welcome):
    assert list(buttons_of(welcome)) == ["Play", "How to play", "Set up"]
    assert (await settings_of(room)).economy_preset == "balanced"
    await room.admin.slash("casino economy", preset="classic")
    await announce(room)
    await room.restart()
    await announce(room)
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.server.id)})
    await room.env.settle()
    await join(room, room.server)
    await room.wait(120)
    assert welcomes(room.server) == ["casino"]
    assert (await settings_of(room)).economy_preset == "classic"


@pytest.mark.parametrize(
    ("names", "system", "expected"),
    [
        ("general lobby", "lobby", ["lobby"]),
        ("general lobby", None, ["general"]),
        ("muted general", "muted", ["general"]),
        ("staff rules general", None, ["general"]),
        ("plain general", "plain", ["general"]),
        ("muted plain", None, ["plain"]),
        ("muted", "muted", []),
        ("", None, []),
    ],
)
async def test_the_welcome_goes_where_members_can_use_it(room, names, system, expected):
    server, overwrite = unseen_server(room), discord.PermissionOverwrite
    everyone, bot = server.default_role, server.roles[room.env.bot.user.name]
    overwrites = {
        "muted": {everyone: overwrite(send_messages=False)},
        "plain": {everyone: overwrite(embed_links=False)},
        "staff": {everyone: overwrite(view_channel=False), bot: overwrite(view_channel=True)},
        "rules": {everyone: overwrite(send_messages=False), bot: overwrite(send_messages=True)},
    }
    for name in names.split():
        server.create_text_channel(name, overwrites=overwrites.get(name))
    if system:
        room.env.backend.get_guild(server.id).system_channel_id = server.channels[system].id
    await join(room, server)
    assert welcomes(server) == expected
    room.server = server
    assert (await settings_of(room)).economy_preset == "balanced"


@pytest.mark.parametrize(("away", "is_new"), [(DAY - 60, True), (DAY + 60, False)])
async def test_a_server_that_added_the_bot_while_it_was_offline(room, away, is_new):
    room.server = unseen_server(room)
    room.server.create_text_channel("general")
    await room.wait(away)
    await room.restart()
    await announce(room)  # as discord.py does at a start, unless SimCord cuts its wait short
    assert welcomes(room.server) == ["general"] * is_new
    assert (await settings_of(room)).economy_preset == ("balanced" if is_new else "classic")


async def test_a_server_with_stored_data_keeps_its_settings_and_gets_no_welcome(room):
    room.server = server = unseen_server(room)
    server.create_text_channel("general")
    await room.database.writer.run(lambda store: store.servers.register(server.id))
    await join(room, server)
    assert welcomes(server) == []
    assert (await settings_of(room)).economy_preset == "classic"


async def test_play_deals_a_hand_and_a_second_press_bets_nothing(room, welcome):
    room.stack("K 7", dealer="9 9")
    for _ in range(2):
        await press(room.ann, "Play", welcome)
        assert "Stand" in room.enabled
        assert await room.ann.chips() == 900
    assert text_of(room.channel.history()[0]) == text_of(welcome)


async def test_play_at_a_busy_table_deals_a_solo_hand(room, welcome):
    for player in (room.ann, room.bo):
        room.stack("K 7", dealer="9 9")
        await press(player, "Play", welcome)
    assert len(room.tables) == 2
    await press(room.bo, "Play", welcome)
    await room.bo.press("Stand")
    assert await room.bo.chips() == 900


async def test_play_points_to_the_game_channel(room, welcome):
    games = room.server.create_text_channel("games")
    await room.admin.slash("casino channels", add=games)
    assert f"You can play in {games.mention}" in (await press(room.ann, "Play", welcome)).private
    assert room.tables == []


async def test_play_offers_a_broke_player_a_top_up(room, welcome):
    await room.admin.slash("casino set", member=room.ann, amount="0")
    offer = await press(room.ann, "Play", welcome)
    assert offer.private
    await room.ann.press("Take 100 chips", on=offer)
    room.stack("K 7", dealer="9 9")
    await press(room.ann, "Play", welcome)
    assert await room.ann.chips() == 90


async def test_play_refuses_someone_who_is_blocked_or_on_a_break(room, welcome):
    await room.admin.slash("casino block", member=room.ann)
    question = await room.bo.slash("break", days=1)
    await room.bo.press(next(iter(buttons_of(question.message))), on=question)
    assert "blocked" in (await press(room.ann, "Play", welcome)).private
    assert "break" in (await press(room.bo, "Play", welcome)).private
    assert room.tables == []


async def test_play_bets_within_a_players_own_limit(room, welcome):
    await room.ann.slash("limit", daily_loss="30")
    room.stack("K 7", dealer="9 9")
    await press(room.ann, "Play", welcome)
    await room.ann.press("Stand")
    assert await room.ann.chips() == 970
    assert "limit" in (await press(room.ann, "Play", welcome)).private


async def test_set_up_is_private_and_for_admins(room, welcome):
    assert "Manage Server" in (await press(room.ann, "Set up", welcome)).private
    assert "Where should people play?" in (await press(room.admin, "Set up", welcome)).private
    assert (await press(room.ann, "How to play", welcome)).private
    assert text_of(room.channel.history()[0]) == text_of(welcome)


async def test_the_play_panel_works_after_a_restart_and_never_changes(room):
    await (await Panel.open(room.admin)).press("Post a Play panel")
    panel = next(m for m in room.channel.history() if "Balance" in buttons_of(m))
    await room.restart()
    for label, words in {
        "Balance": "You have 1,000 chips",
        "Daily chips": "You collected",
        "Leaderboard": "Leaderboard",
        "Today's challenge": "challenge",
        "How to play": "21",
    }.items():
        assert words.lower() in (await press(room.ann, label, panel)).private.lower()
    room.stack("K 7", dealer="9 9")
    await press(room.ann, "Play", panel)
    assert "Stand" in room.enabled
    assert [text_of(m) for m in room.channel.history() if m.id == panel.id] == [text_of(panel)]


async def test_the_play_panel_goes_to_a_game_channel_where_the_bot_can_post(room):
    muted = closed(room.server, "muted", send_messages=True)
    await room.admin.slash("casino channels", add=muted)
    panel = await Panel.open(room.admin)
    assert f"Send Messages in {muted.mention}" in await panel.press("Post a Play panel")
    await room.admin.slash("casino channels", add=(games := room.server.create_text_channel("b")))
    assert "is posted" in await panel.press("Post a Play panel")
    assert "Balance" in buttons_of(games.last_message)
