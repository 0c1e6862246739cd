"""This package is a Discord blackjack bot. Only `bot.game` and `bot.coach` export anything."""
