"""This module reads and changes one server's accounts inside one transaction."""

from collections.abc import Collection, Sequence

from bot.i18n.message import Message
from bot.i18n.values import Name
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.admin.audit_log import AuditEntry, AuditKind
from bot.model.calendar import next_midnight
from bot.model.economy.claims import Claims
from bot.model.loss_limit import LossesToday, over_the_limit
from bot.model.refusal import Refusal, ShardTakenOver
from bot.model.settings import Server, Settings
from bot.storage.store import Store

SEASON_STARTING = Message("A new season is starting. Try again in a few seconds.")
_RAISES = (Kind.DOUBLE, Kind.SPLIT, Kind.INSURANCE)


class Bank:
    """A bank gives a job one server's settings, accounts and ledger."""

    def __init__(
        self, store: Store, server_id: int, now: float, *, even_if_closed: bool = False
    ) -> None:
        """Refuse a server that is being purged or changing season, unless `even_if_closed`."""
        if not store.shards.owns(server_id):
            raise ShardTakenOver
        self.store, self.now = store, now
        self.moved_in_play: set[int] = set()  # accounts whose balance changed beside a stake
        self.server = store.servers.get(server_id)
        self._first_log = self.settings.log_channel
        if not even_if_closed:
            self.require_open()

    def require_open(self) -> None:
        if self.server.changing_season:
            raise Refusal(SEASON_STARTING)
        if self.server.purging:
            raise Refusal(
                "The bot is still clearing its data from an earlier time in this server. Try "
                "again in a few minutes."
            )

    @property
    def settings(self) -> Settings:
        return self.server.settings

    def save_server(self, server: Server) -> None:
        self.store.servers.save(server)
        self.server = server

    @property
    def week(self) -> int:
        return self.settings.week_at(self.now)

    def find(self, user_id: int) -> Account | None:
        return self.store.accounts.find(self.server.id, user_id)

    def open_account(self, person: Person) -> Account:
        """Return the person's account, opening it with the starting chips if they have none."""
        if account := self.find(person.user_id):
            self.rename(account, person.name)
            return account
        self.store.servers.register(self.server.id)
        opening, claims = self.as_if_open(person.user_id)
        account = self.store.accounts.create(person)
        self.post(account, Movement(Kind.START, opening.chips))
        if claims.daily_at:
            account.break_until, account.blocked = opening.break_until, opening.blocked
            self.store.accounts.save(account)
            self.store.claims.save(account.id, claims)
            self.store.erasure.drop_record(self.server.id, person.user_id)
        return account

    def open_account_for(self, person: Person) -> Account:
        """Open an account at someone else's request, but refuse if its owner was forgotten."""
        if self.is_forgotten(person.user_id):
            raise Refusal(
                "**{who}** erased their data, so they have no balance here. Try again after they "
                "have played.",
                who=Name(person.name),
            )
        return self.open_account(person)

    def is_forgotten(self, user_id: int) -> bool:
        if account := self.find(user_id):
            return account.forgetting
        return self.store.erasure.record_of(self.server.id, user_id) is not None

    def find_all(self, user_ids: Collection[int]) -> tuple[dict[int, Account], set[int]]:
        """Return the accounts by user id, and the user ids of those who are forgotten."""
        accounts = self.store.accounts.find_all(self.server.id, user_ids)
        strangers = [user_id for user_id in user_ids if user_id not in accounts]
        leaving = {user_id for user_id, account in accounts.items() if account.forgetting}
        return accounts, leaving | self.store.erasure.recorded(self.server.id, strangers)

    def open_new_accounts(self, people: Sequence[Person]) -> dict[int, Account]:
        """Open accounts for people who have neither an account nor an erasure record.

        Return the accounts by user id.
        """
        self.store.accounts.create_all(people)
        accounts = self.store.accounts.find_all(self.server.id, [p.user_id for p in people])
        start = Movement(Kind.START, self.settings.starting_chips)
        self.post_all([(account, start) for account in accounts.values()])
        return accounts

    def post_all(self, movements: Sequence[tuple[Account, Movement]]) -> None:
        self.store.ledger.post_all(movements, self.server.season, self.now)
        self.moved_in_play.update(account.id for account, _ in movements if account.held)
        self.store.accounts.add_all_to_board(
            [to for to, movement in movements if not to.listed and movement.kind.lists_the_account]
        )

    def as_if_open(self, user_id: int) -> tuple[Account, Claims]:
        """Return the account and claims that someone has or would start with, storing nothing."""
        if account := self.find(user_id):
            return account, self.store.claims.get(account.id)
        usual = self.settings.starting_chips
        if (erased := self.store.erasure.record_of(self.server.id, user_id)) is None:
            return Account(0, user_id, "", usual, 0, False, 0, False), Claims(0, 0, 0, 0, None)
        # A break or block goes on, and the erasure counts as a claim of all free chips.
        chips, at = erased.starting_chips(usual, self.now), erased.erased_at
        return (
            Account(0, user_id, "", chips, 0, erased.blocked, erased.break_until, False),
            Claims(at, next_midnight(at, self.settings.time_zone), 0, at, None),
        )

    def record(
        self,
        act: AuditKind,
        actor: Person,
        target: Person | None = None,
        reason: str = "",
        **facts: object,
    ) -> None:
        """Keep an admin's or moderator's action, and queue it for the log channel."""
        self.store.servers.register(self.server.id)
        if target and self.is_forgotten(target.user_id):
            target, reason = target._replace(user_id=0, name=""), ""
        action = AuditEntry(act, self.now, actor, target, reason.strip(), facts)
        # So that moving the log, or ending it, shows in the channel that had it.
        channels = [channel for channel in {self._first_log, self.settings.log_channel} if channel]
        self.store.audit_log.add(action, channels)
        if channels and (request := self.store.request):
            request.logs_to_post.add(self.server.id)

    def owe_receipt(self, asker: int, account: int) -> None:
        """Make sure `asker` hears of the account's newest entry, even if this answer is lost."""
        if request := self.store.request:
            self.store.receipts.owe(request.id, asker, account)
            request.owes_receipt = True

    def erase_if_due(self, account: Account) -> bool:
        """Forget someone who asked for it, once they have nothing on a table."""
        if not account.forgetting or account.held:
            return False
        self.post(account, Movement(Kind.FORGOTTEN, -account.chips))
        self.store.erasure.unlink(self.server.id, account, self.now)
        return True

    def rename(self, account: Account, name: str) -> None:
        if account.name != name:
            account.name = name
            self.store.accounts.save(account)

    def spendable(self, user_id: int) -> int:
        """Return what someone can spend, without opening an account for them."""
        return self.as_if_open(user_id)[0].chips

    def losses_today(self, account: Account) -> LossesToday | None:
        """Return how a player stands against their own limit, if they have one."""
        stored = self.store.loss_limits.get(account)
        if not (limit := stored and stored.as_of(self.now, self.settings.time_zone)):
            return None
        lost = -self.store.ledger.net_of_play(account.id, limit.day_start)
        return LossesToday(limit, lost, account.held)

    def stakeable(self, account: Account) -> int:
        """Return the most that a player could add to their bets now."""
        chips, losses = account.stakeable(self.now), self.losses_today(account)
        return min(chips, losses.room) if losses else chips

    def _check_loss_limit(self, account: Account, stake: int) -> None:
        losses = self.losses_today(account)
        if losses and stake > losses.room:
            raise Refusal(over_the_limit(losses))
        self.store.loss_limits.save(account, losses.limit if losses else None)

    def post(self, account: Account, movement: Movement) -> None:
        if account.limited and movement.held > 0:  # every kind of bet or stake comes through here
            self._check_loss_limit(account, movement.held)
        self.store.ledger.post(account, movement, self.server.season, self.now)
        if account.held > max(0, movement.held) and movement.kind not in _RAISES:
            self.moved_in_play.add(account.id)
        if not account.listed and movement.kind.lists_the_account:
            self.store.accounts.add_all_to_board([account])
