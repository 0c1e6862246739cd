"""These are the queries for breaks and erasing data."""
