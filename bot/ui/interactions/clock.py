"""This module estimates Discord's time, which the host's own clock may be far from."""

import discord

from bot.model.calendar import made_at

ANSWER_SECONDS = 3  # Discord's limit on a first response

_DRIFT, _MOST_DRIFT = 0.001, 0.5  # how fast, and how far at once, an old reading is doubted
_CONFIRMED_SECONDS = 5
_NOTICEABLE_SECONDS = 5


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()  # which a simulated Discord can move


class DiscordClock:
    """The clock estimates Discord's time from ids and Date headers.

    Nothing arrives before it was made, so each of those is a lower bound.
    """

    def __init__(self) -> None:
        self.offset = 0.0  # ahead of the host's clock
        self._read_at: float | None = None
        self._confirmed_at = 0.0

    @property
    def confirmed(self) -> bool:
        """Say whether this clock has just been checked against an answer to Discord."""
        return abs(_host_time() - self._confirmed_at) < _CONFIRMED_SECONDS

    def now(self) -> float:
        """Return the time for the casino.

        A host whose clock is about right keeps its own, which never jitters.
        """
        return _host_time() + (self.offset if abs(self.offset) > _NOTICEABLE_SECONDS else 0)

    def age(self, snowflake: int) -> float:
        return _host_time() + self.offset - made_at(snowflake)

    def note_arrival(self, snowflake: int) -> None:
        now = _host_time()
        doubt = min(_MOST_DRIFT, _DRIFT * abs(now - (self._read_at or now)))
        self.offset, self._read_at = max(self.offset - doubt, made_at(snowflake) - now), now

    def note_date(self, timestamp: float) -> None:
        """Correct the clock by a response's Date header, which is cut to whole seconds."""
        now = _host_time()
        if self._read_at is None or not 0 <= self.offset - (timestamp - now) < 2:
            self.offset, self._read_at = timestamp - now, now

    def note_answer_date(self, timestamp: float, took: float) -> None:
        """Apply an upper bound: Discord had not passed that second when the answer was sent."""
        now = _host_time()
        self.offset, self._confirmed_at = min(self.offset, timestamp + 1 - (now - took)), now

    def note_accepted(self, age: float) -> None:
        """Record that Discord took the first response to an interaction that seemed `age` old."""
        if age > ANSWER_SECONDS and not self.confirmed:
            self.offset -= age  # the host's clock has jumped ahead
        self._confirmed_at = _host_time()
