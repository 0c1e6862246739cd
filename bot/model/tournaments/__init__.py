"""These are the plain values for tournaments."""
