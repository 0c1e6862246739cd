"""These are the commands and buttons for the coach and the daily challenge."""
