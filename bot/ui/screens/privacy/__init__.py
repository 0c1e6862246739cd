"""These are the screens for breaks and erasing data."""
