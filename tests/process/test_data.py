"""Data is never replaced silently."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.storage.sqlite import files
from tests.loopback.process import until


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("loss", ["missing", "no bytes", "no schema"])
async def test_a_lost_database_is_refused_until_it_is_restored(unstarted, loss):
    path, backups = unstarted.path, unstarted.path.parent / "backups"
    backups.mkdir(parents=True)
    files.migrate(older := backups / "blackjack-daily-2020-01-01.db")
    newest = shutil.copy(older, backups / "blackjack-daily-2020-01-02.db")
    os.utime(older, (1, 1))
    if loss == "no bytes":
        path.touch()
        path.with_name("blackjack.db-wal").write_bytes(b"the last commits")
    elif loss == "no schema":
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA journal_mode = WAL")
    before = contents(path.parent)
    # A start that is not refused ends at the token, rather than running for ever.
    code, output = await unstarted.command(DISCORD_TOKEN="wrong")
    assert code == 1
    assert f"blackjack-bot restore {newest}" in output
    assert "start afresh" in output
    assert contents(path.parent) == before
    assert (await unstarted.command("restore", newest))[0] == 0
    if loss == "no bytes":
        assert b"the last commits" in contents(path.parent).values()


async def test_a_first_start_says_so_and_backups_kept_counts(unstarted):
    unstarted.environment["BACKUPS_KEPT"] = "1"
    bot = await unstarted.start()
    await until(lambda: "Daily backup" in bot.log)
    assert "is new" in bot.log
    await bot.kill()
    (made,) = bot.path.parent.glob("backups/*")
    made.rename(made.with_name("blackjack-daily-2020-01-01.db"))
    bot.log = ""
    await bot.start()
    await until(lambda: "Daily backup" in bot.log)
    assert "is new" not in bot.log
    assert len(list(made.parent.iterdir())) == 1
