"""This module records how long interactions waited for their first response."""

from bisect import bisect_left

BOUNDS = (0.05, 0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, float("inf"))  # seconds


class Waits:
    """This histogram counts interactions by how long they waited for their first response."""

    def __init__(self) -> None:
        self.counts = [0] * len(BOUNDS)
        self.total_seconds = 0.0

    def note(self, seconds: float) -> None:
        self.counts[bisect_left(BOUNDS, seconds)] += 1
        self.total_seconds += seconds
