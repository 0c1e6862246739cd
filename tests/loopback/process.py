"""A real bot process, connected to the loopback Discord."""

import asyncio
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.loopback.server import TOKEN

ROOT = Path(__file__).parents[2]
_NOT_INHERITED = ("DISCORD_TOKEN", "DATABASE_", "SHARD_")


async def until(condition, seconds=30):
    """Wait for something to come true. The limit only ends a test that would hang."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        await asyncio.sleep(0.01)
    return result


class BotProcess:
    def __init__(self, discord, folder, target="bot.cli:main", database_url=""):
        self.discord, self.folder, self.target = discord, Path(folder), target
        self.path = self.folder / "data" / "blackjack.db"
        self.environment = {"DISCORD_TOKEN": TOKEN, "DOUBLE_TAP_MS": "0", "ACTIONS_PER_MINUTE": "0"}
        if database_url:
            self.environment["DATABASE_URL"] = database_url
        self.process = self._reader = None
        self.log = ""

    async def launch(self, *arguments):
        inherited = {
            k: v for k, v in os.environ.items() if not k.upper().startswith(_NOT_INHERITED)
        }
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launch", str(self.discord.port)),
            *(self.target, *map(str, arguments)),
            cwd=self.folder,
            env=inherited | {"PYTHONPATH": str(ROOT)} | self.environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read_log(self.process))

    async def start(self):
        gateway = self.discord.gateway
        await until(lambda: not gateway.connections)
        await self.launch()
        await until(lambda: len(gateway.connections) == gateway.shards or self._reader.done())
        assert not self._reader.done(), self.log
        return self

    async def exited(self):
        await asyncio.wait_for(asyncio.shield(self._reader), 60)  # a kill waits for it again
        return await self.process.wait()

    async def kill(self):
        if self.process is not None:
            with suppress(ProcessLookupError):
                self.process.kill()
            await self.exited()

    async def command(self, *arguments, **environment):
        """Run `blackjack-bot` beside this process, to its end: (exit code, output)."""
        other = BotProcess(self.discord, self.folder)
        other.environment |= self.environment | environment
        await other.launch(*arguments)
        try:
            return await other.exited(), other.log
        finally:
            await other.kill()

    async def _read_log(self, process):
        while chunk := await process.stdout.read(2**16):
            self.log += chunk.decode(errors="replace")
