"""This module describes a server's daily challenge, and a player's attempt at it."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.game import Action
from bot.model.calendar import DAY, believed, day_of, next_midnight, start_of
from bot.model.coaching.decision import Puzzle

HANDS = 5


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int  # the second in which it began
    day: date
    due: float  # the next midnight, in the time zone of that moment
    follows: int | None  # the challenge of the day before, if there was one
    puzzles: tuple[Puzzle, ...]

    @classmethod
    def after(
        cls, last: "Challenge | None", puzzles: tuple[Puzzle, ...], now: float, zone: str
    ) -> "Challenge":
        follows = last.id if last and last.was_yesterday(now, zone) else None
        return cls(int(now), day_of(now, zone), next_midnight(now, zone), follows, puzzles)

    def ends_at(self, zone: str) -> float:
        """Return when the challenge ends.

        Its day must have ended in both the old time zone and the new, so that a change of zone
        gives no second attempt.
        """
        return max(self.due, start_of(self.day + timedelta(days=1), zone))

    def is_open(self, now: float, zone: str) -> bool:
        return bool(believed(self.id, now)) and now < self.ends_at(zone)

    def was_yesterday(self, now: float, zone: str) -> bool:
        """Return whether this was yesterday's. A date skipped by a zone change breaks no streak."""
        today = day_of(now, zone)
        return (today - self.day).days == 1 or start_of(today, zone) < self.due + DAY / 2


@dataclass(slots=True)
class Attempt:
    """An attempt holds a player's answers to their newest challenge, and their streak."""

    challenge: int = 0
    answers: tuple[Action, ...] = ()
    shared: bool = False
    last_finished: int = 0  # a challenge
    streak: int = 0

    def at(self, challenge: Challenge) -> "Attempt":
        if self.challenge == challenge.id:
            return self
        return Attempt(challenge.id, last_finished=self.last_finished, streak=self.streak)

    def answer(self, challenge: Challenge, move: Action) -> None:
        self.answers += (move,)
        if len(self.answers) == len(challenge.puzzles):
            self.streak = self.streak + 1 if self.last_finished == challenge.follows else 1
            self.last_finished = challenge.id


@dataclass(frozen=True, slots=True)
class Progress:
    """A `Progress` says how far a player is with today's challenge."""

    challenge: Challenge
    attempt: Attempt
    ends_at: float
    has_next: bool  # the server's rules allow another challenge after this one

    @property
    def marks(self) -> list[bool]:
        """Return whether each answer so far was the best move."""
        answered = zip(self.challenge.puzzles, self.attempt.answers, strict=False)
        return [move is puzzle.best for puzzle, move in answered]

    @property
    def finished(self) -> bool:
        return len(self.attempt.answers) == len(self.challenge.puzzles)
