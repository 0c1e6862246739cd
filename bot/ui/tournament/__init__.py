"""A tournament's public message, and each entrant's private hands."""
