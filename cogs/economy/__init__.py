"""This package serves the commands and buttons for chips away from the tables."""
