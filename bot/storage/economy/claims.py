"""This module stores when each account last claimed free chips, and the last offer it took."""

from bot.model.economy.claims import Claims
from bot.storage.sql import Sql


class ClaimStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def get(self, account: int) -> Claims:
        sql = """SELECT daily_at, daily_due, daily_streak, top_up_at, first_round_at,
            forgiven_at, from_top_ups FROM accounts WHERE id = ?"""
        return Claims(*self._db.execute(sql, (account,)).fetchone())

    def take_offer(self, account: int, message_id: int) -> bool:
        """Record an offered bet as taken. Return False if it is the one that was last taken."""
        sql = """UPDATE accounts SET last_offer = ?
            WHERE id = ? AND coalesce(last_offer, 0) != ? RETURNING 1"""
        return bool(self._db.execute(sql, (message_id, account, message_id)).fetchall())

    def save(self, account: int, claims: Claims) -> None:
        self._db.execute(
            """UPDATE accounts SET daily_at = ?, daily_due = ?, daily_streak = ?, top_up_at = ?,
            forgiven_at = ? WHERE id = ?""",
            (
                claims.daily_at,
                claims.daily_due,
                claims.daily_streak,
                claims.top_up_at,
                claims.forgiven_at,
                account,
            ),
        )

    def note_first_round(self, account: int, at: float) -> None:
        self._db.execute("UPDATE accounts SET first_round_at = ? WHERE id = ?", (at, account))
