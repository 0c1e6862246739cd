"""This module tells whether a channel has moved on from a message, without reading the channel.

The bot gets no message events. But each interaction names its channel's newest message.
"""

from collections.abc import Mapping
from typing import Any

from cachetools import FIFOCache

_REMEMBERED = 10_000


class Chat:
    """The chat remembers each channel's newest message, to tell when a game is buried."""

    def __init__(self) -> None:
        self._newest = FIFOCache[int, int](_REMEMBERED)
        self._passing = FIFOCache[int, None](_REMEMBERED)

    def note_interaction(self, event: Mapping[str, Any]) -> None:
        channel = event.get("channel") or {}
        if (newest := int(channel.get("last_message_id") or 0)) and newest not in self._passing:
            self._newest[int(channel["id"])] = newest

    def note_passing(self, message_id: int) -> None:
        """Record a ping or a private answer of the bot's, which buries nothing."""
        self._passing[message_id] = None

    def has_buried(self, channel_id: int, message_id: int) -> bool:
        newest = self._newest.get(channel_id, 0)
        return newest > message_id and newest not in self._passing
