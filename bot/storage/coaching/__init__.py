"""This package holds the queries for the coach and the daily challenge."""
