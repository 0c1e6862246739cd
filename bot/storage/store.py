"""All that a job can read and write."""

import sqlite3

from bot.storage.accounts import AccountStore
from bot.storage.claims import ClaimStore
from bot.storage.erasure import Erasure
from bot.storage.ledger import Ledger
from bot.storage.long_work import LongWorkStore
from bot.storage.rankings import RankingStore
from bot.storage.receipts import ReceiptStore
from bot.storage.servers import ServerStore
from bot.storage.tables import TableStore


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.accounts = AccountStore(db)
        self.claims = ClaimStore(db)
        self.erasure = Erasure(db)
        self.ledger = Ledger(db)
        self.long_work = LongWorkStore(db)
        self.receipts = ReceiptStore(db)
        self.rankings = RankingStore(db)
        self.servers = ServerStore(db)
        self.tables = TableStore(db)
