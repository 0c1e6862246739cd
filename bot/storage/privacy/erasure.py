"""This module erases a person's data, and purges a server's."""

import hmac
from collections.abc import Collection

from bot.model.accounts import Account, ErasureRecord
from bot.model.calendar import latest_believable
from bot.model.shard_set import ShardSet
from bot.storage.coaching.challenges import NO_ATTEMPT
from bot.storage.economy.rankings import NO_TOTALS
from bot.storage.sql import Sql, marks, owned

# Small enough that play goes on between chunks.
_CHUNK_ACCOUNTS, _CHUNK_ROWS = 100, 500


class Erasure:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def unlink(self, server_id: int, account: Account, now: float) -> None:
        """Cut an account off from its person, leaving only an erasure record."""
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
            first_round_at = NULL, last_offer = NULL, lessons = 0, forgiven_at = 0,
            limited = 0, {NO_TOTALS}, {NO_ATTEMPT} WHERE id = ?""",
            (account.id,),
        )
        self._db.execute(
            """UPDATE ledger SET note = '' WHERE id IN (
                SELECT id FROM ledger WHERE note != '' AND ? IN (account, actor)
            )""",
            (account.id,),
        )
        self._db.execute("DELETE FROM grades WHERE account = ?", (account.id,))
        self._db.execute("DELETE FROM loss_limits WHERE account = ?", (account.id,))
        self._db.execute(
            "DELETE FROM medals WHERE server_id = ? AND account = ?", (server_id, account.id)
        )
        self._db.execute("DELETE FROM receipts WHERE asker = ?", (account.id,))
        self._db.execute(  # a permanent role stays with the person, with no record
            "DELETE FROM purchases WHERE server_id = ? AND user_id = ? AND pending + days = 0",
            (server_id, account.user_id),
        )
        self._db.execute(  # a timed role ends now, as waiting for its end takes the person's id
            "UPDATE purchases SET due_at = 0 WHERE server_id = ? AND user_id = ? AND pending = 0",
            (server_id, account.user_id),
        )
        self._db.execute(
            """DELETE FROM import_rows WHERE user_id = ?
            AND import_id IN (SELECT id FROM imports WHERE server_id = ?)""",
            (account.user_id, server_id),
        )
        account.user_id, account.name = None, ""

    def record_of(self, server_id: int, user_id: int) -> ErasureRecord | None:
        row = self._db.execute(
            """SELECT erased_at, break_until, blocked FROM traces
            WHERE server_id = ? AND fingerprint = ?""",
            (server_id, self._fingerprint(server_id, user_id)),
        ).fetchone()
        return ErasureRecord(*row) if row else None

    def recorded(self, server_id: int, user_ids: Collection[int]) -> set[int]:
        """Return those of the user ids that have an erasure record in the server."""
        sql = "SELECT identity FROM meta WHERE EXISTS (SELECT 1 FROM traces WHERE server_id = ?)"
        if not user_ids or not (key := self._db.execute(sql, (server_id,)).fetchone()):
            return set()
        people = {_keyed(key[0], server_id, user_id): user_id for user_id in user_ids}
        sql = "SELECT fingerprint FROM traces WHERE server_id = ? AND fingerprint IN"
        rows = self._db.execute(f"{sql} ({marks(people)})", (server_id, *people))
        return {people[bytes(fingerprint)] for (fingerprint,) in rows}

    def block_record(self, server_id: int, user_id: int, blocked: bool) -> None:
        sql = "UPDATE traces SET blocked = ? WHERE server_id = ? AND fingerprint = ?"
        self._db.execute(sql, (blocked, server_id, self._fingerprint(server_id, user_id)))

    def drop_record(self, server_id: int, user_id: int) -> None:
        sql = "DELETE FROM traces WHERE server_id = ? AND fingerprint = ?"
        self._db.execute(sql, (server_id, self._fingerprint(server_id, user_id)))

    def drop_spent_records(self, erased_before: float, now: float) -> None:
        sql = """DELETE FROM traces
            WHERE (erased_at <= ? OR erased_at > ?) AND break_until <= ? AND blocked = 0"""
        self._db.execute(sql, (erased_before, latest_believable(now), now))

    def ask_to_forget(self, user_id: int) -> None:
        """Queue the user's accounts in every server, for the process that has each to erase."""
        self._db.execute(
            """INSERT INTO to_forget SELECT id, server_id FROM accounts WHERE user_id = ?
            ON CONFLICT DO NOTHING""",
            (user_id,),
        )

    def still_to_forget(self, user_id: int) -> bool:
        sql = "SELECT 1 FROM to_forget JOIN accounts ON accounts.id = account WHERE user_id = ?"
        return self._db.execute(sql, (user_id,)).fetchone() is not None

    def due_to_forget(self, shards: ShardSet, user_id: int | None = None) -> list[tuple[int, int]]:
        """Return (account, server) for a chunk of the accounts that are queued for erasure.

        Leave out servers that are being purged or are changing season.
        """
        return self._db.execute(
            f"""SELECT account, servers.id FROM to_forget
            JOIN servers ON servers.id = to_forget.server_id
            JOIN accounts ON accounts.id = account
            WHERE purging = 0 AND changing_season = 0 AND {owned(shards, "servers.id")}
            AND ? IN (0, user_id) LIMIT {_CHUNK_ACCOUNTS}""",
            (user_id or 0,),
        ).fetchall()

    def note_forgetting(self, account: int) -> None:
        self._db.execute("DELETE FROM to_forget WHERE account = ?", (account,))

    def drop_what_is_live(self, server_id: int) -> None:
        for table in (
            "tables",
            "tournaments",  # and with them their entrants
            "traces",
            "challenges",
            "long_work",
            "to_forget",
            "unposted",
            "listings",
            "purchases",
            "medals",
            "schedule",
        ):
            self._db.execute(f"DELETE FROM {table} WHERE server_id = ?", (server_id,))

    def purge_some(self, server_id: int) -> bool:
        """Delete a chunk of a server's data, and return True once nothing is left."""
        some_accounts = (
            f"SELECT id FROM accounts WHERE server_id = ? ORDER BY id LIMIT {_CHUNK_ACCOUNTS}"
        )
        some_entries = (
            f"SELECT id FROM ledger WHERE account IN ({some_accounts}) LIMIT {_CHUNK_ROWS}"
        )
        some_grades = f"""SELECT account, round FROM grades
            WHERE account IN ({some_accounts}) LIMIT {_CHUNK_ROWS}"""
        some_rounds = f"SELECT number FROM rounds WHERE server_id = ? LIMIT {_CHUNK_ROWS}"
        some_flows = f"""SELECT server_id, at, kind FROM flows
            WHERE server_id = ? LIMIT {_CHUNK_ROWS}"""
        some_actions = f"SELECT id FROM actions WHERE server_id = ? LIMIT {_CHUNK_ROWS}"
        some_imported = f"""SELECT import_id, user_id FROM import_rows
            WHERE import_id IN (SELECT id FROM imports WHERE server_id = ?) LIMIT {_CHUNK_ROWS}"""
        return not any(
            self._db.execute(f"{statement} RETURNING 1", (server_id,)).fetchall()
            for statement in (
                f"DELETE FROM ledger WHERE id IN ({some_entries})",
                f"DELETE FROM grades WHERE (account, round) IN ({some_grades})",
                f"DELETE FROM accounts WHERE id IN ({some_accounts})",
                f"DELETE FROM import_rows WHERE (import_id, user_id) IN ({some_imported})",
                "DELETE FROM imports WHERE server_id = ?",
                f"DELETE FROM rounds WHERE number IN ({some_rounds})",
                f"DELETE FROM flows WHERE (server_id, at, kind) IN ({some_flows})",
                f"DELETE FROM actions WHERE id IN ({some_actions})",
            )
        )

    def _fingerprint(self, server_id: int, user_id: int) -> bytes:
        (key,) = self._db.execute("SELECT identity FROM meta").fetchone()
        return _keyed(key, server_id, user_id)


def _keyed(key: bytes, server_id: int, user_id: int) -> bytes:
    return hmac.digest(key, f"{server_id}:{user_id}".encode(), "sha256")
