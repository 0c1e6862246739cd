"""This package holds the queries for chips away from the tables."""
