"""This module pays the daily claim, and the top-up that keeps a broke player in the game."""

from collections.abc import Collection

from bot.casino.bank import Bank
from bot.casino.transaction import Transaction
from bot.i18n.message import Message, sentences
from bot.i18n.values import CURRENCY, Chips, Moment
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.economy.claims import (
    Claims,
    Daily,
    old_enough_at,
    small_bet,
    streak_bonus,
    tapered_daily,
    top_up_chips,
)
from bot.model.refusal import Broke, Refusal


def claim_daily(bank: Bank, person: Person, roles: Collection[int] = ()) -> Daily:
    """Pay the daily chips. `roles` are the member's own, without any that money can buy."""
    settings, zone = bank.settings, bank.settings.time_zone
    if not settings.daily_chips:
        raise Refusal(
            "This server has turned daily {currency} off. Use `/balance` to see what you have.",
            currency=CURRENCY,
        )
    if refusal := too_young(bank, person.user_id):
        raise refusal
    account = bank.open_account(person)
    if account.blocked:
        raise Refusal(
            "An admin has blocked you in this server, so you can't use `/daily`. Ask an admin "
            "to unblock you."
        )
    claims = bank.store.claims.get(account.id)
    if bank.now < (due := claims.next_daily(bank.now, zone)):
        if not claims.daily_streak:
            raise Refusal(
                "You can't collect daily {currency} on the day that you erase your data. Use "
                "`/daily` again {when}.",
                currency=CURRENCY,
                when=Moment(due),
            )
        raise Refusal(
            "You've already had today's {currency}. Use `/daily` again {when}.",
            currency=CURRENCY,
            when=Moment(due),
        )
    forgiven = claims.claim_daily(bank.now, settings)
    bank.store.claims.save(account.id, claims)
    chips = tapered_daily(account.worth, settings)
    bonus = streak_bonus(claims.daily_streak, chips)
    for_role = chips * settings.daily_role_percent // 100 if settings.daily_role in roles else 0
    bank.post(account, Movement(Kind.DAILY, chips + bonus + for_role))
    bank.owe_receipt(account.id, account.id)
    bet = small_bet(bank.stakeable(account), bank.settings)
    return Daily(
        chips,
        bonus,
        claims.daily_streak,
        account.chips,
        claims.daily_due,
        bet,
        for_role,
        forgiven,
        settings.daily_chips,
    )


def too_young(bank: Bank, user_id: int) -> Refusal | None:
    if bank.now >= (opens := old_enough_at(user_id, bank.settings)):
        return None
    return Refusal(
        "Your Discord account is too new for free {currency} and gifts in this server. Try again "
        "{when}.",
        currency=CURRENCY,
        when=Moment(opens),
    )


def shortfall(bank: Bank, account: Account) -> Refusal | None:
    """Return why a player cannot make the minimum bet and what to do, or None if they can."""
    least = bank.settings.min_bet
    if account.chips >= least:
        return None
    if refusal := account.barred(bank.now):
        return refusal
    cause = Message(
        "Your balance is {balance}, and the minimum bet is {least}.",
        balance=account.chips,
        least=Chips(least),
    )
    in_tournaments, can_withdraw = bank.store.tournaments.buy_ins_of(account.id)
    if account.held > in_tournaments:
        on_tables = Message(
            "You still have {held} in play at a table. Wait for that round to end.",
            held=account.held - in_tournaments,
        )
        return Refusal(sentences(cause, on_tables))
    if can_withdraw:
        entered = Message(
            "You can press **Withdraw** on your tournament or duel to get back what you paid."
        )
        return Refusal(sentences(cause, entered))
    assert account.user_id is not None
    if young := too_young(bank, account.user_id):
        return Refusal(sentences(cause, young.message))
    _, claims = bank.as_if_open(account.user_id)
    if bank.settings.daily_chips and bank.now >= claims.next_daily(
        bank.now, bank.settings.time_zone
    ):
        cause = sentences(
            cause,
            Message(
                "You can collect your free daily {currency} now with `/daily`.", currency=CURRENCY
            ),
        )
    if not top_up_chips(bank.settings):
        return Refusal(sentences(cause, _without_top_ups(bank, claims)))
    if bank.now < (due := claims.next_top_up(bank.now, bank.settings)):
        later = Message("You can get your next free top-up {when}.", when=Moment(due))
        return Refusal(sentences(cause, later))
    offer = Message("Press the button to get a free top-up.")
    return Broke(sentences(cause, offer), top_up=top_up_chips(bank.settings))


def _without_top_ups(bank: Bank, claims: Claims) -> Message | None:
    if not bank.settings.daily_chips:
        return Message(
            "This server gives no free {currency}. Ask an admin for more.", currency=CURRENCY
        )
    if bank.now < (due := claims.next_daily(bank.now, bank.settings.time_zone)):
        return Message("You can get more from `/daily` {when}.", when=Moment(due))
    return None


def top_up_at_tables(tx: Transaction, person: Person) -> tuple[int, int, int | None]:
    """Give a top-up, and redraw the player's tables so that none says they are out of chips."""
    bank = tx.bank(person.server_id)
    given = top_up(bank, person)
    tx.redraw_for(person.server_id, bank.open_account(person).id)
    return given


def top_up(bank: Bank, person: Person) -> tuple[int, int, int | None]:
    """Give a top-up. Return the chips given, the new balance, and a bet to offer."""
    account = bank.open_account(person)
    offer = shortfall(bank, account)
    if not isinstance(offer, Broke):
        raise offer or Refusal(
            "You can afford the minimum bet, so you need no top-up. Use `/blackjack` to play."
        )
    claims = bank.store.claims.get(account.id)
    claims.top_up_at = bank.now
    bank.store.claims.save(account.id, claims)
    bank.post(account, Movement(Kind.TOP_UP, offer.top_up))
    bank.owe_receipt(account.id, account.id)
    return offer.top_up, account.chips, small_bet(account.chips, bank.settings)
