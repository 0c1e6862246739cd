"""The one way for a test to reach the database in use, SQLite or PostgreSQL."""

import sqlite3
from contextlib import contextmanager

import psycopg
import pytest

from bot.storage.postgres import schema
from bot.storage.sqlite import files
from bot.storage.sqlite.backend import SqliteBackend
from bot.storage.store import Store
from tests.postgres import SERVER_URL

sqlite_only = pytest.mark.skipif(bool(SERVER_URL), reason="is about the SQLite file")

INTEGRITY_ERRORS = (sqlite3.IntegrityError, psycopg.IntegrityError)


def create(backend):
    if isinstance(backend, SqliteBackend):
        files.migrate(backend.path)
    else:
        with connect(backend) as db:
            schema.migrate(db)


@contextmanager
def connect(backend):
    """Takes the bot's SQL, and commits each statement without waiting for the disk."""
    if isinstance(backend, SqliteBackend):
        with files.connect(backend.path, "rw") as db:
            db.executescript("PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON;")
            yield db
    else:
        with backend.connected() as db:
            db.execute("SET synchronous_commit = off")
            yield db


def query(backend, sql, *values):
    with connect(backend) as db:
        cursor = db.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


def store_on(db):
    return Store(db) if isinstance(db, sqlite3.Connection) else Store(db, take_round=db.take_round)
