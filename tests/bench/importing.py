"""The memory of the bot and its helper processes together, while a file is imported."""

import asyncio
import re
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil

from bot.model.admin.imports import MAX_FILE_MEGABYTES
from tests.bench.load import BOT, running
from tests.bench.report import report
from tests.loopback.process import until
from tests.loopback.seat import Seat, buttons
from tests.loopback.server import SERVER
from tests.loopback.upload import uploading

TARGET_MEGABYTES = 300
FIRST = 310000000000004567


def largest(head, row, tail=""):
    """As many rows as the largest allowed file holds, with their ids out of order."""
    data, room = bytearray(head.encode()), MAX_FILE_MEGABYTES * 2**20 - 200
    numbers = count()
    while len(data) < room:
        data += row.replace("ID", str(FIRST + next(numbers) * 7_919 % 2_000_003 * 1_000)).encode()
    return bytes(data) + tail.encode()


def wide(commas, lines):
    return f"id,amount{',' * commas}\n{FIRST},5\n".encode() + b"x\n" * lines


FILES = {
    "wide, 19 KB": lambda: wide(9_000, 5_000),
    "wide, 436 KB": lambda: wide(200_000, 118_000),
    "long, 20 MB of skipped rows": lambda: wide(0, 10 * 2**20 - 100),
    "largest CSV, with names": lambda: largest("id,name,amount\n", "ID,Zoë 🎲,1234\n"),
    "largest CSV, most people": lambda: largest("id,amount\n", "ID,5\n"),
    "largest UnbelievaBoat JSON": lambda: largest(
        "[", '{"rank":"1","user_id":"ID","cash":1200,"bank":34,"total":1234},', "{}]"
    ),
    "largest Red JSON": lambda: largest(
        f'{{"384734293238749": {{"MEMBER": {{"{SERVER}": {{',
        '"ID": {"name": "Zoe", "balance": 1234, "created_at": 1600000000}, ',
        '"1": {}}}}}',
    ),
}


async def importing(files=FILES):
    for name in files:
        async with running(BOT) as bot:
            peaks, started = [], time.perf_counter()
            watching = asyncio.create_task(_watch(psutil.Process(bot.process.pid), peaks))
            await _import(Seat(bot.discord, channel=10, user=1), FILES[name]())
            watching.cancel()
            detail = " + ".join(f"{peak:.0f}" for peak in peaks)
            detail += f"; {time.perf_counter() - started:.0f} s"
            report(f"Memory, import: {name}", sum(peaks), TARGET_MEGABYTES, " MB", detail)


async def _import(admin, data):
    def offering(label):
        messages = admin.discord.channels[admin.channel].values()
        return next((m for m in messages if m["components"] and label in buttons(m)), None)

    async with uploading(admin, data):
        preview = await until(lambda: offering("Import"), seconds=600)
    await admin.click("Import", preview)
    await until(lambda: offering("Undo"), seconds=600)


async def _watch(bot, peaks):
    """Cap each process's data at the target, and keep the peaks of the worst interval. Linux only.

    The kernel tracks each peak of resident memory, so none can fall between two looks.
    """
    cap = TARGET_MEGABYTES * 10**6
    while True:
        latest = []
        for process in (bot, *bot.children()):
            with suppress(psutil.NoSuchProcess, OSError):
                process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
                status = Path(f"/proc/{process.pid}/status").read_text()
                Path(f"/proc/{process.pid}/clear_refs").write_text("5")  # starts a new peak
                if peak := re.search(r"VmHWM:\s*(\d+)", status):
                    latest.append(int(peak[1]) * 1024 / 10**6)
        peaks[:] = max(peaks, latest, key=sum)
        await asyncio.sleep(0.05)
