"""These are the commands and buttons for breaks and erasing data."""
