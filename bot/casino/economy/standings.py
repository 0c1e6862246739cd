"""This module reads balances and leaderboards."""

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import shortfall
from bot.model.economy.rankings import Balance, Board, Leaderboard, PastWinners, page_count

_SEASONS_A_PAGE = 5


def balance(bank: Bank, user_id: int) -> Balance:
    account, _ = bank.as_if_open(user_id)
    ranking = bank.store.rankings.of(
        bank.server.id, Board.CHIPS, players_only=bank.settings.players_only
    )
    standing, players = ranking.standing(user_id)
    rank = standing.rank if standing else None
    return Balance(
        account.chips, account.held, rank, players, shortfall(bank, account), bool(account.blocked)
    )


def leaderboard(bank: Bank, user_id: int, board: Board, page: int) -> Leaderboard:
    players_only = bank.settings.players_only and board is Board.CHIPS
    ranking = bank.store.rankings.of(bank.server.id, board, bank.week, players_only=players_only)
    own, players = ranking.standing(user_id)
    page = max(1, min(page, page_count(players)))
    return Leaderboard(board, page, players, ranking.page(page), own, players_only)


def past_winners(bank: Bank, newest: int) -> PastWinners:
    """Return the medals of a few seasons up to `newest`, or with 0, of the latest ones."""
    ended = bank.server.season - 1
    last = min(newest or ended, ended)
    seasons = range(max(1, last - _SEASONS_A_PAGE + 1), last + 1)
    return PastWinners(bank.store.medals.of_seasons(bank.server.id, seasons), seasons, ended)
