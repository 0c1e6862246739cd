"""This module moves a gift from one player to another, and holds gifts to their limits.

A duel can be lost on purpose, so its stake counts as a gift: both ways while the duel lasts, and
afterwards from the loser to the winner.
"""

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import too_young
from bot.i18n.message import Message, sentences
from bot.i18n.values import CURRENCY, Chips, Moment, Name
from bot.model.accounts import BLOCKED, Account, Kind, Movement, Person
from bot.model.amounts import read_amount
from bot.model.calendar import DAY, believed, latest_believable
from bot.model.economy.claims import GIVING_OPENS_SECONDS, old_enough_at
from bot.model.refusal import Refusal

_SENT, _RECEIVED = (Kind.GIFT_SENT, Kind.DUEL_LOST), (Kind.GIFT_RECEIVED, Kind.DUEL_WON)
_STAKE_IS_A_GIFT = Message(
    "The duel was not started, because a stake has the same limits as a gift."
)
_FREE_DUEL = Message("You can still use `/duel` without a stake.")


def give(bank: Bank, sender: Person, recipient: Person, typed: str) -> int:
    limit = bank.settings.gift_limit
    if sender.user_id == recipient.user_id:
        raise Refusal(
            "You can't give {currency} to yourself. Choose another member.", currency=CURRENCY
        )
    if not limit:
        raise Refusal("This server has turned gifts off. Ask an admin if you want them turned on.")
    giver = bank.open_account(sender)
    _check_may_give(bank, giver)
    allowance, again = _left_today(bank, giver, _SENT, limit)
    if allowance <= 0:
        raise Refusal(
            "You've reached the limit of {limit} in gifts in 24 hours. You can give again {when}.",
            limit=Chips(limit),
            when=Moment(again),
        )
    free = _free_to_give(bank, giver)
    chips = read_amount(typed, balance=giver.chips, limit=min(allowance, free or allowance))
    if free < chips <= giver.chips:
        raise Refusal(
            "You can't give away what came from a free top-up. You can give {free} at most now.",
            free=Chips(free),
        )
    if chips > giver.chips or not giver.chips:
        cause = Message("Your balance is only {balance}.", balance=giver.chips)
        on_tables = Message("The {held} that you have in play can't be given.", held=giver.held)
        advice = (
            Message("Enter a smaller amount.")
            if giver.chips
            else Message("Try again when you have more.")
        )
        raise Refusal(sentences(cause, on_tables if giver.held else None, advice))
    if not chips:
        raise Refusal("A gift must be at least {least}. Enter a larger amount.", least=Chips(1))
    if chips > allowance:
        raise Refusal(
            "You can give only {left} more now, out of a limit of {limit} in 24 hours. Enter "
            "{left} or less.",
            limit=Chips(limit),
            left=allowance,
        )
    receiver = bank.open_account_for(recipient)
    _check_may_receive(bank, receiver, chips)
    receiver.check_room_for(chips)
    bank.post(giver, Movement(Kind.GIFT_SENT, -chips, actor=receiver.id))
    bank.post(receiver, Movement(Kind.GIFT_RECEIVED, chips, actor=giver.id))
    bank.owe_receipt(giver.id, giver.id)
    return chips


def most_to_give(bank: Bank, account: Account) -> int:
    left, _ = _left_today(bank, account, _SENT, bank.settings.gift_limit)
    return max(0, min(left, _free_to_give(bank, account)))


def _free_to_give(bank: Bank, account: Account) -> int:
    locked = 0 if bank.settings.top_up_gifts else bank.store.claims.get(account.id).from_top_ups
    return max(0, account.chips - locked)


