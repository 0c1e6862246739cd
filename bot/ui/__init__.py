"""This package turns the casino's state into Discord messages."""
