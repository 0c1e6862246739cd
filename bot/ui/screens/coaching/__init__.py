"""These are the screens for the coach and the daily challenge."""
