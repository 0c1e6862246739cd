"""This module sets a player's own limit on a day's losses. The `Bank` holds each stake to it."""

from bot.casino.bank import Bank
from bot.model.accounts import Person
from bot.model.loss_limit import LossesToday, LossLimit
from bot.model.refusal import Refusal


def standing(bank: Bank, user_id: int) -> LossesToday | None:
    account = bank.find(user_id)
    return bank.losses_today(account) if account else None


def set_limit(bank: Bank, person: Person, chips: int | None) -> LossesToday | None:
    """Set the limit, or with None ask for it to be removed."""
    if chips == 0:
        raise Refusal(
            "A limit of 0 could mean no limit, or no betting. To remove your limit, enter `off`. "
            "To stop betting, use `/break`."
        )
    if (losses := standing(bank, person.user_id)) is None and chips is None:
        return None
    account = bank.open_account(person)
    if losses:
        limit: LossLimit | None = losses.limit.changed_to(chips, bank.now)
    else:
        assert chips is not None
        limit = LossLimit(chips).as_of(bank.now, bank.settings.time_zone)
    bank.store.loss_limits.save(account, limit)
    return bank.losses_today(account)
