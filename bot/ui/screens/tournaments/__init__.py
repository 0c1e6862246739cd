"""This package builds the screens for tournaments."""
