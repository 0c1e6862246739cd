"""This module adds up the stakes that the tables hold, and finds the tables that are damaged."""

from bot.storage.books import Books
from bot.storage.sql import Sql
from bot.storage.tables.table_store import TableStore


def table_books(db: Sql) -> Books:
    tables, books = TableStore(db), Books()
    for place in filter(tables.is_damaged, tables.places()):
        books.damaged[place] = (
            f"A table in channel {place.channel_id} (server {place.server_id}) is damaged. "
            "Use `/casino close` in that channel to clear the table and return its bets."
        )
    for place in tables.live():
        if place not in books.damaged and (table := tables.get(place)):
            books.stakes.update(table.stakes)
    return books
