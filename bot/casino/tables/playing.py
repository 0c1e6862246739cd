"""This module checks and plays a seated player's decisions."""

from bot.casino.table_transaction import TableTransaction
from bot.casino.tables.betting import check_owner
from bot.game import Action
from bot.game.round import Phase
from bot.game.seat import Seat
from bot.i18n.values import Chips, Name
from bot.model.accounts import Account, Kind, Person
from bot.model.refusal import Outdated, Refusal
from bot.model.tables.parts import DealtRound
from bot.model.tables.table import TableView


def find_seat(view: TableView, person: Person, number: int) -> tuple[DealtRound, Seat, Account]:
    deal, account = view.table.running, view.account_of(person.user_id)
    check_owner(view.table, account)
    if deal is None or deal.number != number:
        raise Outdated(
            "This button is from an earlier round. Use the latest table, or `/blackjack`."
        )
    if account is None or (seat := deal.round.seat_of(account.id)) is None:
        raise Refusal("You aren't in this round. Press **Join** to bet on the next one.")
    return deal, seat, account


def check_turn(view: TableView, deal: DealtRound, seat: Seat, turn: int) -> None:
    """Refuse a move that is outdated or out of turn. `turn` is how many moves the screen showed."""
    game = deal.round
    unseen = [m for m in game.moves[turn:] if m.player == seat.player or not game.all_at_once]
    if game.phase is not Phase.PLAY or unseen or turn > len(game.moves):
        raise Outdated(
            "The table changed just before you pressed, so your move was not made. Look at the "
            "table, and choose again."
        )
    if seat in game.to_act:
        return
    if game.all_at_once:
        raise Refusal("You have finished your hand. Please wait for the other players.")
    playing = view.players[game.turn[0].player]
    raise Refusal("It's not your turn. Please wait while **{who}** plays.", who=Name(playing.name))


def check_insurance_open(deal: DealtRound, seat: Seat) -> None:
    if deal.round.phase is not Phase.INSURANCE:
        raise Outdated("The insurance offer has ended. Use the buttons that the table shows now.")
    if seat.insured is not None:
        raise Refusal("You have already answered. Please wait for the other players.")
    if not seat.could_insure:
        raise Refusal(
            "Insurance isn't offered to you, because you can't place another bet. Play will "
            "continue in a moment."
        )


def move(
    table_tx: TableTransaction, person: Person, number: int, turn: int, action: Action
) -> None:
    table_tx.find(person)
    view = table_tx.view()
    deal, seat, account = find_seat(view, person, number)
    check_turn(view, deal, seat, turn)
    if action not in deal.round.actions_of(seat):
        raise Refusal(
            "You can't make this move with your cards. Press **How to play** to see your moves."
        )
    could_raise = table_tx.bank.stakeable(account) >= seat.bet
    if action.costs_a_bet:
        _raise_stake(table_tx, account, Kind(action), seat.bet, number)
    deal.round.play(action, table_tx.shoe(deal), could_raise=could_raise, player=seat.player)
    table_tx.pay_if_over(deal)


def insure(table_tx: TableTransaction, person: Person, number: int, take: bool) -> None:
    table_tx.find(person)
    deal, seat, account = find_seat(table_tx.view(), person, number)
    check_insurance_open(deal, seat)
    could_pay = table_tx.bank.stakeable(account) >= seat.insurance_price
    if take and not deal.round.offers_even_money(seat):
        _raise_stake(table_tx, account, Kind.INSURANCE, seat.insurance_price, number)
    deal.round.insure(account.id, take, table_tx.shoe(deal), could_pay=could_pay)
    table_tx.pay_if_over(deal)


def _raise_stake(
    table_tx: TableTransaction, account: Account, kind: Kind, chips: int, number: int
) -> None:
    if refusal := account.barred(table_tx.now):
        raise refusal
    if account.chips < chips:
        raise Refusal(
            "This move costs {price} more, and you have only {balance}. Choose another move.",
            price=chips,
            balance=Chips(account.chips),
        )
    table_tx.stake(account, kind, chips, number)
