"""These are the screens for tournaments."""
