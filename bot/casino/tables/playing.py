"""A seated player's decisions."""

from bot.casino.table_transaction import TableTransaction
from bot.game import Action
from bot.game.round import Phase
from bot.game.seat import Seat
from bot.i18n.values import Chips, Name
from bot.model.accounts import Account, Kind, Person
from bot.model.refusal import Outdated, Refusal
from bot.model.table import Deal, TableView


def find_seat(view: TableView, person: Person, number: int) -> tuple[Deal, Seat, Account]:
    deal = view.table.running
    if deal is None or deal.number != number:
        raise Outdated("That round is over, so nothing was changed.")
    for seat in deal.round.seats:
        if (account := view.players[seat.player]).user_id == person.user_id:
            return deal, seat, account
    raise Refusal("You're not in this round. Press **Join** to play the next one.")


def check_turn(view: TableView, deal: Deal, seat: Seat, turn: int) -> None:
    game = deal.round
    if game.phase is not Phase.PLAY or turn != len(game.moves):
        raise Outdated("The table had already moved on from that screen, so nothing was changed.")
    if (playing := game.turn[0]) is not seat:
        raise Refusal(
            "It's not your turn: **{who}** is playing.", who=Name(view.players[playing.player].name)
        )


def move(at: TableTransaction, person: Person, number: int, turn: int, action: Action) -> None:
    view = at.view()
    deal, seat, account = find_seat(view, person, number)
    check_turn(view, deal, seat, turn)
    if action not in deal.round.legal_actions:
        raise Refusal("That move isn't open to this hand.")
    could_raise = account.stakeable(at.now) >= seat.bet
    if action.costs_a_bet:
        _raise_stake(at, account, Kind(action), seat.bet, number)
    deal.round.play(action, at.shoe(deal), could_raise=could_raise)
    at.carry_on(deal, Phase.PLAY)


def insure(at: TableTransaction, person: Person, number: int, take: bool) -> None:
    deal, seat, account = find_seat(at.view(), person, number)
    if deal.round.phase is not Phase.INSURANCE:
        raise Outdated("Insurance is no longer on offer, so nothing was changed.")
    if seat.insured is not None:
        raise Refusal("You have already answered. The table is waiting for the others.")
    if take:
        _raise_stake(at, account, Kind.INSURANCE, seat.insurance_price, number)
    deal.round.insure(account.id, take, at.shoe(deal))
    at.carry_on(deal, Phase.INSURANCE)


def _raise_stake(
    at: TableTransaction, account: Account, kind: Kind, chips: int, number: int
) -> None:
    if refusal := account.barred(at.now):
        raise refusal
    if account.chips < chips:
        raise Refusal(
            "You can't afford that: it costs {price} more, and you have {balance}. Your hand "
            "goes on.",
            price=chips,
            balance=Chips(account.chips),
        )
    at.stake(account, kind, chips, number)
