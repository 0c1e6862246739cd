"""Ways to a table: `/help`, `/daily` and the top-up."""

import discord

from tests.room import buttons_of


async def press_only(player, answer):
    (label,) = buttons_of(answer.message)
    return await player.press(label, on=answer)


async def test_help_is_plain_text_and_names_every_command(room):
    answer = await room.admin.slash("help")
    assert not answer.message.embeds
    assert "link previews" in answer.private
    for command in room.env.bot.tree.get_commands(type=discord.AppCommandType.chat_input):
        assert command.name == "help" or f"`/{command.name}" in answer.text


async def test_daily_ends_with_a_button_that_bets_once(room):
    daily = await room.ann.slash("daily")
    room.stack("K Q", dealer="9 9")
    assert "ann bets" in (await press_only(room.ann, daily)).public
    chips = await room.ann.chips()
    await room.restart()
    assert "already used this button" in (await press_only(room.ann, daily)).private
    assert await room.ann.chips() == chips


async def test_an_older_offer_is_not_said_to_have_been_used(room):
    daily, smaller = await room.ann.slash("daily"), await room.ann.bet(1)
    room.stack("K Q", dealer="9 9")
    await press_only(room.ann, smaller)
    await room.ann.press("Stand")
    room.stack("K Q", dealer="9 9")
    assert "already used this button" not in (await press_only(room.ann, daily)).text


async def test_an_offer_stakes_nothing_for_someone_blocked_since(room):
    daily = await room.ann.slash("daily")
    await room.admin.slash("casino block", member=room.ann)
    assert "blocked" in (await press_only(room.ann, daily)).private
    assert room.tables == []


async def test_a_top_up_comes_with_a_small_bet_and_is_promised_only_when_due(room):
    await room.play_round(room.ann, "all", win=False)
    assert "press Play again to get free chips" in room.screen
    topped = await press_only(room.ann, await room.ann.press("Play again"))
    assert list(buttons_of(topped.message)) == ["Bet 10"]
    room.stack("K 7", dealer="9 9")
    assert "ann bets 10\n" in (await press_only(room.ann, topped)).public
    await room.ann.press("Stand")
    await room.play_round(room.ann, "all", win=False)
    assert "free chips" not in room.screen


async def test_a_word_and_the_choice_of_solo_outlast_a_top_up(room):
    await room.play_round(room.ann, "all", win=False)
    topped = await press_only(room.ann, await room.ann.bet(100, solo=True, seed="my word"))
    room.stack("K Q", dealer="9 9")
    assert (
        "Your seed word was used to shuffle round" in (await press_only(room.ann, topped)).private
    )
    assert "Hit" in room.buttons and "Join" not in room.buttons


async def test_the_table_stops_offering_a_top_up_once_it_is_taken(room):
    await room.play_round(room.ann, "all", win=False)
    assert "free chips" in room.screen
    await room.ann.press("Take 100 chips", on=await room.ann.press("Play again"))
    assert ("free chips" in room.screen, "100 chips" in room.screen) == (False, True)
