"""This package builds the screens for blackjack tables."""
