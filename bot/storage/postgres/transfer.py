"""This module copies a whole casino between a SQLite file and PostgreSQL, row for row."""

import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path

from bot.storage.postgres import schema
from bot.storage.postgres.connection import SCHEMA, Connection, as_stored
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import files

Progress = Callable[[int], object]
"""A progress callback is told how many more rows have been copied."""

_CHUNK_ROWS = 2_000
_WITH_IDS = f"""SELECT table_name FROM information_schema.columns
    WHERE table_schema = '{SCHEMA}' AND is_identity = 'YES'"""


def _columns(file: sqlite3.Connection) -> dict[str, str]:
    """Return the column names by table, with each table after those that it refers to.

    `meta` differs between the two databases, and is left out.
    """
    sql = """SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'meta'
        AND name NOT LIKE 'sqlite%' ORDER BY name != 'accounts', rowid"""
    return {
        table: ", ".join(row[1] for row in file.execute(f"PRAGMA table_info({table})"))
        for (table,) in file.execute(sql).fetchall()
    }


def count_rows(path: Path) -> int:
    with files.connect(path, "ro") as file:
        return sum(
            file.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in _columns(file)
        )


def next_round(db: Connection) -> int:
    return int(db.value("SELECT last_value + is_called::int FROM round_numbers"))


def load(db: Connection, source: Path, progress: Progress) -> None:
    """Replace the casino with the file's. Call it inside a transaction."""
    db.raw.execute(f"DROP SCHEMA IF EXISTS {SCHEMA} CASCADE")
    schema.migrate(db)
    db.raw.execute("ALTER TABLE ledger DISABLE TRIGGER ledger_moves_chips")
    with files.connect(source, "ro") as file:
        file.execute("BEGIN")
        for table, columns in _columns(file).items():
            rows = file.execute(f"SELECT {columns} FROM {table}")
            with db.raw.cursor().copy(f"COPY {table} ({columns}) FROM STDIN".encode()) as copy:
                while chunk := rows.fetchmany(_CHUNK_ROWS):
                    for row in chunk:
                        copy.write_row([as_stored(value) for value in row])
                    progress(len(chunk))
        *meta, following = file.execute(
            "SELECT identity, created_at, next_round FROM meta"
        ).fetchone()
    db.raw.execute("ALTER TABLE ledger ENABLE TRIGGER ledger_moves_chips")
    db.execute("UPDATE meta SET identity = ?, created_at = ?", meta)
    db.execute("SELECT setval('round_numbers', ?, false)", (following,))
    for (table,) in db.execute(_WITH_IDS).fetchall():
        db.execute(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}")
        db.raw.execute(f"ANALYZE {table}".encode())


def dump(db: Connection, target: Path, stop: threading.Event | None) -> None:
    """Write one snapshot to a new file, in the format that the database has."""
    files.create(target, schema.stored_format(db))
    with files.connect(target, "rw") as file, db.snapshot():
        file.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")
        sql = "SELECT sql FROM sqlite_schema WHERE name = 'ledger_moves_chips'"
        (trigger,) = file.execute(sql).fetchone()
        file.execute("DROP TRIGGER ledger_moves_chips")
        for table, columns in _columns(file).items():
            values = ", ".join("?" for _ in columns.split())
            insert = f"INSERT INTO {table} ({columns}) VALUES ({values})"
            with db.raw.cursor(name="dump") as rows:
                rows.execute(f"SELECT {columns} FROM {table}".encode())
                while chunk := rows.fetchmany(_CHUNK_ROWS):
                    if stop and stop.is_set():
                        raise DatabaseProblem("The backup was stopped.")
                    file.executemany(insert, chunk)
        meta = db.execute("SELECT identity, created_at FROM meta").fetchall()[0]
        file.execute(
            "UPDATE meta SET identity = ?, created_at = ?, next_round = ?", (*meta, next_round(db))
        )
        file.execute(trigger)
        file.execute("COMMIT")
