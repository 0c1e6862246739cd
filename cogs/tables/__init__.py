"""These are the commands and buttons for blackjack tables."""
