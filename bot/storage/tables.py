"""Tables as they stand, and rounds as they ended."""

import sqlite3

from pydantic import TypeAdapter

from bot.model.table import Deal, Place, Table

# The fields of Table and Deal are a stored format: renaming one takes a migration.
_TABLE = TypeAdapter(Table)
_DEAL = TypeAdapter(Deal)
_ROUND_FORMAT = 1


class TableStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def get(self, place: Place) -> Table | None:
        sql = "SELECT state FROM tables WHERE channel_id = ?"
        row = self._db.execute(sql, (place.channel_id,)).fetchone()
        return _TABLE.validate_json(row[0]) if row else None

    def exists(self, place: Place) -> bool:
        sql = "SELECT 1 FROM tables WHERE channel_id = ?"
        return self._db.execute(sql, (place.channel_id,)).fetchone() is not None

    def save(self, table: Table, now: float) -> None:
        live = bool(table.running or table.upcoming.bets)
        self._db.execute(
            """INSERT INTO tables VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET live = excluded.live, changed_at = excluded.changed_at, state = excluded.state""",
            (
                table.place.channel_id,
                table.place.server_id,
                live,
                now,
                _TABLE.dump_json(table).decode(),
            ),
        )

    def rewrite(self, table: Table) -> None:
        """Store a change that does not show on the screen."""
        sql = "UPDATE tables SET state = ? WHERE channel_id = ?"
        self._db.execute(sql, (_TABLE.dump_json(table).decode(), table.place.channel_id))

    def live(self, server_id: int | None = None) -> list[Place]:
        """The tables that hold stakes, in one server or in all."""
        sql = "SELECT server_id, channel_id FROM tables WHERE live"
        if server_id is None:
            return [Place(*row) for row in self._db.execute(sql)]
        return [Place(*row) for row in self._db.execute(f"{sql} AND server_id = ?", (server_id,))]

    def places(self) -> list[Place]:
        return [Place(*row) for row in self._db.execute("SELECT server_id, channel_id FROM tables")]

    def unfinished(self, last_seconds: float) -> list[Place]:
        """The live tables, and those that changed so late that it may not have been shown."""
        rows = self._db.execute(
            """SELECT server_id, channel_id FROM tables
            WHERE live OR changed_at >= (SELECT max(changed_at) FROM tables) - ?
            ORDER BY live DESC""",
            (last_seconds,),
        )
        return [Place(*row) for row in rows]

    def take_round_number(self) -> int:
        sql = "UPDATE meta SET next_round = next_round + 1 RETURNING next_round - 1"
        return int(self._db.execute(sql).fetchall()[0][0])

    def record_round(self, server_id: int, deal: Deal) -> None:
        self._db.execute(
            "INSERT INTO rounds VALUES (?, ?, ?, ?)",
            (deal.number, server_id, _ROUND_FORMAT, _DEAL.dump_json(deal).decode()),
        )

    def settled_round(self, server_id: int, number: int) -> Deal | None:
        sql = "SELECT facts FROM rounds WHERE number = ? AND server_id = ?"
        row = self._db.execute(sql, (number, server_id)).fetchone()
        return _DEAL.validate_json(row[0]) if row else None
