"""This package holds the queries for breaks and erasing data."""
