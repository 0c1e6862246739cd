"""These are the plain values for chips away from the tables."""
