"""This module stores each server's settings and season."""

from collections.abc import Collection
from functools import lru_cache

from pydantic import TypeAdapter

from bot.model.settings import Server, Settings
from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.storage.sql import EVERY_CLICK, Sql, owned

_SETTINGS = TypeAdapter(Settings)


@lru_cache(maxsize=1024)
def _read_settings(stored: str) -> Settings:
    return _SETTINGS.validate_json(stored)


class ServerStore:
    def __init__(self, db: Sql, shards: ShardSet = ALL_SHARDS) -> None:
        self._db, self._owned = db, owned(shards, "id")
        self._known: dict[int, Server] | None = None

    def remember_from_here(self) -> None:
        """Start a fresh cache, so each server is read once. Call this again after any rollback."""
        self._known = {}

    def get(self, server_id: int) -> Server:
        known = {} if self._known is None else self._known
        if server_id not in known:
            sql = f"""{EVERY_CLICK}
                SELECT settings, season, purging, changing_season FROM servers WHERE id = ?"""
            if row := self._db.execute(sql, (server_id,)).fetchone():
                known[server_id] = Server(server_id, _read_settings(row[0]), *row[1:])
            else:
                known[server_id] = Server(server_id, Settings(), season=1)
        return known[server_id]

    def exists(self, server_id: int) -> bool:
        sql = "SELECT 1 FROM servers WHERE id = ?"
        return self._db.execute(sql, (server_id,)).fetchone() is not None

    def ids(self) -> list[int]:
        return [row[0] for row in self._db.execute(f"SELECT id FROM servers WHERE {self._owned}")]

    def register(self, server_id: int) -> None:
        """Give a server that has no row yet the defaults. One that has is left as it is."""
        sql = "INSERT INTO servers (id, settings) VALUES (?, ?) ON CONFLICT DO NOTHING"
        self._db.execute(sql, (server_id, _SETTINGS.dump_json(Settings()).decode()))

    def save(self, server: Server) -> None:
        self._change(
            """INSERT INTO servers (id, settings, season, changing_season) VALUES (?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET settings = excluded.settings, season = excluded.season,
                changing_season = excluded.changing_season""",
            (
                server.id,
                _SETTINGS.dump_json(server.settings).decode(),
                server.season,
                server.changing_season,
            ),
        )

    def set_removed(self, server_id: int, at: float | None) -> None:
        self._db.execute("UPDATE servers SET removed_at = ? WHERE id = ?", (at, server_id))

    def note_presence(self, present: Collection[int], now: float) -> None:
        """Catch up with the removals and returns that happened while the bot was away."""
        for server_id, removed in self._db.execute(
            f"SELECT id, removed_at IS NOT NULL FROM servers WHERE {self._owned}"
        ).fetchall():
            if removed == (server_id in present):
                self.set_removed(server_id, None if removed else now)

    def begin_purges(self, removed_before: float) -> list[int]:
        """Mark the servers that are due a purge, and return them with any left half purged."""
        sql = f"UPDATE servers SET purging = 1 WHERE removed_at <= ? AND {self._owned}"
        self._change(sql, (removed_before,))
        sql = f"SELECT id FROM servers WHERE purging = 1 AND {self._owned}"
        return [row[0] for row in self._db.execute(sql)]

    def delete(self, server_id: int) -> None:
        self._change("DELETE FROM servers WHERE id = ?", (server_id,))

    def _change(self, sql: str, values: tuple[object, ...]) -> None:
        if self._known:
            self._known.clear()
        self._db.execute(sql, values)
