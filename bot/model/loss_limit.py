"""A loss limit is the most that a player has chosen to lose in a day."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.i18n.message import Message, sentences
from bot.i18n.values import Chips, Moment
from bot.model.calendar import DAY, day_of, next_midnight, start_of


@dataclass(frozen=True, slots=True)
class LossLimit:
    chips: int
    next_chips: int | None = None  # a higher limit that is waiting, or None for no limit
    next_at: float = 0  # when that starts; 0 if no change is waiting
    day_start: float = 0
    day_end: float = 0

    def as_of(self, now: float, zone: str) -> "LossLimit | None":
        """Return the limit as it stands now, or None if its removal has come due.

        After a change of time zone the day runs on to the new zone's midnight, and is never cut.
        """
        limit = self
        if self.next_at and now >= self.next_at:
            if self.next_chips is None:
                return None
            limit = replace(self, chips=self.next_chips, next_chips=None, next_at=0)
        if self.day_end and now < (end := next_midnight(self.day_end - 1, zone)):
            return replace(limit, day_end=end)
        start = start_of(day_of(now, zone), zone)
        return replace(limit, day_start=start, day_end=next_midnight(now, zone))

    def changed_to(self, chips: int | None, now: float) -> "LossLimit":
        """Lower the limit at once. Raise or remove it only after a day."""
        if chips is not None and chips <= self.chips:
            return replace(self, chips=chips, next_chips=None, next_at=0)
        if self.next_at and chips == self.next_chips:
            return self
        return replace(self, next_chips=chips, next_at=now + DAY)


class LossesToday(NamedTuple):
    limit: LossLimit
    lost: int  # net, so negative for someone who is ahead
    in_play: int

    @property
    def room(self) -> int:
        """Return how much more can be bet, as everything in play could be lost too."""
        return max(0, self.limit.chips - self.lost - self.in_play)


def over_the_limit(losses: LossesToday) -> Message:
    cause = Message(
        "That could take you past your own limit of {limit} lost in a day, so it was not placed.",
        limit=Chips(losses.limit.chips),
    )
    in_play = Message("The {held} that you have in play counts too.", held=losses.in_play)
    room = Message("You can still bet up to {room} today.", room=losses.room)
    resets = Message("Your limit resets {when}.", when=Moment(losses.limit.day_end))
    return sentences(
        cause, in_play if losses.in_play else None, room if losses.room else None, resets
    )
