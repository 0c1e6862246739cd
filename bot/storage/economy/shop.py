"""This module stores the shop's listings and unfinished purchases."""

from bot.model.economy.shop import Listing, MemberRole, Offer, Purchase
from bot.model.shard_set import ShardSet
from bot.storage.sql import Sql, owned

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

    def purchase(self, holder: MemberRole) -> Purchase | None:
        sql = f"""SELECT request, account, price, days, season, joined_at, pending, due_at
            FROM purchases WHERE {_HOLDER}"""
        row = self._db.execute(sql, holder).fetchone()
        return Purchase(row[0], holder, *row[1:]) if row else None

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
            WHERE {self._owned} ORDER BY due_at LIMIT ?"""
        return [(row[0], MemberRole(*row[1:])) for row in self._db.execute(sql, (most,))]
