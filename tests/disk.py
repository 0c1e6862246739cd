import sqlite3
from contextlib import asynccontextmanager


def _deny_commit(action, what, *_):
    denied = action == sqlite3.SQLITE_TRANSACTION and what == "COMMIT"
    return sqlite3.SQLITE_DENY if denied else sqlite3.SQLITE_OK


@asynccontextmanager
async def failing_commits(database):
    """SQLite does all of a transaction's work, and then refuses to commit it."""
    await database.writer._connection.set_authorizer(_deny_commit)
    try:
        yield
    finally:
        await database.writer._connection.set_authorizer(None)
