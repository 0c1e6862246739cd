"""One server's accounts, inside one transaction."""

from bot.game import Rules
from bot.model.accounts import Account, Kind, Movement, Person, Trace
from bot.model.calendar import next_midnight, week_of
from bot.model.claims import Claims
from bot.model.refusal import Refusal
from bot.model.table import Place
from bot.storage.books import Books


class Bank:
    def __init__(self, books: Books, server_id: int, now: float) -> None:
        self.books, self.now = books, now
        self.server = books.servers.get(server_id)
        self.settings = self.server.settings
        if self.server.purging:
            raise Refusal("This server's old data is being deleted. Try again in a few minutes.")

    @property
    def week(self) -> int:
        return week_of(self.now, self.settings.time_zone)

    def find(self, user_id: int) -> Account | None:
        return self.books.accounts.find(self.server.id, user_id)

    def open_account(self, person: Person) -> Account:
        """The person's account, opened with the starting chips if they have none."""
        if account := self.find(person.user_id):
            self.rename(account, person.name)
            return account
        self.books.servers.save(self.server)
        account = self.books.accounts.create(person)
        self.post(account, Movement(Kind.START, self._starting_chips(person.user_id)))
        if trace := self.books.erasure.trace(self.server.id, person.user_id):
            self._pick_up(account, trace)
            self.books.erasure.drop_trace(self.server.id, person.user_id)
        return account

    def erase_if_due(self, account: Account) -> bool:
        """Forget someone who asked for it, once they have nothing on a table."""
        if not account.forgetting or account.held:
            return False
        self.post(account, Movement(Kind.FORGOTTEN, -account.chips))
        self.books.erasure.unlink(self.server.id, account, self.now)
        return True

    def rename(self, account: Account, name: str) -> None:
        if account.name != name:
            account.name = name
            self.books.accounts.save(account)

    def spendable(self, user_id: int) -> int:
        """What someone can spend, without opening an account for them."""
        account = self.find(user_id)
        return account.chips if account else self._starting_chips(user_id)

    def rules_at(self, place: Place) -> Rules:
        """A round in play keeps the rules that it was dealt under."""
        table = self.books.tables.get(place)
        return table.running.round.rules if table and table.running else self.settings.rules

    def post(self, account: Account, movement: Movement) -> None:
        self.books.ledger.post(account, movement, self.server.season, self.now)

    def _starting_chips(self, user_id: int) -> int:
        usual, trace = (
            self.settings.starting_chips,
            self.books.erasure.trace(self.server.id, user_id),
        )
        return trace.starting_chips(usual, self.now) if trace else usual

    def _pick_up(self, account: Account, trace: Trace) -> None:
        """Carry a break or block over, and count the erasure as a claim of all free chips."""
        account.break_until, account.blocked = trace.break_until, trace.blocked
        self.books.accounts.save(account)
        at = trace.erased_at
        claims = Claims(at, next_midnight(at, self.settings.time_zone), 0, at, None)
        self.books.claims.save(account.id, claims)
