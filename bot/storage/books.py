"""Each game that holds players' chips reports them to the audit as `Books`."""

from collections import Counter
from dataclasses import dataclass, field

from bot.model.live import Place


@dataclass(slots=True)
class Books:
    stakes: Counter[int] = field(default_factory=Counter)  # the chips that it holds, by account
    faults: list[str] = field(default_factory=list)
    damaged: dict[Place, str] = field(default_factory=dict)  # what to do about unreadable games
