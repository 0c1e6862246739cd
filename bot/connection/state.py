"""This module sees each interaction as Discord sent it, before discord.py parses it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from discord.state import AutoShardedConnectionState

if TYPE_CHECKING:
    from discord.types.gateway import InteractionCreateEvent


class ScreeningState(AutoShardedConnectionState):
    """Parsing an interaction is a fifth of its cost, and drops the channel that came with it."""

    def __init__(self, lets_in: Callable[[Mapping[str, Any]], bool], **options: Any) -> None:
        super().__init__(**options)
        self._lets_in = lets_in

    def parse_interaction_create(self, data: "InteractionCreateEvent") -> None:
        if self._lets_in(data):
            super().parse_interaction_create(_without_the_old_screen(data))


def _without_the_old_screen(event: Any) -> Any:
    """Only the id of a clicked message is used, and the rest is slow to parse."""
    if "message" not in event:
        return event
    return event | {"message": event["message"] | {"embeds": [], "components": []}}
