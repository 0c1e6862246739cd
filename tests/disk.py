import sqlite3
from contextlib import asynccontextmanager, closing

from bot.storage.postgres.connection import SCHEMA, Connection
from bot.storage.sqlite.runner import SqliteRunner


def failing_commits(database):
    """The database does all of a transaction's work, and then refuses to commit it."""
    writer = database.writer
    return _on_sqlite(writer) if isinstance(writer, SqliteRunner) else _on_postgres(writer)


def _deny_commit(action, what, *_):
    denied = action == sqlite3.SQLITE_TRANSACTION and what == "COMMIT"
    return sqlite3.SQLITE_DENY if denied else sqlite3.SQLITE_OK


@asynccontextmanager
async def _on_sqlite(writer):
    await writer._connection.set_authorizer(_deny_commit)
    try:
        yield
    finally:
        await writer._connection.set_authorizer(None)


@asynccontextmanager
async def _on_postgres(writer):
    """A deferred trigger runs at COMMIT. It spares the heartbeat, which writes nothing."""
    with closing(Connection(writer._url)) as db:
        db.execute(
            """CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN RAISE disk_full; END $$"""
        )
        sql = f"SELECT tablename FROM pg_tables WHERE schemaname = '{SCHEMA}'"
        tables = [table for (table,) in db.execute(sql)]
        for table in tables:
            db.execute(
                f"""CREATE CONSTRAINT TRIGGER refuse AFTER INSERT OR UPDATE OR DELETE ON {table}
                INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION refuse()"""
            )
        try:
            yield
        finally:
            for table in tables:
                db.execute(f"DROP TRIGGER refuse ON {table}")
