"""These are the screens for blackjack tables."""
