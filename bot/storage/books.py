"""All that a job can read and write."""

import sqlite3

from bot.storage.accounts import Accounts
from bot.storage.claims import ClaimBook
from bot.storage.erasure import Erasure
from bot.storage.ledger import Ledger
from bot.storage.rankings import Rankings
from bot.storage.servers import Servers
from bot.storage.tables import Tables


class Books:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.accounts = Accounts(db)
        self.claims = ClaimBook(db)
        self.erasure = Erasure(db)
        self.ledger = Ledger(db)
        self.rankings = Rankings(db)
        self.servers = Servers(db)
        self.tables = Tables(db)
