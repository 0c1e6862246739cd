"""A Discord blackjack bot. Only `bot.game` and `bot.coach` export anything."""
