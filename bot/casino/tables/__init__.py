"""Betting and playing at a table, and the tables' clocks."""
