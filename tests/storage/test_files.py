import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.model.calendar import DAY
from bot.storage import backups
from bot.storage.audit import audit
from bot.storage.database import open_database
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files
from bot.storage.sqlite.backend import SqliteBackend
from tests.database import create, sqlite_only

NOBODY = 65534


@sqlite_only
@pytest.mark.parametrize("sign", [".db.restoring", "-replaced-1.db", "-format-1.db", ".db-wal"])
async def test_any_sign_of_an_earlier_database_stops_a_new_one(path, sign):
    path.with_name(path.stem + sign).write_bytes(b"data")
    with pytest.raises(DatabaseProblem, match="start afresh"):
        async with open_database(path):
            pass
    assert not path.exists()


@sqlite_only
async def test_a_first_creation_that_was_killed_is_done_again(path):
    with closing(sqlite3.connect(other := path.with_name("other"), isolation_level=None)) as db:
        db.executescript("PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 0;")
        shutil.copy(f"{other}-journal", f"{path}-journal")
        db.execute("COMMIT")
    shutil.copy(other, path)
    path.with_name(path.name + ".creating").write_bytes(b"half")
    async with open_database(path):
        assert audit(path).problems == []


@sqlite_only
def test_a_failed_creation_leaves_no_database(path, monkeypatch):
    monkeypatch.setattr(files, "migrations", lambda: ["nonsense;"])
    with pytest.raises(DatabaseProblem):
        files.migrate(path)
    assert not path.exists()


@sqlite_only
def test_restoring_the_staged_file_does_not_delete_it(path):
    files.migrate(staged := path.with_name(path.name + ".restoring"))
    with pytest.raises(DatabaseProblem):
        backups.restore(SqliteBackend(path), staged, 0, lambda store: None)
    assert staged.exists()


@sqlite_only
@pytest.mark.skipif(os.name != "posix", reason="needs folder permissions")
@pytest.mark.subprocess
def test_a_read_only_folder_is_not_called_damage():
    script = f"""
import os, sys
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files
scripts = files.migrations()
files.migrations = lambda: scripts
if os.getuid() == 0:
    os.setuid({NOBODY})
try:
    files.require_database(files.Path(sys.argv[1]))
except DatabaseProblem as problem:
    print(problem)"""
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder, "blackjack.db"))
        path.chmod(0o444)
        path.parent.chmod(0o555)
        output = subprocess.check_output([sys.executable, "-c", script, path], text=True)
    assert "write to its folder" in output
    assert "backup" not in output


def test_backups_from_the_future_make_way_for_new_ones(backend, path):
    create(backend)
    days = [*range(365, 372), *range(7)]
    made = [backups.back_up_daily(backend, day * DAY, threading.Event()) for day in days]
    assert sorted(path.parent.glob("backups/*")) == made[7:]


def test_keeping_no_backups_makes_none_and_deletes_none(backend):
    create(backend)
    old = backups.back_up_daily(backend, 0, threading.Event())
    assert backups.back_up_daily(backend, DAY, threading.Event(), 0) is None
    assert list(old.parent.iterdir()) == [old]
