"""This package serves the commands and buttons for the coach and the daily challenge."""
