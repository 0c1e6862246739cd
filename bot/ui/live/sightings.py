"""What is known of how a table's screens fared at Discord."""

from bot.model.tables.table import TableView


class Sightings:
    def __init__(self) -> None:
        self.unseen_round: int | None = None  # that has certainly not reached Discord
        self._last_dealt: int | None = None
        self._rejected_version: int | None = None

    def note_change(self, view: TableView) -> None:
        """Only a round whose deal was seen here is known to be unseen: not one after a restart."""
        deal = view.table.deal
        if deal is None or deal.number == self._last_dealt:
            return
        self._last_dealt, first = deal.number, deal.round.seats[0].player
        fresh = not deal.round.moves and view.table.last_seats[first].dealt_at == view.now
        self.unseen_round = deal.number if fresh else None

    def note_maybe_seen(self, view: TableView) -> None:
        if view.table.deal and view.table.deal.number == self.unseen_round:
            self.unseen_round = None

    def note_rejected(self, view: TableView) -> bool:
        """False if that was already the plain screen."""
        first, self._rejected_version = not self.was_rejected(view), view.table.version
        return first

    def was_rejected(self, view: TableView) -> bool:
        return self._rejected_version == view.table.version
