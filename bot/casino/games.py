"""This module holds the one list of the casino's games, for whatever concerns all of them."""

from bot.casino.tables.game import TABLES
from bot.casino.tournaments.game import TOURNAMENTS
from bot.casino.transaction import Transaction
from bot.model.live import Cause

GAMES = (TABLES, TOURNAMENTS)


def end_some_games(tx: Transaction, server_id: int, cause: Cause) -> bool:
    """Settle or refund as many of a server's games as one job may. Return True if none is left."""
    return all(game.end_some(tx, server_id, cause) for game in GAMES)
