"""This package runs whatever goes on by itself: games with their clocks, and long work."""
