"""This package computes exact expected values of blackjack. docs/coach.md gives the method."""

from bot.coach.edge import house_edge
from bot.coach.values import action_values
from bot.game import Action

__all__ = ["Action", "action_values", "house_edge"]
