"""These jobs find a player's rounds, and store their grades."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.casino.bank import Bank
from bot.game import Rules
from bot.game.round import Round
from bot.model.accounts import Person
from bot.model.coaching.coach_report import ROUNDS_ASSESSED
from bot.model.coaching.grades import Grade
from bot.model.refusal import Refusal


class Record(NamedTuple):
    """A record lists a player's last rounds, and the grades that they have so far."""

    account: int
    rounds: list[int]  # the oldest first
    grades: dict[int, Grade | None]
    rules: Rules  # the server's present ones, which any advice must fit

    @property
    def ungraded(self) -> list[int]:
        return [number for number in self.rounds if number not in self.grades]


def record_of(bank: Bank, person: Person) -> Record:
    account = bank.find(person.user_id)
    rounds = bank.store.ledger.paid_rounds(account.id, ROUNDS_ASSESSED) if account else []
    if account is None or not rounds:
        raise Refusal(
            "The coach has no rounds to check yet. Play a few with `/blackjack`, then use "
            "`/coach` again."
        )
    return Record(account.id, rounds, bank.store.grades.of(account.id), bank.settings.rules)


def games(bank: Bank, numbers: Iterable[int]) -> dict[int, Round]:
    deals = (bank.store.tables.settled_round(bank.server.id, number) for number in numbers)
    return {deal.number: deal.round for deal in deals if deal}


def keep(bank: Bank, person: Person, record: Record, grades: Mapping[int, Grade | None]) -> None:
    account = bank.find(person.user_id)
    if account is None or account.id != record.account:
        raise Refusal(
            "Your data was erased, so the coach has no rounds to check. Use `/blackjack` to play "
            "again."
        )
    bank.store.grades.keep_only(account.id, record.rounds)
    bank.store.grades.save(account.id, grades)
