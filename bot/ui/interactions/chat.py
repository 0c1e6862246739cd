"""Whether a channel has moved on from a message, known without reading the channel.

The bot gets no message events. But each interaction names its channel's newest message.
"""

from collections.abc import Mapping
from typing import Any

_REMEMBERED = 10_000


class Chat:
    def __init__(self) -> None:
        self._newest: dict[int, int] = {}
        self._passing: dict[int, int] = {}

    def note_interaction(self, event: Mapping[str, Any]) -> None:
        channel = event.get("channel") or {}
        if (newest := int(channel.get("last_message_id") or 0)) and newest not in self._passing:
            _remember(self._newest, int(channel["id"]), newest)

    def note_passing(self, channel_id: int, message_id: int) -> None:
        """A ping or a private answer of the bot's buries nothing."""
        _remember(self._passing, message_id, channel_id)

    def has_buried(self, channel_id: int, message_id: int) -> bool:
        newest = self._newest.get(channel_id, 0)
        return newest > message_id and newest not in self._passing


def _remember(recent: dict[int, int], key: int, value: int) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > _REMEMBERED:
        del recent[next(iter(recent))]
