"""Forgetting a person, and purging a server."""

import hmac
import sqlite3

from bot.model.accounts import Account, Trace
from bot.model.calendar import latest_believable
from bot.storage.rankings import NO_TOTALS

# Small enough that play goes on between chunks.
_CHUNK_ACCOUNTS, _CHUNK_ROWS = 100, 500


class Erasure:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def unlink(self, server_id: int, account: Account, now: float) -> None:
        """Cut an account off from its person, leaving only a trace."""
        assert account.user_id is not None
        fingerprint = self._fingerprint(server_id, account.user_id)
        break_until = account.break_until if account.break_until > now else 0
        self._db.execute(
            "INSERT INTO traces VALUES (?, ?, ?, ?, ?)",
            (server_id, fingerprint, now, break_until, account.blocked),
        )
        self._db.execute(
            f"""UPDATE accounts SET user_id = NULL, name = '', blocked = 0, break_until = 0,
            forgetting = 0, daily_at = 0, daily_due = 0, daily_streak = 0, top_up_at = 0,
            first_round_at = NULL, last_offer = NULL, {NO_TOTALS} WHERE id = ?""",
            (account.id,),
        )
        self._db.execute(
            """UPDATE ledger INDEXED BY ledger_notes SET note = ''
            WHERE note != '' AND ? IN (account, actor)""",
            (account.id,),
        )
        self._db.execute("DELETE FROM receipts WHERE asker = ?", (account.id,))
        account.user_id, account.name = None, ""

    def trace(self, server_id: int, user_id: int) -> Trace | None:
        row = self._db.execute(
            """SELECT erased_at, break_until, blocked FROM traces
            WHERE server_id = ? AND fingerprint = ?""",
            (server_id, self._fingerprint(server_id, user_id)),
        ).fetchone()
        return Trace(*row) if row else None

    def drop_trace(self, server_id: int, user_id: int) -> None:
        sql = "DELETE FROM traces WHERE server_id = ? AND fingerprint = ?"
        self._db.execute(sql, (server_id, self._fingerprint(server_id, user_id)))

    def drop_spent_traces(self, erased_before: float, now: float) -> None:
        sql = """DELETE FROM traces
            WHERE (erased_at <= ? OR erased_at > ?) AND break_until <= ? AND NOT blocked"""
        self._db.execute(sql, (erased_before, latest_believable(now), now))

    def begin_purges(self, removed_before: float) -> list[int]:
        """The servers to purge, with any whose purge was cut short."""
        self._db.execute("UPDATE servers SET purging = 1 WHERE removed_at <= ?", (removed_before,))
        servers = [row[0] for row in self._db.execute("SELECT id FROM servers WHERE purging")]
        for table in ("tables", "traces", "long_work"):
            self._db.executemany(f"DELETE FROM {table} WHERE server_id = ?", zip(servers))
        return servers

    def purge_some(self, server_id: int) -> bool:
        """Delete a chunk of a server's data. True once nothing is left."""
        some_accounts = f"""
            SELECT id FROM accounts WHERE server_id = :server AND user_id NOT NULL UNION ALL
            SELECT id FROM accounts WHERE server_id = :server AND user_id IS NULL
            LIMIT {_CHUNK_ACCOUNTS}"""
        some_entries = (
            f"SELECT id FROM ledger WHERE account IN ({some_accounts}) LIMIT {_CHUNK_ROWS}"
        )
        some_rounds = f"SELECT number FROM rounds WHERE server_id = :server LIMIT {_CHUNK_ROWS}"
        for statement in (
            f"DELETE FROM ledger WHERE id IN ({some_entries})",
            f"DELETE FROM accounts WHERE id IN ({some_accounts})",
            f"DELETE FROM rounds WHERE number IN ({some_rounds})",
        ):
            if self._db.execute(statement, {"server": server_id}).rowcount:
                return False
        self._db.execute("DELETE FROM servers WHERE id = ?", (server_id,))
        return True

    def _fingerprint(self, server_id: int, user_id: int) -> bytes:
        (key,) = self._db.execute("SELECT identity FROM meta").fetchone()
        return hmac.digest(key, f"{server_id}:{user_id}".encode(), "sha256")
