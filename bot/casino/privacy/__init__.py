"""Breaks and blocks, being forgotten, and how long data is kept."""
