"""A message to show, and the ids of its buttons."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import discord

_ID_FORMAT = "1"  # buttons outlive the code that posted them

FELT = 0x1F8B4C
GOLD = 0xF1C40F
RED = 0xD83C3E
GREY = 0x80848E

Control = discord.ui.Button[discord.ui.View] | discord.ui.Select[discord.ui.View]
Rows = Sequence[Sequence[Control]]


def custom_id(route: str, *values: object) -> str:
    return ":".join((_ID_FORMAT, route, *map(str, values)))


def read_custom_id(text: str) -> tuple[str, list[str]]:
    """The route and its values. The route is empty if the format is not ours."""
    version, _, rest = text.partition(":")
    route, *values = rest.split(":")
    return (route, values) if version == _ID_FORMAT else ("", [])


def button(
    label: str,
    route: str,
    *values: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> Control:
    return discord.ui.Button(
        label=label, custom_id=custom_id(route, *values), style=style, disabled=disabled
    )


def add_lines(embed: discord.Embed, title: str, lines: Iterable[str]) -> discord.Embed:
    return embed.add_field(name=title, value="\n".join(lines), inline=False)


@dataclass(frozen=True, slots=True)
class Screen:
    content: str | None = None
    embed: discord.Embed | None = None
    rows: Rows = ()
    files: Sequence[tuple[str, bytes]] = ()
    more_embeds: Sequence[discord.Embed] = ()

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's ways to send a message."""
        arguments = self._parts()
        if self.files:
            arguments["files"] = self._files()
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Arguments that replace the whole of a message."""
        return self._parts() | {"attachments": self._files()}

    def _parts(self) -> dict[str, Any]:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for control in row:
                control.row = number
                view.add_item(control)
        # A stopped view is drawn but never stored: clicks are routed by their id alone.
        view.stop()
        return {
            "content": self.content,
            "embeds": [] if self.embed is None else [self.embed, *self.more_embeds],
            "view": view,
        }

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(data), filename) for filename, data in self.files]
