"""The table's buttons, laid out so that a double tap costs nothing.

Every screen has three rows. Moves are only ever in the first. Buttons that stake chips are in
one of the other two, and never in the same row on two screens that follow each other.
"""

from discord import ButtonStyle

from bot.game import Action
from bot.game.round import Phase
from bot.model.table import Deal, TableView
from bot.ui.screen import Control, Rows, button

_MOVE_STYLES = {Action.HIT: ButtonStyle.primary, Action.STAND: ButtonStyle.success}


def table_buttons(view: TableView) -> Rows:
    table, deal = view.table, view.table.deal
    upcoming = table.upcoming.number
    if table.closed:
        return []
    if deal is None:
        empty = not table.upcoming.bets
        return [
            [
                button("Join", "join", upcoming, style=ButtonStyle.success),
                button("Deal", "deal", upcoming, style=ButtonStyle.primary, disabled=empty),
                button("Leave", "leave", upcoming, disabled=empty),
            ]
        ]
    if deal.round.phase is Phase.PLAY:
        return [_moves(deal), _help(view, deal), _seating(view)]
    if deal.round.phase is Phase.INSURANCE:
        first = _moves(deal)
        harmless = _help(view, deal) + _seating(view)
        staking = [
            button("Insurance", "insure", deal.number, "yes", style=ButtonStyle.primary),
            button("No insurance", "insure", deal.number, "no", style=ButtonStyle.success),
        ]
    else:
        first = [button("Round over", "over", disabled=True)]
        harmless = [button("Other bet", "join", upcoming), button("Leave", "leave", upcoming)]
        staking = [
            button("Play again", "again", upcoming, deal.number, "1", style=ButtonStyle.primary),
            button("Bet ×2", "again", upcoming, deal.number, "2"),
            button("Bet ½", "again", upcoming, deal.number, "1/2"),
        ]
    return [first, staking, harmless] if table.prompts % 2 else [first, harmless, staking]


def _moves(deal: Deal) -> list[Control]:
    legal, turn = deal.round.legal_actions, len(deal.round.moves)
    return [
        button(
            action.capitalize(),
            "move",
            deal.number,
            turn,
            action,
            style=_MOVE_STYLES.get(action, ButtonStyle.secondary),
            disabled=action not in legal,
        )
        for action in deal.round.rules.actions
    ]


def _help(view: TableView, deal: Deal) -> list[Control]:
    rules = button("Rules", "rules")
    if view.settings.hints and deal.round.rules.can_be_coached:
        return [button("Hint", "hint", deal.number, len(deal.round.moves)), rules]
    return [rules]


def _seating(view: TableView) -> list[Control]:
    upcoming = view.table.upcoming
    join = button("Join", "join", upcoming.number)
    return [join, button("Leave", "leave", upcoming.number)] if upcoming.bets else [join]
