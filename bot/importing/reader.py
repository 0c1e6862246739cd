"""This module reads an upload in another thread or process, so that play is not held up."""

import asyncio
from contextlib import closing

from bot.importing.reading import read_file
from bot.importing.records import Options
from bot.importing.unpacking import is_zipped
from bot.model.admin.imports import Reading
from bot.model.refusal import Refusal
from bot.processes import ProcessEnded, WorkerProcess

_SMALL_BYTES = 20_000


class UploadReader:
    """The reader takes large files in turn, so that their memory does not add up."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def read(self, data: bytes, options: Options) -> Reading:
        if len(data) <= _SMALL_BYTES and not is_zipped(data):
            return await asyncio.to_thread(read_file, data, options)
        # A busy thread would keep the interpreter's lock from every table.
        async with self._turn:
            try:
                with closing(WorkerProcess()) as process:
                    return await process.run(read_file, data, options)
            except (ProcessEnded, MemoryError):
                raise Refusal(
                    "The bot couldn't finish reading that file, so nothing was imported. It may be "
                    "short of memory. Split the file, and import each part."
                ) from None
