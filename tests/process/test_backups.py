"""Compressed backups, and the age of the newest."""

import gzip
import os
import time

from bot.model.calendar import HOUR
from tests.loopback.process import until
from tests.process.test_command_line import refusal
from tests.process.test_health import until_shown


async def test_a_compressed_backup_is_checked_and_restored(ann, bot):
    for name in ("plain.db", "packed.db.gz", "folder/"):
        assert (await bot.command("backup", name))[0] == 0
    await bot.kill()
    plain, packed = bot.folder / "plain.db", bot.folder / "packed.db.gz"
    assert gzip.decompress(packed.read_bytes())[:16] == plain.read_bytes()[:16]
    assert [file.suffixes for file in bot.folder.glob("folder/*")] == [[".db", ".gz"]]
    assert "It has 1 account " in (await bot.command("check", plain))[1]
    assert "It has 1 account " in (await bot.command("check", DATABASE_PATH=str(packed)))[1]

    (bot.folder / "cut.gz").write_bytes(packed.read_bytes()[:-100])
    assert "cut.gz is damaged" in await refusal(bot, "restore", "cut.gz")
    (bot.folder / "list.gz").write_bytes(gzip.compress(b"my shopping list\n" * 100))
    assert "list.gz is not a readable database" in await refusal(bot, "restore", "list.gz")
    assert (await bot.command("restore", packed.rename(bot.folder / "renamed")))[0] == 0
    assert not list(bot.folder.glob(".*"))
    await bot.start()
    assert await ann.balance() == (900, 0)


async def test_the_newest_backup_is_aged_and_offered(unstarted, unused_tcp_port):
    unstarted.environment["HEALTH_PORT"] = str(unused_tcp_port)
    bot = await unstarted.start()
    await until(lambda: "Daily backup" in bot.log)
    (backup,) = bot.folder.glob("data/backups/*.db.gz")
    os.utime(backup, (made := time.time() - 5 * HOUR, made))
    await until_shown(unused_tcp_port, "/metrics", "blackjack_backup_age_seconds 18")
    assert "5 hours old" in (await bot.command("doctor", BACKUPS_KEPT="0"))[1]
    await bot.kill()
    bot.path.unlink()
    assert f"restore {backup}" in await refusal(bot)
