"""This package holds what admins do to settings, balances and seasons."""
