"""This module tells Discord the bot's commands, and learns the ids that make them pressable."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.tasks import Tasks
from bot.ui.interactions import failures

_FIRST_PAUSE, _LONGEST_PAUSE = 5, 600


class Commands:
    def __init__(self, tree: app_commands.CommandTree[Any], background: Tasks) -> None:
        self._tree, self._background = tree, background
        self.ids: dict[str, int] = {}  # until they are known, a command is named in plain text

    async def sync(self) -> None:
        """Send the commands. While Discord is failing, the bot runs on the commands that it has."""
        if not await self._try_sync():
            self._background.spawn(_keep_trying(self._try_sync))

    async def wait_for_sync(self) -> None:
        """Learn the ids of the commands once another of the bot's processes has sent them."""
        if not await self._try_fetch():
            await _keep_trying(self._try_fetch)

    async def _try_sync(self) -> bool:
        try:
            self._note_ids(await self._tree.sync())
        except failures.DELIVERY_ERRORS as error:
            passing = failures.classify(error) is failures.Failure.PASSING
            if not passing or failures.is_banned(error):
                raise
            failures.report("update the commands, and will try again", error)
            return False
        return True

    async def _try_fetch(self) -> bool:
        with suppress(*failures.DELIVERY_ERRORS):
            self._note_ids(await self._tree.fetch_commands())
        return all(self._id_is_known(command) for command in self._tree.walk_commands())

    def _id_is_known(
        self, command: app_commands.Command[Any, ..., Any] | app_commands.Group
    ) -> bool:
        return isinstance(command, app_commands.Group) or command.qualified_name in self.ids

    def _note_ids(self, registered: list[app_commands.AppCommand]) -> None:
        """A subcommand goes by its group's id. A group itself cannot be run, so it gets none."""
        by_name = {command.name: command.id for command in registered}
        for command in self._tree.walk_commands():
            root = (command.root_parent or command).name
            if isinstance(command, app_commands.Command) and root in by_name:
                self.ids[command.qualified_name] = by_name[root]


async def _keep_trying(attempt: Callable[[], Awaitable[bool]]) -> None:
    pause = _FIRST_PAUSE
    await asyncio.sleep(pause)
    while not await attempt():
        await asyncio.sleep(pause := min(2 * pause, _LONGEST_PAUSE))
