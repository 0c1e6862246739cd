"""These are the queries for chips away from the tables."""
