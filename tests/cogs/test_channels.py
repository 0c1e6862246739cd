"""Where the game may be played."""

from bot.model.settings import MAX_CHANNELS
from tests.cogs.test_admin import casino


async def test_elsewhere_a_hand_is_played_out_and_no_bet_is_taken(room):
    games = room.server.create_text_channel("games")
    room.stack("K Q", dealer="9 9")
    await room.ann.bet(100)
    form = await room.bo.press("Join")
    await casino(room, "channels", add=games)
    await room.ann.press("Stand")
    for answer in (
        await room.ann.bet(10),
        await room.ann.slash("blackjack", solo=True),
        await room.ann.press("Play again"),
        await room.bo.submit(form, 10),
    ):
        assert f"You can play in <#{games.id}>" in answer.private
    assert await room.ann.chips() == 1100
    await casino(room, "channels", everywhere=True)
    await room.play_round(room.ann)


async def test_a_thread_follows_its_parent(room):
    room.env.backend.create_thread(room.channel.id, "side", room.bo.id)
    await casino(room, "channels", add=room.channel)
    await room.restart()
    room.stack("K Q", dealer="9 9")
    assert "ann has 20" in (await room.ann.bet(100, channel=room.channel.threads[0])).public


async def test_a_full_list_refuses_more_and_logs_what_differs(room):
    for number in range(MAX_CHANNELS):
        await casino(room, "channels", add=(last := room.server.create_text_channel(f"c{number}")))
    assert "only 25 channels" in await casino(room, "channels", add=room.channel)
    assert "not on the list" in await casino(room, "channels", remove=room.channel)
    assert f"now also allowed in <#{last.id}>.\n" in await casino(room, "log")


async def test_a_deleted_channel_leaves_the_list_at_its_next_change(room):
    games = room.server.create_text_channel("games")
    await casino(room, "channels", add=games)
    room.env.backend.delete_channel(games.id)
    await room.env.settle()
    assert "Ask an admin" in (await room.ann.bet(10)).private
    await casino(room, "channels", add=room.channel)
    assert str(games.id) not in await casino(room, "settings")


async def test_a_thread_that_is_not_cached_can_be_added_and_removed(room):
    room.env.backend.create_thread(room.channel.id, "side", room.bo.id)
    await room.env.settle()
    (thread,) = room.channel.threads
    room.env.bot.get_guild(room.server.id)._threads.clear()  # as when a thread is archived
    assert f"<#{thread.id}>" in await casino(room, "channels", add=thread)
    await casino(room, "channels", remove=thread)
    assert f"<#{thread.id}>" not in await casino(room, "settings")
