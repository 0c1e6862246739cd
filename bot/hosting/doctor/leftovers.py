"""This check finds commands that are registered in a single server, and can remove them.

This bot's commands are all global, so any such command was left by another program.
"""

from contextlib import suppress

import discord
from discord.http import HTTPClient

from bot.hosting.doctor.finding import Finding, Verdict
from bot.hosting.wording import counted

_PAGE = 200


async def check_leftovers(http: HTTPClient, application_id: int, *, remove: bool) -> Finding:
    found: dict[int, list[str]] = {}
    for server_id in await _server_ids(http):
        with suppress(discord.Forbidden, discord.NotFound):  # it has no commands there
            if commands := await http.get_guild_commands(application_id, server_id):
                found[server_id] = [command["name"] for command in commands]
    if not found:
        return Finding(
            Verdict.OK,
            "Leftover commands",
            "No other program has left commands in the bot's servers.",
        )
    names = ", ".join(sorted({f"/{name}" for names in found.values() for name in names}))
    what = f"{names} in {counted(len(found), 'server')}"
    if not remove:
        return Finding(
            Verdict.PROBLEM,
            "Leftover commands",
            f"Another program registered {what}. Members see those commands beside this bot's "
            "own. To remove them, run blackjack-bot doctor --remove-leftovers.",
        )
    for server_id in found:
        await http.bulk_upsert_guild_commands(application_id, server_id, [])
    return Finding(Verdict.OK, "Leftover commands", f"Removed {what}.")


async def _server_ids(http: HTTPClient) -> list[int]:
    ids: list[int] = []
    while True:
        page = await http.get_guilds(_PAGE, after=max(ids, default=None), with_counts=False)
        ids += [int(server["id"]) for server in page]
        if len(page) < _PAGE:
            return ids
