"""This package holds the plain values for tournaments."""
