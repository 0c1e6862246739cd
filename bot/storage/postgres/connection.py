"""This module adapts a PostgreSQL connection to the queries that both databases share."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import Any

import psycopg
from psycopg.adapt import Loader
from psycopg.types.numeric import Int8BinaryDumper

from bot.storage.postgres.address import describe, read
from bot.storage.postgres.pooler import shares_sessions
from bot.storage.problems import DatabaseAway, DatabaseProblem

SCHEMA = "blackjack"
_OLDEST_SERVER = 14_00_00
_DEFAULTS = {"connect_timeout": "3", "application_name": "blackjack-bot"}


class _Whole(Loader):
    """This loader reads decimals as `int`, because PostgreSQL sums integers into decimals."""

    def load(self, data: Any) -> int:
        return int(bytes(data))


@lru_cache(maxsize=512)
def _numbered(sql: str) -> bytes:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()


def as_stored(value: object) -> object:
    if isinstance(value, str):
        return value.replace("\0", "")  # which PostgreSQL's text cannot hold
    return int(value) if isinstance(value, bool) else value


class Connection:
    def __init__(self, url: str) -> None:
        _refuse_transaction_pooler(url)
        self.raw = _connect(url)
        if self.raw.info.server_version < _OLDEST_SERVER:
            self.raw.close()
            raise DatabaseProblem(f"{describe(url)} is too old: use PostgreSQL 14 or later.")
        # They end with the connection, as a crash of the server can take back unstored ones.
        self._spare_rounds = deque[int]()
        self.raw.prepare_threshold = 1
        self.raw.adapters.register_dumper(int, Int8BinaryDumper)  # one plan, whatever the size
        self.raw.adapters.register_loader("numeric", _Whole)
        # Plans are kept, and one made while a table was small would go on scanning it.
        self.raw.execute(
            f"""SET search_path = {SCHEMA}; SET client_encoding = 'UTF8'; SET jit = off;
            SET enable_seqscan = off;
            SELECT set_config('synchronous_commit', 'on', false)
            WHERE current_setting('synchronous_commit') = 'off'"""
        )

    def execute(self, sql: str, values: Sequence[Any] = (), /) -> psycopg.Cursor[Any]:
        return self.raw.execute(_numbered(sql), [as_stored(value) for value in values])

    def executemany(self, sql: str, values: Iterable[Sequence[Any]], /) -> None:
        for each in values:
            self.execute(sql, each)

    def value(self, sql: str, *values: object) -> Any:
        row = self.execute(sql, values).fetchone()
        return row[0] if row else None

    def take_round(self, expected: int = 1) -> int:
        """Return an unused round number. When none is spare, fetch `expected` in one trip."""
        if not self._spare_rounds:
            sql = "SELECT nextval('round_numbers') FROM generate_series(1, ?)"
            self._spare_rounds.extend(number for (number,) in self.execute(sql, (expected,)))
        return self._spare_rounds.popleft()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Open a transaction that reads all of the casino as it was at one moment."""
        with self.raw.transaction():
            self.raw.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            self.raw.execute("SET LOCAL enable_seqscan = on")
            yield

    def close(self) -> None:
        self.raw.close()


def _connect(url: str) -> psycopg.Connection[Any]:
    options: dict[str, Any] = _DEFAULTS | read(url)
    try:
        return psycopg.connect(autocommit=True, cursor_factory=psycopg.RawCursor, **options)
    except psycopg.Error as error:
        # Its text can quote any part of a mistyped URL.
        reason = " ".join(str(error).replace(options.get("password") or "\0", "…").split())
        raise DatabaseAway(
            f"Cannot connect to {describe(url)} ({reason}): check DATABASE_URL, and that "
            "the server is up."
        ) from None


@lru_cache  # a URL that has passed is not tried again
def _refuse_transaction_pooler(url: str) -> None:
    if shares_sessions(lambda: _connect(url)):
        raise DatabaseProblem(
            f"DATABASE_URL reaches {describe(url)} through a transaction pooler, which the "
            "bot can't use safely. Use the direct URL, or a pooler in session mode. On Neon, "
            'take "-pooler" out of the host name. On Supabase, use port 5432 instead of 6543.'
        )
