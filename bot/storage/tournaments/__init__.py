"""These are the queries for tournaments."""
