"""The append-only record of every chip that moves."""

import sqlite3

from bot.model.accounts import Account, Movement


class Ledger:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def post(self, account: Account, movement: Movement, season: int, now: float) -> None:
        """Append a row. A trigger applies it to the account, and a CHECK stops an overdraft."""
        account.chips += movement.chips
        account.held += movement.held
        self._db.execute(
            """INSERT INTO ledger
            (account, at, season, balance, kind, chips, held, round, actor, note)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (account.id, now, season, account.chips, *movement),
        )
