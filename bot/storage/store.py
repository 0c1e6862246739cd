"""All that a job can read and write."""

from bot.model.share import EVERYTHING, Share
from bot.request import Request
from bot.storage.accounts import AccountStore
from bot.storage.actions import ActionStore
from bot.storage.challenges import ChallengeStore
from bot.storage.claims import ClaimStore
from bot.storage.erasure import Erasure
from bot.storage.grades import GradeStore
from bot.storage.imports import ImportStore
from bot.storage.ledger import Ledger
from bot.storage.long_work import LongWorkStore
from bot.storage.rankings import RankingStore
from bot.storage.receipts import ReceiptStore
from bot.storage.reports import ReportStore
from bot.storage.servers import ServerStore
from bot.storage.shop import ShopStore
from bot.storage.sql import Sql
from bot.storage.tables import TableStore, TakeRound
from bot.storage.tournaments import TournamentStore


class Store:
    def __init__(
        self, db: Sql, share: Share = EVERYTHING, take_round: TakeRound | None = None
    ) -> None:
        self.share = share
        self.request: Request | None = None  # that the running job acts for
        self.accounts = AccountStore(db)
        self.actions = ActionStore(db, share)
        self.challenges = ChallengeStore(db)
        self.claims = ClaimStore(db)
        self.erasure = Erasure(db)
        self.grades = GradeStore(db)
        self.imports = ImportStore(db, share)
        self.ledger = Ledger(db)
        self.long_work = LongWorkStore(db, share)
        self.receipts = ReceiptStore(db)
        self.rankings = RankingStore(db)
        self.reports = ReportStore(db)
        self.servers = ServerStore(db, share)
        self.shop = ShopStore(db, share)
        self.tournaments = TournamentStore(db, share)
        self.tables = TableStore(db, share, take_round)
