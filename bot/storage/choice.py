"""This module chooses between SQLite and PostgreSQL."""

import logging
import re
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

_OTHER_DATABASE = re.compile(
    r"(jdbc:)?(sqlite|file|libsql|mysql|mariadb|mssql|sqlserver|mongodb|redis)[\w+]*:",
    re.IGNORECASE,
)


def choose_backend(path: Path, url: str) -> Backend:
    """Choose PostgreSQL if there is a `url` and the SQLite file is blank, and else SQLite.

    Hosts set DATABASE_URL unasked, so it never takes the place of a casino that exists. With no
    casino, it is used or refused, unless it is plainly for another kind of database.
    """
    if not url:
        return SqliteBackend(path)
    if _OTHER_DATABASE.match(url):
        log.warning(
            "DATABASE_URL is not a PostgreSQL address, so it is not used. The bot keeps its "
            "data in %s. If this host wipes its files, set DATABASE_URL to a PostgreSQL "
            "database.",
            path,
        )
    elif loss.is_blank(path):
        return postgres_backend(path, url)
    else:
        log.warning(
            "DATABASE_URL is set, but the bot is still using its existing data in %s. To "
            "move the data to PostgreSQL, stop the bot and run `blackjack-bot move`.",
            path,
        )
    return SqliteBackend(path)


def postgres_backend(path: Path, url: str) -> "PostgresBackend":
    if not url:
        raise DatabaseProblem(
            "Set DATABASE_URL to the database: postgresql://user:password@host/name."
        )
    if find_spec("psycopg") is None:
        raise DatabaseProblem(
            'DATABASE_URL is for PostgreSQL, which needs the extra "postgres" packages. Run '
            'pip install ".[postgres]" in the bot\'s source folder, or remove DATABASE_URL to '
            "keep the data in a SQLite file."
        )
    from bot.storage.postgres.backend import PostgresBackend

    return PostgresBackend(path, url)
