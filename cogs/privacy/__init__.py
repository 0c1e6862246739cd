"""This package serves the commands and buttons for breaks and erasing data."""
