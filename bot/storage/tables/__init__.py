"""This package holds the queries for blackjack tables."""
