"""This module defines the interface that queries run on, and helpers for writing them.

Write what both databases accept: `?` for values, flags as 0 and 1, and CASE for a choice.
"""

from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import Any, Protocol

from bot.model.shard_set import ShardSet

# Marks a cheap query that is worth guessing the answer to, where the database is far away.
EVERY_CLICK = "/* at every click */"


def owned(shards: ShardSet, server_id: str = "server_id") -> str:
    """Return a SQL condition that keeps a query to one process's servers."""
    if shards.is_everything:
        return "TRUE"
    return f"({server_id} >> 22) % {shards.count} IN ({', '.join(map(str, shards.ids))})"


class Rows(Protocol):
    def fetchone(self) -> Any: ...

    def fetchall(self) -> list[Any]: ...

    def __iter__(self) -> Iterator[Any]: ...


class Sql(Protocol):
    def execute(self, sql: str, values: Sequence[Any] = ..., /) -> Rows: ...

    def executemany(self, sql: str, values: Iterable[Sequence[Any]], /) -> object: ...


def marks(values: Sized) -> str:
    return ",".join("?" * len(values))


def insert_all(db: Sql, into: str, rows: Sequence[Sequence[Any]]) -> None:
    """Insert the rows in one statement, which on PostgreSQL is many times faster than one each."""
    if rows:
        each = ",".join([f"({marks(rows[0])})"] * len(rows))
        db.execute(f"INSERT INTO {into} VALUES {each}", [value for row in rows for value in row])
