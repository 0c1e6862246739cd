"""When a table moves to a new message, and what becomes of the old one."""

from enum import Enum, auto

from bot.model.tables.table import Table, TableView

SETTLED_SECONDS = 10  # after a move or a new copy, thumbs are still on their way to its buttons


class Showing(Enum):
    """How a command's table came to the channel."""

    AS_THE_ANSWER = auto()
    ON_ITS_OWN = auto()
    NOT_YET = auto()
    IMPOSSIBLE = auto()


def shows_same_round(old: Table, new: Table) -> bool:
    return not old.closed and (old.deal and old.deal.number) == (new.deal and new.deal.number)


def starts_a_round(drawn: Table | None, view: TableView) -> bool:
    deal = view.table.deal
    if deal is None or deal.round.moves or (drawn and shows_same_round(drawn, view.table)):
        return False
    return deal.settled_at in (None, view.now)  # not an old result that had no move


def is_a_record(old: Table | None, new: Table) -> bool:
    """Whether the old copy shows the last result of a sitting, which the new one does not."""
    if new.deal and any(
        new.last_seats[seat.player].rounds > new.deal.round.over for seat in new.deal.round.seats
    ):
        return False
    if old is None:  # it was idle long enough to leave memory
        return new.result is None or not new.result.round.moves
    return old.result is not None and not old.upcoming.bets and old.result != new.result
