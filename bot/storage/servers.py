"""Each server's settings and season."""

import sqlite3
from collections.abc import Collection
from functools import lru_cache

from pydantic import TypeAdapter

from bot.model.settings import Server, Settings

_SETTINGS = TypeAdapter(Settings)


@lru_cache(maxsize=1024)
def _read_settings(stored: str) -> Settings:
    return _SETTINGS.validate_json(stored)


class ServerStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def get(self, server_id: int) -> Server:
        sql = "SELECT settings, season, purging, changing_season FROM servers WHERE id = ?"
        if row := self._db.execute(sql, (server_id,)).fetchone():
            return Server(server_id, _read_settings(row[0]), *row[1:])
        return Server(server_id, Settings(), season=1)

    def register(self, server_id: int) -> None:
        """Give a server that has no row yet the defaults. One that has is left as it is."""
        sql = "INSERT INTO servers (id, settings) VALUES (?, ?) ON CONFLICT DO NOTHING"
        self._db.execute(sql, (server_id, _SETTINGS.dump_json(Settings()).decode()))

    def save(self, server: Server) -> None:
        self._db.execute(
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
            "SELECT id, removed_at NOT NULL FROM servers"
        ).fetchall():
            if removed == (server_id in present):
                self.set_removed(server_id, None if removed else now)
