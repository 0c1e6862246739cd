"""This module stores imports and their rows.

A row first holds what the import is to bring, and afterwards what it changed.
"""

from collections.abc import Collection, Sequence

from pydantic import TypeAdapter

from bot.model.admin.imports import Import, Row, Stage
from bot.model.shard_set import ShardSet
from bot.storage.sql import Sql, insert_all, marks, owned

_FORMAT = TypeAdapter(Import)
_CHUNK_ROWS = 1_000


class ImportStore:
    def __init__(self, db: Sql, shards: ShardSet) -> None:
        self._db, self._owned = db, owned(shards)

    def get(self, server_id: int, import_id: int) -> Import | None:
        return next(iter(self._select("server_id = ? AND id = ?", server_id, import_id)), None)

    def latest_of(self, server_id: int, digest: str) -> Import | None:
        """Return the newest import of these balances that has begun, and is not undone."""
        condition = """server_id = ? AND digest = ? AND stage IN ('importing', 'imported')
            ORDER BY at DESC, id DESC LIMIT 1"""
        return next(iter(self._select(condition, server_id, digest)), None)

    def later_that_took_from(self, server_id: int, done: Import) -> Import | None:
        """Return the newest later import, not undone, that took chips from anyone `done` paid."""
        condition = """server_id = ? AND stage = 'imported' AND (at, id) > (?, ?)
            ORDER BY at DESC, id DESC"""
        overlap = """SELECT 1 FROM import_rows AS took CROSS JOIN import_rows AS gave
            WHERE took.import_id = ? AND gave.import_id = ? AND gave.user_id = took.user_id
            AND took.amount < 0 AND gave.amount > 0 LIMIT 1"""
        for later in self._select(condition, server_id, done.at, done.id):
            if later.removed and self._db.execute(overlap, (later.id, done.id)).fetchone():
                return later
        return None

    def previews(self, server_id: int) -> list[Import]:
        """Return the server's imports that await confirmation, the newest first."""
        return self._select("server_id = ? AND stage = 'preview' ORDER BY id DESC", server_id)

    def save(self, server_id: int, saved: Import) -> None:
        state = _FORMAT.dump_json(saved).decode()
        self._db.execute(
            """INSERT INTO imports VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id)
            DO UPDATE SET at = excluded.at, stage = excluded.stage, state = excluded.state""",
            (saved.id, server_id, saved.at, saved.digest, saved.stage.value, state),
        )

    def add_rows(self, import_id: int, rows: Sequence[Row]) -> None:
        insert_all(self._db, "import_rows", [(import_id, *row) for row in rows])

    def rows(self, import_id: int, after: int, most: int) -> list[Row]:
        sql = """SELECT user_id, name, amount FROM import_rows
            WHERE import_id = ? AND user_id > ? ORDER BY user_id LIMIT ?"""
        return self._db.execute(sql, (import_id, after, most)).fetchall()

    def drop_rows(self, import_id: int, after: int, up_to: int) -> None:
        sql = "DELETE FROM import_rows WHERE import_id = ? AND user_id > ? AND user_id <= ?"
        self._db.execute(sql, (import_id, after, up_to))

    def forget(self, user_id: int) -> None:
        self._db.execute("DELETE FROM import_rows WHERE user_id = ?", (user_id,))

    def unlist_if_untouched(self, accounts: Collection[int]) -> None:
        """Take those off the board whom only imports, now undone, had put there."""
        if accounts:
            self._db.execute(
                f"""UPDATE accounts SET listed = 0 WHERE id IN ({marks(accounts)}) AND 0 = (
                    SELECT coalesce(sum(
                        CASE kind WHEN 'import' THEN 1 WHEN 'import_undone' THEN -1 ELSE 1 END
                    ), 0) FROM ledger
                    WHERE account = accounts.id AND kind NOT IN ('start', 'season')
                )""",
                tuple(accounts),
            )

    def delete_some_old(self, previewed_before: float, imported_before: float) -> bool:
        """Delete a chunk of old import data, and return True once nothing old is left.

        A confirmed import loses only its rows.
        """
        old = self._db.execute(
            f"""SELECT id, stage FROM imports WHERE {self._owned} AND (
                stage = 'dropped' OR (stage = 'preview' AND at <= ?) OR (
                    (stage = 'undone' OR (stage = 'imported' AND at <= ?))
                    AND EXISTS (SELECT 1 FROM import_rows WHERE import_id = imports.id)
                )
            ) LIMIT 1""",
            (previewed_before, imported_before),
        ).fetchone()
        if old is None:
            return True
        import_id, stage = old
        if rows := self.rows(import_id, 0, _CHUNK_ROWS):
            self.drop_rows(import_id, 0, rows[-1][0])
        elif stage in (Stage.PREVIEW, Stage.DROPPED):
            self._db.execute("DELETE FROM imports WHERE id = ?", (import_id,))
        return False

    def _select(self, condition: str, *values: object) -> list[Import]:
        rows = self._db.execute(f"SELECT state FROM imports WHERE {condition}", values).fetchall()
        return [_FORMAT.validate_json(state) for (state,) in rows]
