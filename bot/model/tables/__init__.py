"""This package holds the plain values for blackjack tables."""
