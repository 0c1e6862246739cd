"""This module tells Discord the bot's commands."""

import asyncio
from typing import Any

from discord import app_commands

from bot.tasks import Tasks
from bot.ui.interactions import failures

_FIRST_PAUSE, _LONGEST_PAUSE = 5, 600


async def sync_commands(tree: app_commands.CommandTree[Any], background: Tasks) -> None:
    """Send the commands. While Discord is failing, the bot runs on the commands that it has."""
    if not await _try_sync(tree):
        background.spawn(_keep_trying(tree))


async def _keep_trying(tree: app_commands.CommandTree[Any]) -> None:
    pause = _FIRST_PAUSE
    await asyncio.sleep(pause)
    while not await _try_sync(tree):
        await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE))


async def _try_sync(tree: app_commands.CommandTree[Any]) -> bool:
    try:
        await tree.sync()
    except failures.DELIVERY_ERRORS as error:
        if failures.classify(error) is not failures.Failure.PASSING or failures.is_banned(error):
            raise
        failures.report("update the commands, and will try again", error)
        return False
    return True
