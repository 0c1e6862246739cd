"""This module stores the limits that players set on their own losses."""

from dataclasses import astuple

from bot.model.accounts import Account
from bot.model.loss_limit import LossLimit
from bot.storage.sql import Sql


class LossLimitStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def get(self, account: Account) -> LossLimit | None:
        sql = """SELECT chips, next_chips, next_at, day_start, day_end FROM loss_limits
            WHERE account = ?"""
        row = self._db.execute(sql, (account.id,)).fetchone() if account.limited else None
        return LossLimit(*row) if row else None

    def save(self, account: Account, limit: LossLimit | None) -> None:
        account.limited = limit is not None
        self._db.execute(
            "UPDATE accounts SET limited = ? WHERE id = ?", (account.limited, account.id)
        )
        self._db.execute("DELETE FROM loss_limits WHERE account = ?", (account.id,))
        if limit:
            sql = "INSERT INTO loss_limits VALUES (?, ?, ?, ?, ?, ?)"
            self._db.execute(sql, (account.id, *astuple(limit)))
