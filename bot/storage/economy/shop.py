"""This module stores the shop's listings and purchases."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from bot.model.economy.shop import NEVER, Listing, MemberRole, Offer, Purchase
from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.storage.sql import Sql, owned
from bot.storage.sqlite import files, loss

_HOLDER = "server_id = ? AND user_id = ? AND role_id = ?"


class ShopStore:
    def __init__(self, db: Sql, shards: ShardSet) -> None:
        self._db, self._owned = db, owned(shards)

    def listings(self, server_id: int) -> dict[int, Listing]:
        """Return the server's listings by role id, the cheapest first."""
        rows = self._db.execute(
            """SELECT role_id, price, days, user_id
            FROM listings JOIN accounts ON accounts.id = admin
            WHERE listings.server_id = ? ORDER BY price, role_id""",
            (server_id,),
        )
        return {row[0]: Listing(Offer(*row[:3]), row[3]) for row in rows}

    def save_listing(self, server_id: int, offer: Offer, admin: int) -> None:
        self.drop_listing(server_id, offer.role_id)
        self._db.execute("INSERT INTO listings VALUES (?, ?, ?, ?, ?)", (server_id, *offer, admin))

    def drop_listing(self, server_id: int, role_id: int) -> None:
        sql = "DELETE FROM listings WHERE server_id = ? AND role_id = ?"
        self._db.execute(sql, (server_id, role_id))

    def count_listed_by(self, user_id: int) -> int:
        """Return how many roles a user has put on sale, in all servers."""
        sql = """SELECT count(*) FROM accounts JOIN listings
            ON listings.server_id = accounts.server_id AND admin = accounts.id WHERE user_id = ?"""
        return int(self._db.execute(sql, (user_id,)).fetchone()[0])

    def purchase(self, holder: MemberRole) -> Purchase | None:
        return next(iter(self._purchases(_HOLDER, *holder)), None)

    def purchases_of(self, server_id: int, user_id: int) -> list[Purchase]:
        return self._purchases("server_id = ? AND user_id = ?", server_id, user_id)

    def all_purchases(self) -> list[Purchase]:
        return self._purchases(self._owned)

    def save_purchase(self, purchase: Purchase) -> None:
        self.drop_purchase(purchase.holder)
        self._db.execute(
            "INSERT INTO purchases VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*purchase.holder, purchase.id, *purchase[2:]),
        )

    def drop_purchase(self, holder: MemberRole) -> None:
        self._db.execute(f"DELETE FROM purchases WHERE {_HOLDER}", holder)

    def soonest(self, most: int) -> list[tuple[float, MemberRole]]:
        sql = f"""SELECT due_at, server_id, user_id, role_id FROM purchases
            WHERE due_at < ? AND {self._owned} ORDER BY due_at LIMIT ?"""
        return [(row[0], MemberRole(*row[1:])) for row in self._db.execute(sql, (NEVER, most))]

    def _purchases(self, condition: str, *values: int) -> list[Purchase]:
        rows = self._db.execute(
            f"""SELECT request, server_id, user_id, role_id, account, price, days, season,
            joined_at, pending, due_at FROM purchases WHERE {condition}
            ORDER BY server_id, user_id, role_id""",
            values,
        )
        return [Purchase(row[0], MemberRole(*row[1:4]), *row[4:]) for row in rows]


def purchases_in(path: Path) -> list[Purchase]:
    """Return the purchases in a SQLite file, or none if it is too old or too damaged to say."""
    if loss.size(path):  # SQLite deletes the log of an empty file that it opens
        with suppress(sqlite3.Error), files.connect(path, "ro") as db:
            return ShopStore(db, ALL_SHARDS).all_purchases()
    return []
