"""This module stores each table's current state, and each round as it ended."""

import zlib
from collections.abc import Callable

from pydantic import TypeAdapter, ValidationError

from bot.model.live import Place
from bot.model.refusal import DamagedTable
from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.model.tables.parts import DealtRound
from bot.model.tables.table import Table
from bot.storage.sql import EVERY_CLICK, Sql, owned

# The fields of Table and DealtRound are a stored format: renaming one takes a migration.
_TABLE = TypeAdapter(Table)
_DEAL = TypeAdapter(DealtRound)
_ROUND_FORMAT = 1

TakeRound = Callable[[], int]


_AT = "channel_id = ? AND table_id = ?"
# A state's last field, since a wrong digit or key would still parse. Older states have none, and
# a migration that edits a state must remove it.
_CHECKSUM = b',"crc":'


def _seal(body: bytes) -> bytes:
    return b'%s%s"%08x"}' % (body, _CHECKSUM, zlib.crc32(body))


def _encode(table: Table) -> str:
    return _seal(_TABLE.dump_json(table)[:-1]).decode()


def _decode(stored: bytes | str) -> Table:
    state = stored.encode() if isinstance(stored, str) else stored
    body, sealed, _ = state.rpartition(_CHECKSUM)
    if sealed and _seal(body) != state:
        raise DamagedTable
    try:
        return _TABLE.validate_json(state)
    except ValidationError:
        raise DamagedTable from None


class TableStore:
    def __init__(
        self, db: Sql, shards: ShardSet = ALL_SHARDS, take_round: TakeRound | None = None
    ) -> None:
        self._db, self._owned, self._take_round = db, owned(shards), take_round

    def get(self, place: Place) -> Table | None:
        return self._one(_AT, place.channel_id, place.table_id)

    def solo(self, channel_id: int, owner: int) -> Table | None:
        return self._one("owner = ? AND channel_id = ?", owner, channel_id)

    def save(self, table: Table, now: float) -> None:
        live = bool(table.running or table.upcoming.bets)
        takes_bets = table.lobby_since is not None or bool(table.upcoming.bets)
        self._db.execute(
            """INSERT INTO tables
            (server_id, channel_id, table_id, owner, live, takes_bets, changed_at, state)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (channel_id, table_id) DO UPDATE
            SET live = excluded.live, takes_bets = excluded.takes_bets,
                changed_at = excluded.changed_at, state = excluded.state""",
            (*table.place, table.owner, live, takes_bets, now, _encode(table)),
        )

    def rewrite(self, table: Table) -> None:
        """Store a change that does not show on the screen."""
        state, place = _encode(table), table.place
        sql = f"UPDATE tables SET state = ? WHERE {_AT}"
        self._db.execute(sql, (state, place.channel_id, place.table_id))

    def live(self, server_id: int | None = None) -> list[Place]:
        """Return the tables that hold stakes, in one server or in all."""
        if server_id is None:
            return self._places("live = 1")
        return self._places("live = 1 AND server_id = ?", server_id)

    def in_use(self, server_id: int, since: float) -> list[Place]:
        """Return a server's tables that hold stakes, show a lobby, or changed after `since`."""
        return self._places(
            "server_id = ? AND (live = 1 OR takes_bets = 1 OR changed_at > ?)", server_id, since
        )

    def taking_bets(self, server_id: int) -> list[Place]:
        return self._places("server_id = ? AND takes_bets = 1", server_id)

    def in_channel(self, channel_id: int) -> list[Place]:
        return self._places("channel_id = ?", channel_id)

    def delete(self, place: Place) -> None:
        self._db.execute(f"DELETE FROM tables WHERE {_AT}", (place.channel_id, place.table_id))

    def is_damaged(self, place: Place) -> bool:
        try:
            self.get(place)
        except DamagedTable:
            return True
        return False

    def naming(self, server_id: int, account: int, since: float) -> list[Place]:
        """Return the tables in use that may mention an account.

        The filter is a cheap text search, so it lets a few other tables through.
        """
        return self._places(
            "server_id = ? AND (live = 1 OR changed_at > ?) AND state LIKE ?",
            server_id,
            since,
            f'%"{account}":%',
        )

    def places(self) -> list[Place]:
        return self._places("TRUE")

    def unfinished(self, last_seconds: float) -> list[Place]:
        """Return the tables that wait for something, or whose last change may not be shown."""
        return self._places(
            f"""{self._owned} AND (
                live = 1 OR takes_bets = 1
                OR changed_at >= (SELECT max(changed_at) FROM tables WHERE {self._owned}) - ?
            ) ORDER BY live DESC""",
            last_seconds,
        )

    def _one(self, condition: str, *values: int) -> Table | None:
        # As bytes, since a damaged state need not be UTF-8.
        sql = f"{EVERY_CLICK} SELECT CAST(state AS BLOB) FROM tables WHERE {condition}"
        row = self._db.execute(sql, values).fetchone()
        return _decode(row[0]) if row else None

    def _places(self, condition: str, *values: float | str) -> list[Place]:
        sql = f"SELECT server_id, channel_id, table_id FROM tables WHERE {condition}"
        return [Place(*row) for row in self._db.execute(sql, values)]

    def take_round_number(self) -> int:
        if self._take_round:
            return self._take_round()
        sql = "UPDATE meta SET next_round = next_round + 1 RETURNING next_round - 1"
        return int(self._db.execute(sql).fetchall()[0][0])

    def record_round(self, server_id: int, deal: DealtRound) -> None:
        self._db.execute(
            "INSERT INTO rounds VALUES (?, ?, ?, ?)",
            (deal.number, server_id, _ROUND_FORMAT, _DEAL.dump_json(deal).decode()),
        )

    def settled_round(self, server_id: int, number: int) -> DealtRound | None:
        sql = "SELECT facts FROM rounds WHERE number = ? AND server_id = ?"
        row = self._db.execute(sql, (number, server_id)).fetchone()
        return _DEAL.validate_json(row[0]) if row else None