def check_stake(
    bank: Bank, asker: Account, rival: Account, stake: int, apart_from: int = 0
) -> None:
    """Refuse a duel's stake unless each player could give it to the other.

    `apart_from` is the duel itself, if one of its stakes has been paid already.
    """
    if not bank.settings.gift_limit:
        raise Refusal(
            "This server has turned gifts off, so duels can't have a stake. Use `/duel` without "
            "one."
        )
    for player in (asker, rival):
        if why := _why_not_stake(bank, player, stake, apart_from):
            raise Refusal(sentences(_STAKE_IS_A_GIFT, why, _FREE_DUEL))
        player.check_room_for(stake)


def _why_not_stake(bank: Bank, player: Account, stake: int, apart_from: int) -> Message | None:
    who, settings = Name(player.name), bank.settings
    first_round_at = bank.store.claims.get(player.id).first_round_at
    if first_round_at is None:
        return Message("**{who}** must first play a round here, and then wait a day.", who=who)
    opens = believed(first_round_at, bank.now) + GIVING_OPENS_SECONDS
    if bank.now < (opens := max(opens, old_enough_at(player.user_id or 0, settings))):
        return Message("**{who}** is still too new. Try again {when}.", who=who, when=Moment(opens))
    left, _ = _left_today(bank, player, _SENT, settings.gift_limit, apart_from)
    if not bank.store.tournaments.entrant(apart_from, player.id):  # or they have paid already
        left = min(left, _free_to_give(bank, player))
    if stake > left:
        return Message(
            "**{who}** can stake only {left} more for now.", who=who, left=Chips(max(0, left))
        )
    left, _ = _left_today(bank, player, _RECEIVED, settings.receive_limit, apart_from)
    if settings.receive_limit and stake > left:
        return Message(
            "**{who}** can win only {left} more for now.", who=who, left=Chips(max(0, left))
        )
    return None


def _left_today(
    bank: Bank, account: Account, kinds: tuple[Kind, Kind], limit: int, apart_from: int = 0
) -> tuple[int, float]:
    """Return how many chips a daily limit still allows, and from when it allows any."""
    # The last 24 hours rather than the calendar day, which a change of time zone could restart.
    gifts = bank.store.ledger.gifts(account.id, *kinds, bank.now - DAY, latest_believable(bank.now))
    gifts += [
        (bank.now, duel.plan.buy_in)
        for duel in (bank.store.tournaments.live_entered_by(account.id) if account.held else ())
        if duel.is_duel and duel.id != apart_from
    ]
    left = later = limit - sum(chips for _, chips in gifts)
    again = bank.now
    for at, chips in gifts:
        if later <= 0:
            later, again = later + chips, at + DAY
    return left, again


def _check_may_receive(bank: Bank, account: Account, chips: int) -> None:
    who, limit = Name(account.name), bank.settings.receive_limit
    if bank.now < (opens := old_enough_at(account.user_id or 0, bank.settings)):
        raise Refusal(
            "The Discord account of **{who}** is too new for gifts in this server. Try again "
            "{when}.",
            who=who,
            when=Moment(opens),
        )
    if not limit:
        return
    left, again = _left_today(bank, account, _RECEIVED, limit)
    if left <= 0:
        raise Refusal(
            "**{who}** has reached the limit of {limit} in gifts received in 24 hours. Try again "
            "{when}.",
            who=who,
            limit=Chips(limit),
            when=Moment(again),
        )
    if chips > left:
        raise Refusal(
            "**{who}** can receive only {left} more in gifts for now. Enter that amount or less.",
            who=who,
            left=Chips(left),
        )


def _check_may_give(bank: Bank, giver: Account) -> None:
    if refusal := too_young(bank, giver.user_id or 0):
        raise refusal
    if giver.blocked:
        raise Refusal(BLOCKED)
    first_round_at = bank.store.claims.get(giver.id).first_round_at
    if first_round_at is None:
        raise Refusal(
            "You can give gifts one day after your first round in this server. Use `/blackjack` "
            "to play a round."
        )
    if bank.now < (opens := believed(first_round_at, bank.now) + GIVING_OPENS_SECONDS):
        raise Refusal(
            "You can give gifts one day after your first round in this server. Try again {when}.",
            when=Moment(opens),
        )
