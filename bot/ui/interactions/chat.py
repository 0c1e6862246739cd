"""Whether a channel has moved on from a message, known without reading the channel.

The bot gets no message events. But each interaction names its channel's newest message.
"""

from typing import TYPE_CHECKING, Any

from discord.state import AutoShardedConnectionState

if TYPE_CHECKING:
    from discord.types.gateway import InteractionCreateEvent

_REMEMBERED = 10_000


class Chat:
    def __init__(self) -> None:
        self._newest: dict[int, int] = {}
        self._passing: dict[int, int] = {}

    def note_newest(self, channel_id: int, message_id: int) -> None:
        if message_id not in self._passing:
            _remember(self._newest, channel_id, message_id)

    def note_passing(self, channel_id: int, message_id: int) -> None:
        """A ping or a private answer of the bot's buries nothing."""
        _remember(self._passing, message_id, channel_id)

    def has_buried(self, channel_id: int, message_id: int) -> bool:
        newest = self._newest.get(channel_id, 0)
        return newest > message_id and newest not in self._passing


class ChatWatchingState(AutoShardedConnectionState):
    """discord.py gives an interaction its cached channel, and so drops the one that was sent."""

    def __init__(self, chat: Chat, **options: Any) -> None:
        super().__init__(**options)
        self._chat = chat

    def parse_interaction_create(self, data: "InteractionCreateEvent") -> None:
        channel: dict[str, Any] = dict(data.get("channel") or {})
        if newest := channel.get("last_message_id"):
            self._chat.note_newest(int(channel["id"]), int(newest))
        super().parse_interaction_create(data)


def _remember(recent: dict[int, int], key: int, value: int) -> None:
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > _REMEMBERED:
        del recent[next(iter(recent))]
