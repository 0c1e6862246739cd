"""One server's accounts, inside one transaction."""

from bot.i18n.message import Message
from bot.model.accounts import Account, Kind, Movement, Person, Trace
from bot.model.calendar import next_midnight, week_of
from bot.model.claims import Claims
from bot.model.refusal import Refusal, Unanswerable
from bot.model.settings import Server, Settings
from bot.storage.store import Store

SEASON_STARTING = Message("A new season is starting. Try again in a few seconds.")


class Bank:
    def __init__(self, store: Store, server_id: int, now: float, *, upkeep: bool = False) -> None:
        """While a server is purged or changes season, only `upkeep` may touch it."""
        if not store.share.owns(server_id):
            raise Unanswerable
        self.store, self.now = store, now
        self.server = store.servers.get(server_id)
        if not upkeep:
            self.require_open()

    def require_open(self) -> None:
        if self.server.changing_season:
            raise Refusal(SEASON_STARTING)
        if self.server.purging:
            raise Refusal("This server's old data is being deleted. Try again in a few minutes.")

    @property
    def settings(self) -> Settings:
        return self.server.settings

    def save_server(self, server: Server) -> None:
        self.store.servers.save(server)
        self.server = server

    @property
    def week(self) -> int:
        return week_of(self.now, self.settings.time_zone)

    def find(self, user_id: int) -> Account | None:
        return self.store.accounts.find(self.server.id, user_id)

    def open_account(self, person: Person) -> Account:
        """The person's account, opened with the starting chips if they have none."""
        if account := self.find(person.user_id):
            self.rename(account, person.name)
            return account
        self.store.servers.register(self.server.id)
        account = self.store.accounts.create(person)
        self.post(account, Movement(Kind.START, self._starting_chips(person.user_id)))
        if trace := self.store.erasure.trace(self.server.id, person.user_id):
            self._pick_up(account, trace)
            self.store.erasure.drop_trace(self.server.id, person.user_id)
        return account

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
        """What someone can spend, without opening an account for them."""
        account = self.find(user_id)
        return account.chips if account else self._starting_chips(user_id)

    def post(self, account: Account, movement: Movement) -> None:
        self.store.ledger.post(account, movement, self.server.season, self.now)

    def _starting_chips(self, user_id: int) -> int:
        usual, trace = (
            self.settings.starting_chips,
            self.store.erasure.trace(self.server.id, user_id),
        )
        return trace.starting_chips(usual, self.now) if trace else usual

    def _pick_up(self, account: Account, trace: Trace) -> None:
        """Carry a break or block over, and count the erasure as a claim of all free chips."""
        account.break_until, account.blocked = trace.break_until, trace.blocked
        self.store.accounts.save(account)
        at = trace.erased_at
        claims = Claims(at, next_midnight(at, self.settings.time_zone), 0, at, None)
        self.store.claims.save(account.id, claims)
