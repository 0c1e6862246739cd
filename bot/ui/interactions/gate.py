"""This module decides whether to serve an interaction, before it has cost anything."""

import time
from collections import Counter
from collections.abc import Mapping
from enum import Enum
from itertools import islice
from typing import Any

from cachetools import FIFOCache, LRUCache

from bot.i18n.message import Message
from bot.model.refusal import TOO_BUSY
from bot.ui.interactions.clock import ANSWER_SECONDS, DiscordClock
from bot.ui.interactions.waits import Waits

_AUTOCOMPLETE = 4
_REMEMBERED_INTERACTIONS = 20_000
_REMEMBERED_PEOPLE = 20_000
_LONGEST_WAIT_SECONDS = 60
_REFUSALS_A_SECOND, _REFUSALS_AT_ONCE = 30, 300  # a refusal costs half of what serving does

_TOO_FAST = Message("You're going faster than the bot allows. Wait a few seconds, and try again.")


class Urgency(Enum):
    """An urgency's value is how many interactions may wait before one of its kind is refused."""

    HAND_IN_PLAY = 400
    USUAL = 250
    EXTRA = 50


_BY_NAME = {
    **dict.fromkeys(
        ("move", "insure", "t-move", "t-insure", "t-bet", "t-typed"), Urgency.HAND_IN_PLAY
    ),
    **dict.fromkeys(
        (
            "hint",
            "review",
            "strategy",
            "challenge",
            "challenge-next",
            "challenge-open",
            "winners",
            "challenge-share",
            "coach",
            "coach-statistics",
            "practise",
            "practise-answer",
            "rules",
            "stats",
            "leaderboard",
            "board",
            "history",
            "round",
        ),
        Urgency.EXTRA,
    ),
}


class Allowance:
    """An allowance limits how often something may happen, as a token bucket."""

    __slots__ = ("_at", "_left", "_most", "_per_second")

    def __init__(self, most: float, per_second: float) -> None:
        self._left = self._most = most
        self._per_second, self._at = per_second, 0.0

    def take(self, now: float) -> bool:
        left = min(self._most, self._left + max(0, now - self._at) * self._per_second)
        self._left, self._at = left - (left >= 1), now
        return left >= 1


class InteractionGate:
    """The gate drops repeated and late interactions, and sheds load, before they are parsed."""

    def __init__(self, clock: DiscordClock, actions_per_minute: int) -> None:
        self.outcomes = Counter[str]()
        self.waits = Waits()
        self._clock, self._per_minute = clock, actions_per_minute
        self._seen = FIFOCache[int, None](_REMEMBERED_INTERACTIONS)
        self._waiting: dict[int, tuple[float, Message | None]] = {}
        self._allowances = LRUCache[str, Allowance](_REMEMBERED_PEOPLE)
        self._refusals = Allowance(_REFUSALS_AT_ONCE, _REFUSALS_A_SECOND)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def lets_in(self, event: Mapping[str, Any]) -> bool:
        """Say whether the interaction gets any answer. One that does may still get a refusal."""
        interaction, now = int(event["id"]), time.monotonic()
        if interaction in self._seen:  # Discord may deliver one more than once
            return self._drop("repeated")
        self._seen[interaction] = None
        self._clock.note_arrival(interaction)
        age, typing = self._clock.age(interaction), event["type"] == _AUTOCOMPLETE
        if age > ANSWER_SECONDS and (typing or self._clock.confirmed):
            return self._drop("late")
        refusal = self._refusal(event, now, typing)
        if refusal and (typing or not self._refusals.take(now)):
            return self._drop("shed")
        self._waiting[interaction] = now, refusal
        return True

    def refusal_of(self, interaction: int) -> Message | None:
        return self._waiting.get(interaction, (0, None))[1]

    def release(self, interaction: int) -> None:
        """Stop counting the interaction as waiting, as its answer is on its way."""
        self._waiting.pop(interaction, None)

    def _drop(self, why: str) -> bool:
        self.outcomes[why] += 1
        return False

    def _refusal(self, event: Mapping[str, Any], now: float, typing: bool) -> Message | None:
        for interaction, (since, _) in list(islice(self._waiting.items(), 2)):
            if now - since > _LONGEST_WAIT_SECONDS:  # discord.py never handed it over
                self.release(interaction)
        if self._per_minute and not typing and not self._take_allowance(event, now):
            return _TOO_FAST
        urgency = Urgency.EXTRA if typing else _urgency(event["data"])
        return TOO_BUSY if len(self._waiting) >= urgency.value else None

    def _take_allowance(self, event: Mapping[str, Any], now: float) -> bool:
        user, most = event.get("member", event)["user"]["id"], self._per_minute
        return self._allowances.setdefault(user, Allowance(most, most / 60)).take(now)


def _urgency(data: Mapping[str, Any]) -> Urgency:
    name = data.get("name") or data.get("custom_id", "").partition(":")[2].partition(":")[0]
    return _BY_NAME.get(name, Urgency.USUAL)
