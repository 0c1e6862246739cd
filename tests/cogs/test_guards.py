"""Checks that stand between a click and the chips, or someone else's data."""

import discord
import pytest

from bot.casino.tables.game import TABLES
from bot.ui.interactions import routes
from tests.room import Answer, buttons_of


async def chips(room, player):
    """(spendable, on tables)"""
    account = await room.env.bot.casino.read(room.server.id, lambda bank: bank.find(player.id))
    return account.chips, account.held


async def deny_the_bot(room, permission, channel=None):
    bot = room.env.bot
    channel = bot.get_channel((channel or room.channel).id)
    overwrite = discord.PermissionOverwrite(**{permission: False})
    await channel.set_permissions(channel.guild.me, overwrite=overwrite)
    await room.env.settle()


def button_for(message, route):
    return next(
        button
        for button in buttons_of(message).values()
        if isinstance(routes.read_custom_id(button.custom_id), route)
    )


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("embed_links", "Embed Links"),
        ("send_messages", "Send Messages"),
        ("view_channel", "View Channel"),
    ],
)
async def test_play_again_takes_no_stake_where_the_table_cannot_be_drawn(room, permission, name):
    await room.play_round(room.ann)
    again = button_for(room.table, routes.BetAgain)
    await deny_the_bot(room, permission)
    room.stack("K 9", dealer="9 9")
    answer = await room.ann.press_old(again)
    assert await chips(room, room.ann) == (1100, 0)
    assert name in answer.private


async def test_the_bet_form_checks_permissions_when_opened_and_when_sent(room):
    await room.play_round(room.ann)
    join = button_for(room.table, routes.OtherBet)
    form = await room.ann.press_old(join)
    await deny_the_bot(room, "embed_links")
    assert "Embed Links" in (await room.ann.press_old(join)).private
    assert "Embed Links" in (await room.ann.submit(form, 100)).private
    assert await chips(room, room.ann) == (1100, 0)


async def test_a_thread_needs_its_own_permission(room):
    room.env.backend.create_thread(room.channel.id, "side", room.bo.id)
    await deny_the_bot(room, "send_messages_in_threads")
    answer = await room.ann.bet(100, channel=room.channel.threads[0])
    assert "Send Messages in Threads" in answer.private


async def test_the_round_menu_of_anothers_ledger_takes_manage_server(room):
    await room.play_round(room.ann)
    ledger = await room.admin.slash("casino ledger", member=room.ann)
    room.env.backend.remove_member_role(
        room.server.id, room.admin.id, room.server.roles["Admin"].id
    )
    assert "Manage Server" in Answer(await room.admin.actor.select(ledger.message, ["1"])).private


async def test_an_admin_button_takes_manage_server(room):
    await room.play_round(room.ann)
    season = await room.admin.slash("casino new-season")
    room.env.backend.remove_member_role(
        room.server.id, room.admin.id, room.server.roles["Admin"].id
    )
    start = button_for(season.message, routes.NewSeason)
    assert "Manage Server" in (await room.admin.press_old(start, season.message)).private
    assert await chips(room, room.ann) == (1100, 0)


async def test_a_view_that_arrives_late_does_not_cover_a_newer_one(room):
    bot = room.env.bot
    room.stack("2 3", dealer="9 9", then="4")
    await room.ann.bet(100)
    (place,) = bot.messages.by_place
    older = await bot.casino.games.look(TABLES, place)
    await room.ann.press_old(button_for(room.table, routes.Move))
    newer = button_for(room.table, routes.Move).custom_id
    assert routes.read_custom_id(newer).turn == 1
    bot.messages.redraw(older)
    await room.env.settle()
    assert button_for(room.table, routes.Move).custom_id == newer


async def test_an_admin_command_that_is_opened_to_a_member_takes_manage_server(room):
    await room.play_round(room.ann)
    (synced,) = [c for c in await room.env.bot.tree.fetch_commands() if c.name == "casino"]
    room.server.set_command_permissions(synced, {room.ann.actor: True})
    await room.env.settle()
    answer = await room.ann.slash("casino grant", member=room.ann, amount="5")
    assert await chips(room, room.ann) == (1100, 0)
    assert "Manage Server" in answer.private
    await room.admin.slash("casino grant", member=room.ann, amount="5")
    assert await chips(room, room.ann) == (1105, 0)
