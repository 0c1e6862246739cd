"""These are the commands and buttons for tournaments."""
