"""These are the queries for blackjack tables."""
