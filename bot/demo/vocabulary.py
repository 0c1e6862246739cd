"""This module defines the values that the parts of the demo pass to each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord

Json = dict[str, Any]
Names = Mapping[str, str]  # of members, roles and channels, by id
Kind = discord.AppCommandOptionType


class InputProblem(Exception):
    """An input problem tells the player why something was not sent."""


@dataclass(frozen=True)
class Viewer:
    """A viewer is a player, and the channel that they have open. Both are names."""

    player: str
    channel: str


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    kind: Kind
    required: bool
    autocomplete: bool
    choices: Mapping[str, object]  # values by label; empty if anything may be typed


@dataclass(frozen=True)
class Command:
    name: str  # with its subcommand, as in "casino preset"
    description: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
