"""A receipt marks a chip movement whose answer may not have reached the person who asked."""

from bot.storage.sql import Sql


class ReceiptStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def owe(self, request: int, asker: int, account: int) -> None:
        """Record that `asker` is owed a receipt for the newest ledger entry of `account`."""
        sql = "INSERT INTO receipts SELECT ?, ?, max(id) FROM ledger WHERE account = ?"
        self._db.execute(sql, (request, asker, account))

    def owed(self, asker: int) -> list[tuple[int, int, int]]:
        """Return (request, account, entry) for each receipt owed to `asker`, the oldest first."""
        sql = """SELECT request, account, entry FROM receipts JOIN ledger ON ledger.id = entry
            WHERE asker = ? ORDER BY request"""
        return self._db.execute(sql, (asker,)).fetchall()

    def people_owed(self) -> set[tuple[int, int]]:
        """Return (server id, user id) for everyone who is owed a receipt."""
        sql = "SELECT server_id, user_id FROM receipts JOIN accounts ON accounts.id = asker"
        return set(self._db.execute(sql))

    def drop(self, requests: list[int]) -> None:
        self._db.executemany("DELETE FROM receipts WHERE request = ?", zip(requests))
