"""This module runs heavy work in a process of its own, which never outlives the bot."""

import asyncio
import gzip
import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

T = TypeVar("T")


class ProcessEnded(Exception):
    """The process ended before it answered."""


class WorkerProcess:
    """A worker process does one piece of work at a time, until it is closed or the bot ends.

    A process pool would not do, as before Python 3.14 it cannot end work that has begun.
    """

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self._process.start()

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Return `work(*arguments)` from the process. After a cancellation, only close it."""
        result, error = await asyncio.to_thread(self._ask, work, arguments)
        if error:
            raise error
        return cast(T, result)

    def close(self) -> None:
        self._process.kill()

    def _ask(self, *request: object) -> Any:
        try:
            _send(self._pipe, request)
            return _receive(self._pipe)
        except (EOFError, OSError):
            raise ProcessEnded from None


def _send(pipe: Connection, message: object) -> None:
    """Send a message compressed, or both processes would hold a whole second copy of an import."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1) as stream:
        pickle.dump(message, stream)
    pipe.send_bytes(packed.getvalue())


def _receive(pipe: Connection) -> Any:
    with gzip.GzipFile(fileobj=io.BytesIO(pipe.recv_bytes())) as stream:
        return pickle.load(stream)


def _serve(pipe: Connection) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # leave the other cores to the tables
    if sys.platform != "win32":
        os.nice(3)  # behind the tables, but not starved on a busy machine
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            _send(pipe, _attempt(*_receive(pipe)))


def _attempt(work: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, object]:
    try:
        return work(*arguments), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not pass between processes
        return None, error.with_traceback(None)


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
