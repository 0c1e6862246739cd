"""This package builds the screens for the coach and the daily challenge."""
