"""The bot's connection to Discord. All that reaches into discord.py's internals is here."""
