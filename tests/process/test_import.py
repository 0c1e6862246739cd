"""The process that reads a large upload ends with the bot."""

from contextlib import suppress

import psutil
import pytest

from tests.loopback.process import until
from tests.loopback.seat import Seat
from tests.loopback.upload import uploading
from tests.process.test_command_line import alive

SLOW = b"id,amount\n" + b"310000000000004567,1k\n" * 900_000


def reader_of(bot):
    """The helper process, once it is well into the file."""
    helpers = psutil.Process(bot.process.pid).children()
    return next((helper for helper in helpers if helper.cpu_times().user > 2), None)


@pytest.fixture
async def reading(bot, discord):
    async with uploading(Seat(discord, channel=10, user=1), SLOW) as upload:
        reader = await until(lambda: reader_of(bot))
        yield upload, reader
    with suppress(psutil.NoSuchProcess):
        reader.kill()


async def test_the_reader_does_not_outlive_a_killed_bot(bot, reading):
    _, reader = reading
    bot.process.kill()
    await until(lambda: not alive(reader))


async def test_a_stop_does_not_wait_for_the_reader(bot, reading):
    _, reader = reading
    reader.suspend()  # so that it would never finish
    bot.process.terminate()
    await until(lambda: not alive(reader))
    assert await bot.exited() == 0


async def test_the_admin_sees_progress_and_is_told_if_the_reader_dies(bot, reading):
    upload, reader = reading
    await until(lambda: "Reading the file" in str(upload.private))
    reader.kill()
    await until(lambda: "couldn't finish reading" in str(upload.private))
