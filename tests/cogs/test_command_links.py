"""A command that the bot names can be pressed."""

import pytest

from bot.client import BlackjackBot
from bot.i18n.commands import link_commands
from bot.model.shard_set import ShardSet


async def registered(room):
    with room.env._bot_scope():
        return {command.name: command.id for command in await room.env.bot.tree.fetch_commands()}


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Use `/help`.", "Use </help:1>."),
        ("`/help topic:a b` or `/casino close`", "</help:1> `topic:a b` or </casino close:2>"),
        ("`/casino shop list`", "</casino shop list:2>"),
        ("`/casino`, `/gone` and /help", "`/casino`, `/gone` and /help"),
    ],
)
def test_only_a_known_command_in_backticks_is_linked(text, linked):
    assert link_commands(text, {"help": 1, "casino close": 2, "casino shop list": 2}) == linked


async def test_links_have_the_ids_that_discord_gave(room):
    ids = await registered(room)
    content = (await room.ann.slash("help")).message.content
    assert f"</blackjack:{ids['blackjack']}> `bet:100`" in content
    assert f"</tournament show:{ids['tournament']}>" in content
    (embed,) = (await room.ann.slash("rules")).message.embeds
    assert f"</blackjack:{ids['blackjack']}>" in embed.description
    assert f"</verify:{ids['verify']}>" in embed.fields[-1].value


async def test_a_process_that_does_not_sync_learns_the_ids(room, monkeypatch):
    ids, before = await registered(room), len(room.env.http_requests)
    monkeypatch.setattr(ShardSet, "leads", False)
    room.env.inject_error("GET", "/applications/*/commands", status=403)
    await room.env.restart_bot(BlackjackBot(room.database, room.shoes))
    assert "`/rules`" in (await room.ann.slash("help")).message.content
    await room.wait(6)
    assert f"</rules:{ids['rules']}>" in (await room.ann.slash("help")).message.content
    assert "PUT" not in {request.method for request in room.env.http_requests[before:]}


@pytest.mark.parametrize("name", ["`/help`", "</help:1>"])
async def test_a_persons_name_is_never_a_link(room, name):
    room.stack("K 9", "K 7", dealer="9 9")
    await room.seat(room.player(name), room.bo)
    refusal = await room.bo.press("Hit")
    for shown in (room.table.content, str(room.table.embeds[0].to_dict()), refusal.message.content):
        assert "/help" in shown and "</help" not in shown
