"""This module creates and migrates the schema. Its format numbers are the same as SQLite's."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import resources

from bot.storage.postgres.connection import SCHEMA, Connection
from bot.storage.problems import DatabaseProblem

_MIGRATING = 0x424A0000 - 2


def migrations() -> dict[int, str]:
    folder = resources.files(__package__) / "migrations"
    scripts = {int(file.name[:4]): file for file in folder.iterdir() if file.name.endswith(".sql")}
    return {number: scripts[number].read_text(encoding="utf-8") for number in sorted(scripts)}


def stored_format(db: Connection) -> int:
    """Return the database's format number, or 0 if there is no casino."""
    # Not to_regclass, whose cache misses what another process made while this one waited.
    if not db.value(
        f"SELECT 1 FROM pg_tables WHERE (schemaname, tablename) = ('{SCHEMA}', 'meta')"
    ):
        return 0
    if (stored := int(db.value("SELECT format FROM meta"))) > max(migrations()):
        raise DatabaseProblem("The database was written by a newer version: upgrade the bot.")
    return stored


def is_outdated(db: Connection) -> bool:
    return 0 < stored_format(db) < max(migrations())


@contextmanager
def sole_migration(db: Connection) -> Iterator[None]:
    """Keep other processes from migrating. After a failure, close the connection to let them."""
    db.execute(f"SELECT pg_advisory_lock({_MIGRATING}, 0)")
    yield
    db.execute(f"SELECT pg_advisory_unlock({_MIGRATING}, 0)")


def migrate(db: Connection) -> None:
    with db.raw.transaction():
        db.execute(f"SELECT pg_advisory_xact_lock({_MIGRATING}, 0)")
        stored = stored_format(db)
        if not db.value(f"SELECT 1 FROM pg_namespace WHERE nspname = '{SCHEMA}'"):
            db.raw.execute(f"CREATE SCHEMA {SCHEMA}")
        for number, script in migrations().items():
            if number > stored:
                db.raw.execute(
                    f"{script}; UPDATE meta SET format = {number}".encode(), prepare=False
                )
