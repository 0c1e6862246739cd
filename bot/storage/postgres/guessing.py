"""Guessing lets jobs run without waiting for the network, on rows checked before the commit."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cachetools import FIFOCache

from bot.storage.job_runner import END_OF_JOB
from bot.storage.sql import EVERY_CLICK, Rows, Sql

Query = tuple[str, tuple[Any, ...]]
Memory = FIFOCache[Query, list[Any]]

REMEMBERED_QUERIES = 10_000


class _Remembered:
    def __init__(self, rows: list[Any]) -> None:
        self._rows = iter(rows)

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchall(self) -> list[Any]:
        return list(self._rows)

    def __iter__(self) -> Iterator[Any]:
        return self._rows


class Guessing:
    """This wrapper answers one pipelined transaction's marked queries from remembered rows.

    What a job read is read again as it ends, to be remembered for the next transaction.
    """

    def __init__(self, db: Sql, memory: Memory, *, guesses: bool) -> None:
        self._db, self._memory, self._guesses = db, memory, guesses
        self._read: list[Query] = []
        self._unchecked: list[tuple[Rows, list[Any]]] = []
        self._afterwards: dict[Query, Rows] = {}

    def execute(self, sql: str, values: Sequence[Any] = (), /) -> Rows:
        real = self._db.execute(sql, values)
        if sql == END_OF_JOB:
            self._afterwards |= {query: self._db.execute(*query) for query in self._read}
            self._read.clear()
        elif sql.startswith(EVERY_CLICK) and (query := (sql, tuple(values))) not in self._read:
            self._read.append(query)
            if (guess := self._memory.pop(query, None)) is not None and self._guesses:
                self._unchecked.append((real, guess))
                return _Remembered(guess)
        return real

    def executemany(self, sql: str, values: Iterable[Sequence[Any]], /) -> None:
        self._db.executemany(sql, values)

    def was_right(self) -> bool:
        return all(real.fetchall() == guess for real, guess in self._unchecked)

    def remember(self) -> None:
        self._memory.update({query: rows.fetchall() for query, rows in self._afterwards.items()})
