"""These are the plain values for blackjack tables."""
