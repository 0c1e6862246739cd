"""This module takes an uploaded file from Discord as far as its preview."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

import discord

from bot.casino.admin import import_preview
from bot.casino.casino import Casino
from bot.importing.reader import UploadReader
from bot.importing.records import Options
from bot.model.admin.imports import Mode, Reading
from bot.model.refusal import Refusal
from bot.ui.interactions.failures import DELIVERY_ERRORS
from bot.ui.interactions.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens.admin.import_preview import preview_screen
from bot.ui.screens.admin.import_progress import reading_screen

log = logging.getLogger(__name__)

_MEMBERS_A_REQUEST = 100
_NAMES_SECONDS = 10


class Upload:
    """An upload makes one file's preview, and can say how far it has come."""

    def __init__(self, reply: Reply, file: discord.Attachment, mode: Mode, divide_by: int) -> None:
        self._reply, self._file, self._mode, self._divide_by = reply, file, mode, divide_by
        self._rows_done = self._rows = 0

    def progress(self) -> Screen:
        return reading_screen(self._reply.t, self._rows_done, self._rows)

    async def preview(self, casino: Casino, reader: UploadReader) -> Screen:
        reply, interaction = self._reply, self._reply.interaction
        reading = await self._read(reader)
        self._rows = len(reading.user_ids)
        names = await self._member_names(reading.nameless)
        preview = await import_preview.prepare(
            casino, reply.server_id, interaction.id, reading, self._mode, names, self._note
        )
        return await asyncio.to_thread(
            preview_screen, reply.t, preview, self._divide_by, interaction.filesize_limit
        )

    def _note(self, rows_done: int) -> None:
        self._rows_done = rows_done

    async def _read(self, reader: UploadReader) -> Reading:
        try:
            data = await self._file.read()
        except DELIVERY_ERRORS:
            raise Refusal(
                "The bot couldn't download that file from Discord. Upload it again with `/casino "
                "import`."
            ) from None
        reply, interaction = self._reply, self._reply.interaction
        bot, locale = interaction.client.user, interaction.locale.value
        in_english = partial(reply.voice.spellings.in_english, currency=reply.settings.currency)
        options = Options(
            reply.server_id,
            bot.id if bot else 0,
            self._divide_by,
            locale,
            in_english,
            interaction.id,
        )
        return await reader.read(data, options)

    async def _member_names(self, user_ids: Sequence[int]) -> dict[int, str]:
        """Return the names of those who are members, as far as Discord gives them in time."""
        names: dict[int, str] = {}
        if (server := self._reply.interaction.guild) is None:
            return names
        try:
            async with asyncio.timeout(_NAMES_SECONDS):
                for start in range(0, len(user_ids), _MEMBERS_A_REQUEST):
                    some = list(user_ids[start : start + _MEMBERS_A_REQUEST])
                    members = await server.query_members(
                        user_ids=some, limit=len(some), cache=False
                    )
                    names |= {member.id: self._reply.person_of(member).name for member in members}
        except (*DELIVERY_ERRORS, discord.ConnectionClosed) as error:
            log.warning("Could not get members' names for an import: %s", type(error).__name__)
        return names
