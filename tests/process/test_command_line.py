"""Starting the bot, and the operator's commands."""

import sqlite3
from contextlib import closing, suppress

import psutil
import pytest

from bot.storage.sqlite import files
from tests.loopback.process import until
from tests.loopback.server import TOKEN


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


async def refusal(bot, *arguments, **environment):
    code, output = await bot.command(*arguments, **environment)
    assert code == 1
    assert "Traceback" not in output
    assert TOKEN not in output
    return output.splitlines()[-1]


async def test_it_starts_from_an_env_file_saved_on_windows(unstarted):
    bot = unstarted
    bot.environment = {}
    settings = f'DISCORD_TOKEN = "Bot {TOKEN}" \r\nDATABASE_PATH=my chips/é%1.db\r\nOTHER=1\r\n'
    (bot.folder / ".env").write_text(settings, encoding="utf-8-sig")
    await bot.start()
    await until(lambda: list(bot.folder.glob("my chips/backups/*-daily-*.db.gz")))
    assert f"Database: {bot.folder / 'my chips' / 'é%1.db'}" in bot.log
    assert "scope=bot+applications.commands&permissions=274877959168" in bot.log


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "No bot token"),
        ({"DISCORD_TOKEN": "wrong"}, "rejected the token"),
        ({"DISCORD_TOKEN": "two\nlines"}, "Copy it again"),
        ({"DOUBLE_TAP_MS": "soon"}, "DOUBLE_TAP_MS is not valid"),
        ({"DOUBLE_TAP_MS": "-1"}, "DOUBLE_TAP_MS is not valid"),
        ({"DATABASE_PATH": "/dev/null/blackjack.db"}, "Cannot write the database"),
    ],
)
async def test_a_bad_setting_gets_one_sentence(unstarted, environment, advice):
    assert advice in await refusal(unstarted, **environment)


async def test_an_activities_entry_point_is_explained(unstarted, discord):
    discord.fail("PUT .*/commands", 400, 50240)
    assert "Turn Activities off" in await refusal(unstarted)


@pytest.mark.parametrize("advice", ["newer version", "not a readable database", "other program"])
async def test_a_file_that_is_not_ours_to_use_is_left_untouched(unstarted, advice):
    path = unstarted.path
    path.parent.mkdir()
    if advice == "newer version":
        files.migrate(path)
        sql(path, "PRAGMA user_version = 999")
    elif advice == "other program":
        sql(path, "CREATE TABLE recipes (name)")
    else:
        path.write_text("my shopping list\n" * 100)
    before = path.read_bytes()
    assert advice in await refusal(unstarted)
    assert path.read_bytes() == before


async def test_beside_a_running_bot(ann, bot):
    assert "Another bot" in await refusal(bot)
    assert (await bot.command("backup", "copy.db"))[0] == 0
    assert (await bot.command("backup", "new/"))[0] == 0
    assert [file.stat().st_mode & 0o077 for file in (bot.path, *bot.folder.glob("new/*"))] == [0, 0]
    assert "already exists" in await refusal(bot, "backup", bot.path)
    assert "Another bot" in await refusal(bot, "restore", "copy.db")
    assert await bot.command("check") == (
        0,
        f"{bot.path} passed its check, and is sound. It has 1 account and 2 ledger rows.\n",
    )

    sql(bot.folder / "copy.db", "UPDATE accounts SET chips = chips + 1")
    code, output = await bot.command("check", DATABASE_PATH="copy.db")
    assert code == 1
    assert "Account 1 (user 1, server 1200000000000000000) has a balance of 901" in output


async def test_play_goes_on_after_a_restore(ann, bot):
    await bot.command("backup", "copy.db")
    for label in ("Stand", "Play again"):
        await ann.click(label)
    await bot.kill()
    code, output = await bot.command("restore", "copy.db")
    assert (code, "is kept as" in output) == (0, True)
    await bot.start()
    assert await ann.balance() == (900, 0)
    await ann.slash("blackjack", bet="100")
    await until(lambda: ann.table and "Round 4:" in ann.table["content"])


async def test_the_coachs_process_does_not_outlive_a_killed_bot(ann, bot):
    await ann.click("Hint")
    helpers = psutil.Process(bot.process.pid).children()
    assert helpers
    await bot.kill()  # returns once nothing holds the log's pipe open
    await until(lambda: not any(map(alive, helpers)))


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
