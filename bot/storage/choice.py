"""This module chooses between SQLite and PostgreSQL."""

import logging
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from bot.storage.backend import Backend
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import loss
from bot.storage.sqlite.backend import SqliteBackend

if TYPE_CHECKING:
    from bot.storage.postgres.backend import PostgresBackend

log = logging.getLogger(__name__)

_SCHEMES = ("postgres://", "postgresql://")


def choose_backend(path: Path, url: str) -> Backend:
    """Choose PostgreSQL if `url` names it and the SQLite file is blank, and else SQLite.

    Hosts set DATABASE_URL unasked, so it never takes the place of a casino that exists.
    """
    if not url:
        return SqliteBackend(path)
    if not url.startswith(_SCHEMES):
        log.warning("DATABASE_URL does not start with postgresql://, so it is not used.")
    elif loss.is_blank(path):
        return postgres_backend(path, url)
    else:
        log.warning(
            "DATABASE_URL is set, but the casino in %s is kept. To move it to PostgreSQL, stop "
            "the bot and run `blackjack-bot move`.",
            path,
        )
    return SqliteBackend(path)


def postgres_backend(path: Path, url: str) -> "PostgresBackend":
    if not url.startswith(_SCHEMES):
        raise DatabaseProblem(
            "Set DATABASE_URL to the database: postgresql://user:password@host/name."
        )
    if find_spec("psycopg") is None:
        raise DatabaseProblem(
            'DATABASE_URL needs the extra "postgres": run pip install ".[postgres]" in a clone.'
        )
    from bot.storage.postgres.backend import PostgresBackend

    return PostgresBackend(path, url)
