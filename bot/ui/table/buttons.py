"""The table's buttons, laid out so that a double tap costs nothing.

Every screen has three rows. Moves are only ever in the first. Buttons that stake chips are in
one of the other two, and never in the same row on two screens that follow each other.
"""

from discord import ButtonStyle

from bot.game import Action
from bot.game.round import Phase
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.table import Deal, TableView
from bot.ui import terms
from bot.ui.interactions import routes
from bot.ui.screen import Button, Rows

_MOVE_STYLES = {Action.HIT: ButtonStyle.primary, Action.STAND: ButtonStyle.success}


_JOIN, _LEAVE = Term("button", "Join"), Term("button", "Leave")


def table_buttons(t: Translator, view: TableView) -> Rows:
    table, deal = view.table, view.table.deal
    upcoming = table.upcoming.number
    join, leave = routes.OpenBetForm(upcoming), routes.Leave(upcoming)
    if table.closed:
        return []
    if deal is None:
        empty = not table.upcoming.bets
        return [
            [
                Button(t(_JOIN), join, ButtonStyle.success),
                Button(
                    t(Term("button", "Deal")), routes.DealNow(upcoming), ButtonStyle.primary, empty
                ),
                Button(t(_LEAVE), leave, disabled=empty),
            ]
        ]
    seating = [Button(t(_JOIN), join), *[Button(t(_LEAVE), leave)] * bool(table.upcoming.bets)]
    if deal.round.phase is Phase.PLAY:
        return [_moves(t, deal), _help(t, view, deal), seating]
    if deal.round.phase is Phase.INSURANCE:
        first, harmless = _moves(t, deal), _help(t, view, deal) + seating
        take, decline = routes.Insure(deal.number, "yes"), routes.Insure(deal.number, "no")
        staking = [
            Button(t(Term("button", "Insurance")), take, ButtonStyle.primary),
            Button(t(Term("button", "No insurance")), decline, ButtonStyle.success),
        ]
    else:
        first = [Button(t(Term("button", "Round over")), routes.RoundOver(), disabled=True)]
        harmless = [Button(t(Term("button", "Other bet")), join), Button(t(_LEAVE), leave)]
        again = routes.BetAgain(upcoming, deal.number, "1")
        staking = [
            Button(t(Term("button", "Play again")), again, ButtonStyle.primary),
            Button(t(Term("button", "Bet ×2")), again._replace(factor="2")),
            Button(t(Term("button", "Bet ½")), again._replace(factor="1/2")),
        ]
    return [first, staking, harmless] if table.prompts % 2 else [first, harmless, staking]


def _moves(t: Translator, deal: Deal) -> list[Button]:
    legal, turn = deal.round.legal_actions, len(deal.round.moves)
    return [
        Button(
            t(terms.MOVE_BUTTONS[action]),
            routes.Move(deal.number, turn, action),
            _MOVE_STYLES.get(action, ButtonStyle.secondary),
            disabled=action not in legal,
        )
        for action in deal.round.rules.actions
    ]


def _help(t: Translator, view: TableView, deal: Deal) -> list[Button]:
    rules = Button(t(Term("button", "Rules")), routes.ShowRules())
    if view.settings.hints and deal.round.rules.can_be_coached:
        hint = routes.Hint(deal.number, len(deal.round.moves))
        return [Button(t(Term("button", "Hint")), hint), rules]
    return [rules]
