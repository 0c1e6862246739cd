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

    def later_than(self, server_id: int, done: Import) -> list[Import]:
        """Return the later imports that are not undone, the oldest first."""
        condition = "server_id = ? AND stage = 'imported' AND (at, id) > (?, ?) ORDER BY at, id"
        return self._select(condition, server_id, done.at, done.id)

    def changes(self, import_id: int, user_ids: Collection[int]) -> dict[int, int]:
        """Return the changes that a finished import made for these people, by user id."""
        sql = f"""SELECT user_id, amount FROM import_rows
            WHERE import_id = ? AND user_id IN ({marks(user_ids)})"""
        return dict(self._db.execute(sql, (import_id, *user_ids)).fetchall())

    def add_to_change(self, import_id: int, user_id: int, chips: int) -> None:
        sql = "UPDATE import_rows SET amount = amount + ? WHERE import_id = ? AND user_id = ?"
        self._db.execute(sql, (chips, import_id, user_id))

    def set_since(self, done: Import, accounts: Collection[int]) -> set[int]:
        """Return the accounts whose balance an admin has set since the import reached them."""
        return self._ids(
            f"""SELECT account FROM ledger WHERE account IN ({marks(accounts)})
            AND id > ? AND at >= ? AND kind IN ('set', 'import') GROUP BY account
            HAVING max(CASE kind WHEN 'set' THEN id END) > min(CASE kind WHEN 'import' THEN id END)
            """,
            (*accounts, done.after_entry, 0.0 if done.after_entry else done.at),
        )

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

    def listed_by_one_import(self, accounts: Collection[int]) -> set[int]:
        """Return the accounts to which nothing has happened but one import that is not undone."""
        return self._ids(
            f"""SELECT account FROM ledger
            WHERE account IN ({marks(accounts)}) AND kind NOT IN ('start', 'season')
            GROUP BY account
            HAVING sum(CASE kind WHEN 'import' THEN 1 WHEN 'import_undone' THEN -1 ELSE 2 END) = 1
            """,
            tuple(accounts),
        )

    def unlist(self, accounts: Collection[int]) -> None:
        sql = f"UPDATE accounts SET listed = 0 WHERE id IN ({marks(accounts)})"
        self._db.execute(sql, tuple(accounts))

    def named_only_for_an_import(self, accounts: Collection[int]) -> set[int]:
        """Return the accounts that an import opened, and that nothing outside the ledger uses.

        An import opens an account and posts to it in one job, so both entries have the same time.
        """
        return self._ids(
            f"""SELECT id FROM accounts WHERE id IN ({marks(accounts)})
            AND blocked = 0 AND break_until = 0 AND challenge = 0
            AND (SELECT min(at) FROM ledger WHERE account = accounts.id AND kind = 'start')
                = (SELECT min(at) FROM ledger WHERE account = accounts.id AND kind = 'import')
            AND NOT EXISTS (SELECT 1 FROM entrants WHERE account = accounts.id)
            AND NOT EXISTS (
                SELECT 1 FROM actions
                WHERE actor_id = accounts.user_id AND actions.server_id + 0 = accounts.server_id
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

    def _ids(self, sql: str, values: tuple[float, ...]) -> set[int]:
        return {found for (found,) in self._db.execute(sql, values).fetchall()}

    def _select(self, condition: str, *values: object) -> list[Import]:
        rows = self._db.execute(f"SELECT state FROM imports WHERE {condition}", values).fetchall()
        return [_FORMAT.validate_json(state) for (state,) in rows]
