"""This module stores the progress of work that takes many transactions."""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, Protocol, TypeVar

from pydantic import TypeAdapter

from bot.model.shard_set import ShardSet
from bot.storage.sql import Sql, owned


class Progress(Protocol):
    """Progress says how far long work has come. Its key and fields are a stored format."""

    key: ClassVar[str]


T = TypeVar("T", bound=Progress)


_format: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class LongWorkStore:
    """A server has at most one piece of long work of each kind."""

    def __init__(self, db: Sql, shards: ShardSet) -> None:
        self._db, self._owned = db, owned(shards)

    def get(self, server_id: int, kind: type[T]) -> T | None:
        sql = "SELECT state FROM long_work WHERE server_id = ? AND kind = ?"
        row = self._db.execute(sql, (server_id, kind.key)).fetchone()
        return _format(kind).validate_json(row[0]) if row else None

    def servers_with(self, kind: type[Progress]) -> list[int]:
        sql = f"SELECT server_id FROM long_work WHERE kind = ? AND {self._owned}"
        return [row[0] for row in self._db.execute(sql, (kind.key,))]

    def save(self, server_id: int, work: Progress) -> None:
        self._db.execute(
            """INSERT INTO long_work VALUES (?, ?, ?)
            ON CONFLICT (server_id, kind) DO UPDATE SET state = excluded.state""",
            (server_id, work.key, _format(type(work)).dump_json(work).decode()),
        )

    def drop(self, server_id: int, kind: type[Progress]) -> None:
        sql = "DELETE FROM long_work WHERE server_id = ? AND kind = ?"
        self._db.execute(sql, (server_id, kind.key))
