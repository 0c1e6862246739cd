"""A screen holds a message to show, and its controls."""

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

LONGEST_EMBED = 6_000
_LONGEST_CONTENT = 2_000
_LONGEST_PLACEHOLDER = 150
_LONGEST_OPTION = 100
_LONGEST_ALT_TEXT = 1_024


class Button(NamedTuple):
    label: str
    route: Route
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False

    def payload(self) -> dict[str, Any]:
        return {
            "type": discord.ComponentType.button.value,
            "label": self.label,
            "custom_id": custom_id(self.route),
            "style": self.style.value,
            "disabled": self.disabled,
        }


class Menu(NamedTuple):
    placeholder: str
    route: Route
    labels: Mapping[Any, str]  # by the value that choosing one sends

    def payload(self) -> dict[str, Any]:
        return {
            "type": discord.ComponentType.select.value,
            "custom_id": custom_id(self.route),
            "placeholder": self.placeholder[:_LONGEST_PLACEHOLDER],
            "options": [
                {"label": label[:_LONGEST_OPTION], "value": str(value)}
                for value, label in self.labels.items()
            ],
        }


class Picker(NamedTuple):
    """A picker is a menu that Discord fills with the server's channels, or else with its roles."""

    placeholder: str
    route: Route
    channel_types: Sequence[discord.ChannelType] = ()
    most: int = 1

    def payload(self) -> dict[str, Any]:
        kind = discord.ComponentType
        types = {"channel_types": [each.value for each in self.channel_types]}
        return {
            "type": (kind.channel_select if self.channel_types else kind.role_select).value,
            "custom_id": custom_id(self.route),
            "placeholder": self.placeholder[:_LONGEST_PLACEHOLDER],
            "min_values": 1,
            "max_values": self.most,
        } | (types if self.channel_types else {})


Control = Button | Menu | Picker
Rows = Sequence[Sequence[Control]]


class Picture(NamedTuple):
    name: str
    data: bytes
    alt_text: str  # what the picture shows, for someone who cannot see it


class _DrawnView(discord.ui.View):
    """This view is drawn but never stored, and needs no items, as clicks are routed by id alone."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        kind = discord.ComponentType.action_row.value
        return [
            {"type": kind, "components": [c.payload() for c in row]} for row in self._rows if row
        ]


def dotted(*parts: str) -> str:
    """Join facts on a line. Each stands alone, so none depends on another's grammar."""
    return " · ".join(part for part in parts if part)


def add_lines(embed: discord.Embed, title: str, lines: Iterable[str]) -> discord.Embed:
    return embed.add_field(name=title, value="\n".join(lines), inline=False)


@dataclass(frozen=True, slots=True)
class Screen:
    content: str | None = None
    embed: discord.Embed | None = None
    rows: Rows = ()
    files: Sequence[tuple[str, bytes] | Picture] = ()
    more_embeds: Sequence[discord.Embed] = ()

    def without_embed(self) -> "Screen":
        """Return the same screen as plain text, for when Discord rejects the full one."""
        assert self.embed is not None
        fields = [f"**{field.name}**\n{field.value}" for field in self.embed.fields]
        parts = [self.content, self.embed.description, *fields, self.embed.footer.text]
        text = "\n".join(filter(None, parts))
        return Screen(text[:_LONGEST_CONTENT], rows=self.rows)

    def to_send(self) -> dict[str, Any]:
        """Return the arguments for any of discord.py's ways to send a message."""
        arguments = self._parts()
        if self.files:
            arguments["files"] = self._files()
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Return the arguments that replace the whole of a message."""
        return self._parts() | {"attachments": self._files()}

    def _parts(self) -> dict[str, Any]:
        return {
            "content": self.content,
            "embeds": [] if self.embed is None else [self.embed, *self.more_embeds],
            "view": _DrawnView(self.rows),
        }

    def _files(self) -> list[discord.File]:
        return [_upload(*file) for file in self.files]


def _upload(name: str, data: bytes, alt_text: str = "") -> discord.File:
    return discord.File(io.BytesIO(data), name, description=alt_text[:_LONGEST_ALT_TEXT] or None)
