"""This module lays out the table's buttons: two lines on a phone, each button in a fixed place."""

from discord import ButtonStyle

from bot.game import Action
from bot.game.round import Phase
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.tables.parts import DealtRound
from bot.model.tables.table import Table, TableView
from bot.ui import terms
from bot.ui.interactions import routes
from bot.ui.screen import Button, Rows
from bot.ui.screens.tables.how_to_play import HOW_TO_PLAY

MOVE_STYLES = {Action.HIT: ButtonStyle.primary, Action.STAND: ButtonStyle.success}


def table_buttons(t: Translator, view: TableView) -> Rows:
    table, deal = view.table, view.table.deal
    if table.closed:
        return []
    if deal is None:
        return _before_a_solo_round(t, table) if table.owner else _in_the_lobby(t, view)
    join = [] if table.owner else [_join(t, table)]
    if deal.round.phase is Phase.OVER:
        first, second = _at_the_result(t, table, deal)
        leave = [_leave(t, table)] if _leaving_matters(table, deal) else []
        return [
            first,
            second + join + leave,
            [_switch(t, view)] if offers_the_switch(table) else [],
        ]
    helping = [*_hint(t, table, deal), _how_to_play(t, table)]
    if deal.round.phase is Phase.INSURANCE:
        return [_insurance(t, table, deal), helping + join]
    hit, stand, *rarer = (_move(t, view, deal, action) for action in deal.round.rules.actions)
    return [[hit, stand, *helping], rarer + join]


def offers_the_switch(table: Table) -> bool:
    """Say whether a result has the All at once button, which a lone player has no use for."""
    return table.result is not None and not table.alone


def _leaving_matters(table: Table, deal: DealtRound) -> bool:
    """Say whether leaving takes a bet back, spares the others a wait, or ends solo play."""
    return table.owner is not None or len(deal.round.seats) > 1 or bool(table.upcoming.bets)


def _how_to_play(t: Translator, table: Table) -> Button:
    return Button(t(HOW_TO_PLAY), routes.HowToPlay(table.place.table_id))


def _join(t: Translator, table: Table) -> Button:
    return Button(t(Term("button", "Join")), routes.Join(table.upcoming.number))


def _leave(t: Translator, table: Table) -> Button:
    route = routes.Leave(table.upcoming.number, table.place.table_id)
    return Button(t(Term("button", "Leave")), route)


def _switch(t: Translator, view: TableView) -> Button:
    at_once = view.table.plays_all_at_once(view.settings)
    return Button(
        t(Term("button", "All at once")),
        routes.AllAtOnce(view.table.upcoming.number, not at_once),
        ButtonStyle.success if at_once else ButtonStyle.secondary,
    )


def _in_the_lobby(t: Translator, view: TableView) -> Rows:
    table, switch = view.table, _switch(t, view)
    number, empty = table.upcoming.number, not table.upcoming.bets
    deal = Button(t(Term("button", "Deal")), routes.DealNow(number), ButtonStyle.primary, empty)
    return [
        [_join(t, table)._replace(style=ButtonStyle.success), deal, _how_to_play(t, table)],
        [switch] if empty else [switch, _leave(t, table)],
    ]


def _before_a_solo_round(t: Translator, table: Table) -> Rows:
    route = routes.OtherBet(table.upcoming.number, table.place.table_id)
    bet = Button(t(Term("button", "Bet")), route, ButtonStyle.primary)
    return [[bet, _how_to_play(t, table), _leave(t, table)]]


def _at_the_result(
    t: Translator, table: Table, deal: DealtRound
) -> tuple[list[Button], list[Button]]:
    number, table_id = table.upcoming.number, table.place.table_id
    again = routes.BetAgain(number, deal.number, "1", table_id)
    first = [
        Button(t(Term("button", "Play again")), again, ButtonStyle.primary),
        Button(t(Term("button", "Bet ×2")), again._replace(factor="2")),
        Button(t(Term("button", "Bet ½")), again._replace(factor="1/2")),
    ]
    second = [Button(t(Term("button", "Other bet")), routes.OtherBet(number, table_id))]
    if deal.round.rules.can_be_coached:
        second.append(
            Button(t(Term("button", "Review")), routes.Review(deal.number, table=table_id))
        )
    return first, second


def _insurance(t: Translator, table: Table, deal: DealtRound) -> list[Button]:
    game, take = deal.round, routes.Insure(deal.number, "yes", table.place.table_id)
    yes, no = terms.insurance_buttons(
        len(game.seats) == 1 and game.offers_even_money(game.seats[0])
    )
    return [
        Button(t(yes), take, ButtonStyle.primary),
        Button(t(no), take._replace(answer="no"), ButtonStyle.success),
    ]


def _move(t: Translator, view: TableView, deal: DealtRound, action: Action) -> Button:
    game = deal.round
    is_open = any(action in game.actions_of(seat) for seat in game.to_act)
    return Button(
        t(terms.MOVE_BUTTONS[action]),
        routes.Move(deal.number, len(game.moves), action, view.table.place.table_id),
        MOVE_STYLES.get(action, ButtonStyle.secondary),
        disabled=not is_open or (action.costs_a_bet and view.is_short_of_a_raise()),
    )


def _hint(t: Translator, table: Table, deal: DealtRound) -> list[Button]:
    if not (deal.hints and deal.round.rules.can_be_coached):
        return []
    route = routes.Hint(deal.number, len(deal.round.moves), table.place.table_id)
    return [Button(t(Term("button", "Hint")), route)]
