"""A double tap counts as one tap, whatever the first tap puts under the thumb."""

from typing import Any, cast

import discord
from cachetools import FIFOCache

_REMEMBERED_PEOPLE = 20_000


class DoubleTaps:
    """It goes by Discord's clock, so that no delay on the way to the bot counts."""

    def __init__(self, within_ms: int) -> None:
        self.within_ms = within_ms
        self._last_press = FIFOCache[int, int](_REMEMBERED_PEOPLE)

    def is_second_half(self, interaction: discord.Interaction) -> bool:
        """Note a press, and say whether it is to be ignored.

        Any button, menu or form starts the wait, even one that is then refused. Only a button can
        be hit by accident, so only a button is ever ignored.
        """
        user, at = interaction.user.id, interaction.id >> 22
        kind = cast(dict[str, Any], interaction.data).get("component_type")
        is_button = kind == discord.ComponentType.button.value
        if is_button and abs(at - self._last_press.get(user, 0)) < self.within_ms:
            return True
        self._last_press[user] = at
        return False
