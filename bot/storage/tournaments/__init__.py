"""This package holds the queries for tournaments."""
