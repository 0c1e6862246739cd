"""This package serves the commands and buttons for tournaments."""
