"""This package holds the plain values for the coach and the daily challenge."""
