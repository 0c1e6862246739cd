"""This module serves `/casino import`."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.casino.admin import import_preview, importing
from bot.importing.reader import UploadReader
from bot.importing.unpacking import require_small
from bot.model.admin.imports import Mode
from bot.model.busy import Busy
from bot.model.refusal import Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.admin.import_progress import outcome_screen, progress_screen
from bot.ui.screens.admin.import_undo import undo_screen
from cogs.admin.import_upload import Upload
from cogs.base import CasinoCog, served

T = TypeVar("T")

_PROGRESS_SECONDS = 2
_MOST_UPLOADS = 2  # at once, as a large one takes a core and much memory


class AdminImport(CasinoCog):
    """This part of the `Admin` cog previews, runs and undoes imports."""

    async def cog_load(self) -> None:
        await super().cog_load()
        self._uploading, self._reader = Busy(_MOST_UPLOADS), UploadReader()
        self.casino.long_work.resumable[importing.IMPORT_OR_UNDO] = None

    @app_commands.command(
        name="import",
        description=locale_str("Import balances from a file, after a preview"),
    )
    @app_commands.describe(
        file=locale_str("A CSV of user IDs and amounts, or JSON from UnbelievaBoat or Red"),
        mode=locale_str("Replace each balance (the default), add to it, or keep the higher"),
        divide_by=locale_str("Divide every amount by this number"),
    )
    @app_commands.choices(
        mode=[
            Choice(name=locale_str("replace"), value=Mode.REPLACE.value),
            Choice(name=locale_str("add"), value=Mode.ADD.value),
            Choice(name=locale_str("keep-higher"), value=Mode.KEEP_HIGHER.value),
        ]
    )
    @served
    async def import_balances(
        self,
        reply: Reply,
        file: discord.Attachment,
        mode: str = Mode.REPLACE.value,
        divide_by: app_commands.Range[int, 1, 10**15] = 1,
    ) -> None:
        require_small(file.size)
        upload = Upload(reply, file, Mode(mode), divide_by)
        busy = Refusal("Another file is still being read. Try again in a few seconds.")
        with self._uploading.holding(reply.server_id, busy):
            if not await reply.defer():
                return
            work = upload.preview(self.casino, self._reader)
            screen = await self._however_long(reply, work, upload.progress)
        await reply.private(screen)

    async def _start_import(self, reply: Reply, route: routes.StartImport) -> None:
        admin = reply.person
        await self.casino.write(
            reply.server_id, lambda bank: importing.begin(bank, admin, route.id, route.earlier)
        )
        await self._see_through(reply, route.id)

    async def _preview_undo(self, reply: Reply, route: routes.UndoImport) -> None:
        work = import_preview.prepare_undo(self.casino, reply.server_id, route.id)
        if preview := await self._however_long(reply, work):
            await reply.replace(undo_screen(reply.t, preview))
        else:
            await self._see_through(reply, route.id)

    async def _undo_import(self, reply: Reply, route: routes.ConfirmUndoImport) -> None:
        admin = reply.person
        await self.casino.write(
            reply.server_id, lambda bank: importing.begin_undoing(bank, admin, route.id)
        )
        await self._see_through(reply, route.id)

    async def _cancel_import(self, reply: Reply, route: routes.CancelImport) -> None:
        await self.casino.write(reply.server_id, lambda bank: import_preview.cancel(bank, route.id))
        await reply.replace(Screen(reply.t("The import was cancelled. Nothing was changed.")))

    async def _however_long(
        self, reply: Reply, work: Awaitable[T], progress: Callable[[], Screen] | None = None
    ) -> T:
        """Do work that moves no chips in a task that has no deadline, and that a shutdown ends."""

        async def outcome() -> T | Refusal:
            try:
                return await work
            except Refusal as refusal:  # which would be logged as the task's failure
                return refusal

        task = self.background.spawn(outcome())
        while progress and not (await asyncio.wait([task], timeout=_PROGRESS_SECONDS))[0]:
            await reply.replace(progress())
        result: T | Refusal = await task
        if isinstance(result, Refusal):
            raise result
        return result

    async def _see_through(self, reply: Reply, import_id: int) -> None:
        # In a task that acts for no interaction, so that its reads have no deadline.
        await self.background.spawn(self._show_progress(reply, import_id))

    async def _show_progress(self, reply: Reply, import_id: int) -> None:
        server_id, pause = reply.server_id, _PROGRESS_SECONDS / 4
        running = self.casino.long_work.run(importing.IMPORT_OR_UNDO, server_id)
        while not (await asyncio.wait([running.task], timeout=pause))[0]:
            progress, pause = running.progress, _PROGRESS_SECONDS
            work = await importing.look(self.casino, server_id, import_id)
            if work and progress and progress.id == import_id:
                await reply.replace(progress_screen(reply.t, work, progress.rows_done))
        await running.finished()
        if work := await importing.look(self.casino, server_id, import_id):
            await reply.replace(outcome_screen(reply.t, work))
