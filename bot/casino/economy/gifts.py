"""Chips from one player to another."""

from bot.casino.bank import Bank
from bot.i18n.message import Message, sentences
from bot.i18n.values import Chips, Moment
from bot.model.accounts import BLOCKED, Account, Kind, Movement, Person
from bot.model.amounts import read_amount
from bot.model.calendar import DAY, believed, latest_believable
from bot.model.claims import GIVING_OPENS_SECONDS
from bot.model.refusal import Refusal


def give(bank: Bank, sender: Person, recipient: Person, typed: str) -> int:
    limit = bank.settings.gift_limit
    if sender.user_id == recipient.user_id:
        raise Refusal("You can't give chips to yourself.")
    if not limit:
        raise Refusal("This server has turned gifts off.")
    giver = bank.open_account(sender)
    _check_may_give(bank, giver)
    # The last 24 hours rather than the calendar day, which a change of time zone could restart.
    given, first_at = bank.store.ledger.gifts_since(
        giver.id, bank.now - DAY, latest_believable(bank.now)
    )
    allowance = limit - given
    if allowance <= 0:
        raise Refusal(
            "You've given the {limit} that a day allows. You can give again {when}.",
            limit=Chips(limit),
            when=Moment(first_at + DAY),
        )
    chips = read_amount(typed, balance=giver.chips, limit=allowance)
    if chips > giver.chips or not giver.chips:
        cause = Message("You have only {balance} to spend.", balance=giver.chips)
        on_tables = Message("The {held} on tables can't be given.", held=giver.held)
        raise Refusal(sentences(cause, on_tables if giver.held else None))
    if not chips:
        raise Refusal("A gift must be at least {least}.", least=Chips(1))
    if chips > allowance:
        raise Refusal(
            "Gifts are limited to {limit} a day, and you have {left} left.",
            limit=Chips(limit),
            left=allowance,
        )
    receiver = bank.open_account(recipient)
    receiver.check_room_for(chips)
    bank.post(giver, Movement(Kind.GIFT_SENT, -chips, actor=receiver.id))
    bank.post(receiver, Movement(Kind.GIFT_RECEIVED, chips, actor=giver.id))
    bank.store.receipts.owe(giver.id, giver.id)
    return chips


def _check_may_give(bank: Bank, giver: Account) -> None:
    if giver.blocked:
        raise Refusal(BLOCKED)
    first_round_at = bank.store.claims.get(giver.id).first_round_at
    if first_round_at is None:
        raise Refusal("Giving opens a day after your first round here. Start with `/blackjack`.")
    if bank.now < (opens := believed(first_round_at, bank.now) + GIVING_OPENS_SECONDS):
        raise Refusal("Giving opens a day after your first round here: {when}.", when=Moment(opens))
