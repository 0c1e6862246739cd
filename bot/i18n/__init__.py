"""This package translates and formats the text that players and admins read."""
