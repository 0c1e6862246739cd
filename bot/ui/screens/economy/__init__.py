"""This package builds the screens for chips away from the tables."""
