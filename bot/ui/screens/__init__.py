"""This package builds the bot's messages, with functions that turn state into a `Screen`."""
