"""This package holds the plain values for chips away from the tables."""
