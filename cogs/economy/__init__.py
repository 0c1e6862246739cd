"""These are the commands and buttons for chips away from the tables."""
