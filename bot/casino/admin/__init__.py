"""What admins do to settings, balances and seasons."""
