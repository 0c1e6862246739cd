"""This module stores what the bot is to do or post unasked. A server has one of each kind."""

from bot.model.schedule import Appointment, Occasion
from bot.model.shard_set import ShardSet
from bot.storage.sql import Sql, owned

_COLUMNS = "server_id, kind, due_at, channel_id, period"


class ScheduleStore:
    def __init__(self, db: Sql, shards: ShardSet) -> None:
        self._db, self._owned = db, owned(shards)

    def get(self, server_id: int, kind: Occasion) -> Appointment | None:
        return self._one("server_id = ? AND kind = ?", server_id, kind.value)

    def soonest(self) -> Appointment | None:
        """Return the next appointment of this process, in a server that the bot is still in."""
        present = "server_id NOT IN (SELECT id FROM servers WHERE removed_at IS NOT NULL)"
        return self._one(f"{self._owned} AND {present} ORDER BY due_at, kind LIMIT 1")

    def save(self, appointment: Appointment) -> None:
        self._db.execute(
            f"""INSERT INTO schedule ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (server_id, kind) DO UPDATE SET due_at = excluded.due_at,
                channel_id = excluded.channel_id, period = excluded.period""",
            (appointment.server_id, appointment.kind.value, *appointment[2:]),
        )

    def drop(self, server_id: int, *kinds: Occasion) -> None:
        sql = "DELETE FROM schedule WHERE server_id = ? AND kind = ?"
        self._db.executemany(sql, [(server_id, kind.value) for kind in kinds])

    def _one(self, condition: str, *values: object) -> Appointment | None:
        sql = f"SELECT {_COLUMNS} FROM schedule WHERE {condition}"
        row = self._db.execute(sql, values).fetchone()
        return Appointment(row[0], Occasion(row[1]), *row[2:]) if row else None
