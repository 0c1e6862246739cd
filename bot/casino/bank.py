"""One server's accounts, inside one transaction."""

from bot.game import Rules
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.calendar import week_of
from bot.model.table import Place
from bot.storage.books import Books


class Bank:
    def __init__(self, books: Books, server_id: int, now: float) -> None:
        self.books, self.now = books, now
        self.server = books.servers.get(server_id)
        self.settings = self.server.settings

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
        self.post(account, Movement(Kind.START, self.settings.starting_chips))
        return account

    def rename(self, account: Account, name: str) -> None:
        if account.name != name:
            account.name = name
            self.books.accounts.save(account)

    def spendable(self, user_id: int) -> int:
        """What someone can spend, without opening an account for them."""
        account = self.find(user_id)
        return account.chips if account else self.settings.starting_chips

    def rules_at(self, place: Place) -> Rules:
        """A round in play keeps the rules that it was dealt under."""
        table = self.books.tables.get(place)
        return table.running.round.rules if table and table.running else self.settings.rules

    def post(self, account: Account, movement: Movement) -> None:
        self.books.ledger.post(account, movement, self.server.season, self.now)
