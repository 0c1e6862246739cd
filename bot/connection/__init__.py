"""This package connects to Discord. All that reaches into discord.py's internals is here."""
