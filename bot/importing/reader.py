"""This module reads an upload in another thread or process, so that play is not held up."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from bot.importing.unpacking import is_zipped
from bot.model.admin.imports import Reading

_SMALL_BYTES = 20_000


async def read_upload(
    data: bytes, server_id: int, bot_id: int, divide_by: int, locale: str
) -> Reading:
    if len(data) <= _SMALL_BYTES and not is_zipped(data):
        return await asyncio.to_thread(_read, data, server_id, bot_id, divide_by, locale)
    # A busy thread would keep the interpreter's lock from every table.
    process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    try:
        return await asyncio.get_running_loop().run_in_executor(
            process, _read, data, server_id, bot_id, divide_by, locale
        )
    finally:
        process.shutdown(wait=False, cancel_futures=True)


def _read(data: bytes, server_id: int, bot_id: int, divide_by: int, locale: str) -> Reading:
    from bot.importing.reading import read_file  # most bots never need its libraries in memory

    return read_file(data, server_id, bot_id, divide_by, locale)
