"""A message to show, and its controls."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from bot.ui.interactions.routes import Route, custom_id

FELT = 0x1F8B4C
GOLD = 0xF1C40F
RED = 0xD83C3E
GREY = 0x80848E


class Button(NamedTuple):
    label: str
    route: Route
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False

    def item(self, row: int) -> discord.ui.Item[discord.ui.View]:
        return discord.ui.Button(
            label=self.label,
            custom_id=custom_id(self.route),
            style=self.style,
            disabled=self.disabled,
            row=row,
        )


class Menu(NamedTuple):
    placeholder: str
    route: Route
    labels: Mapping[int, str]  # by the value that choosing one sends

    def item(self, row: int) -> discord.ui.Item[discord.ui.View]:
        options = [
            discord.SelectOption(label=label, value=str(value))
            for value, label in self.labels.items()
        ]
        return discord.ui.Select(
            custom_id=custom_id(self.route), placeholder=self.placeholder, options=options, row=row
        )


Rows = Sequence[Sequence[Button | Menu]]


def dotted(*parts: str) -> str:
    """Facts side by side on a line. Each stands alone, so none depends on another's grammar."""
    return " · ".join(part for part in parts if part)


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
        for number, row in enumerate(filter(None, self.rows)):
            for control in row:
                view.add_item(control.item(number))
        # A stopped view is drawn but never stored: clicks are routed by their id alone.
        view.stop()
        return {
            "content": self.content,
            "embeds": [] if self.embed is None else [self.embed, *self.more_embeds],
            "view": view,
        }

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(data), filename) for filename, data in self.files]
