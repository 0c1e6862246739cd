"""These are the screens for chips away from the tables."""
