"""This module keeps track of how a game's screens have fared at Discord."""


class Sightings:
    """Sightings record the round that nobody has seen, and the screen that Discord rejected."""

    def __init__(self) -> None:
        self.unseen_round: int | None = None  # a round that has certainly not reached Discord
        self.rejected_version: int | None = None  # whose full screen Discord found invalid
        self._last_dealt: int | None = None

    def note_round(self, number: int, just_dealt: bool) -> None:
        """Record a round, as unseen only if it was just dealt, and so not after a restart."""
        if number != self._last_dealt:
            self._last_dealt, self.unseen_round = number, number if just_dealt else None

    def note_maybe_seen(self, number: int) -> None:
        if number == self.unseen_round:
            self.unseen_round = None
