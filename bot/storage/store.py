"""The store gives a job everything that it can read and write."""

from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.request import Request
from bot.storage.accounts import AccountStore
from bot.storage.admin.audit_log import AuditLogStore
from bot.storage.admin.imports import ImportStore
from bot.storage.admin.reports import ReportStore
from bot.storage.coaching.challenges import ChallengeStore
from bot.storage.coaching.grades import GradeStore
from bot.storage.economy.claims import ClaimStore
from bot.storage.economy.medals import MedalStore
from bot.storage.economy.rankings import RankingStore
from bot.storage.economy.receipts import ReceiptStore
from bot.storage.economy.shop import ShopStore
from bot.storage.ledger import Ledger
from bot.storage.long_work import LongWorkStore
from bot.storage.privacy.erasure import Erasure
from bot.storage.privacy.loss_limits import LossLimitStore
from bot.storage.schedule import ScheduleStore
from bot.storage.servers import ServerStore
from bot.storage.sql import Sql
from bot.storage.tables.table_store import TableStore, TakeRound
from bot.storage.tournaments.tournament_store import TournamentStore


class Store:
    def __init__(
        self, db: Sql, shards: ShardSet = ALL_SHARDS, take_round: TakeRound | None = None
    ) -> None:
        self.shards = shards
        self.request: Request | None = None  # that the running job acts for
        self.accounts = AccountStore(db)
        self.audit_log = AuditLogStore(db, shards)
        self.challenges = ChallengeStore(db)
        self.claims = ClaimStore(db)
        self.erasure = Erasure(db)
        self.grades = GradeStore(db)
        self.imports = ImportStore(db, shards)
        self.ledger = Ledger(db)
        self.long_work = LongWorkStore(db, shards)
        self.loss_limits = LossLimitStore(db)
        self.medals = MedalStore(db)
        self.schedule = ScheduleStore(db, shards)
        self.receipts = ReceiptStore(db)
        self.rankings = RankingStore(db)
        self.reports = ReportStore(db)
        self.servers = ServerStore(db, shards)
        self.shop = ShopStore(db, shards)
        self.tournaments = TournamentStore(db, shards)
        self.tables = TableStore(db, shards, take_round)
