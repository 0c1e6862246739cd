"""This module reads balances and leaderboards."""

from bot.casino.bank import Bank
from bot.casino.economy.free_chips import shortfall
from bot.model.economy.rankings import Balance, Board, Leaderboard, page_count


def balance(bank: Bank, user_id: int) -> Balance:
    account, _ = bank.as_if_open(user_id)
    ranking = bank.store.rankings.of(bank.server.id, Board.CHIPS)
    standing, players = ranking.standing(user_id)
    rank = standing.rank if standing else None
    return Balance(account.chips, account.held, rank, players, shortfall(bank, account))


def leaderboard(bank: Bank, user_id: int, board: Board, page: int) -> Leaderboard:
    ranking = bank.store.rankings.of(bank.server.id, board, bank.week)
    own, players = ranking.standing(user_id)
    page = max(1, min(page, page_count(players)))
    return Leaderboard(board, page, players, ranking.page(page), own)
