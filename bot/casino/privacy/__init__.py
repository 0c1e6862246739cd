"""This package handles breaks, blocks, being forgotten, and how long data is kept."""
