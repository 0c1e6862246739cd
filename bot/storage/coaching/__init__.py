"""These are the queries for the coach and the daily challenge."""
