"""This module holds the parts from which a setting is declared.

The slash option, the settings panel and the audit entry are all built from that one declaration.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from bot.i18n.message import Message

T = TypeVar("T")


class Group(StrEnum):
    """A group is one page of the settings panel. Buttons that are already posted hold its value."""

    TABLES = "tables"
    LIMITS = "limits"
    RULES = "rules"
    ECONOMY = "economy"
    FREE_CHIPS = "free"
    GIFTS = "gifts"
    SEASONS = "seasons"
    STAFF = "staff"
    LANGUAGE = "language"


@dataclass(frozen=True, slots=True)
class Switch:
    pass


@dataclass(frozen=True, slots=True)
class Number:
    least: int
    most: int
    shown_as: Callable[[int], object] = int


@dataclass(frozen=True, slots=True)
class Amount:
    """An amount of chips is typed as a bet is. `meanings` has words for values such as 0."""

    meanings: Mapping[int | None, Message] = field(default_factory=dict)


class Option(NamedTuple):
    value: object
    name: Message | str


@dataclass(frozen=True, slots=True)
class Choice:
    options: Mapping[str, Option]  # by the word that a command or a button sends


@dataclass(frozen=True, slots=True)
class TimeZone:
    pass


@dataclass(frozen=True, slots=True)
class CurrencyName:
    pass


@dataclass(frozen=True, slots=True)
class Role:
    may_be_managed: bool = True  # by Discord or an app, as a booster's or subscriber's role is


@dataclass(frozen=True, slots=True)
class Channel:
    """The bot must be able to post in this channel."""

    with_embeds: bool = False


@dataclass(frozen=True, slots=True)
class GameChannels:
    """These channels are added and removed. The list is never replaced as a whole."""


SettingKind = (
    Switch | Number | Amount | Choice | TimeZone | CurrencyName | Role | Channel | GameChannels
)


class Setting(NamedTuple):
    group: Group
    kind: SettingKind
    label: Message
    help: Message  # one line, which is also the slash option's description
    option: str = ""  # the slash option's name, where it is not the key
    key: str = ""  # its field in `Settings` or `Rules`

    @property
    def option_name(self) -> str:
        return self.option or self.key


def declare(
    default: T, group: Group, kind: SettingKind, label: Message, help: Message, option: str = ""
) -> T:
    """Return a field of `Settings`. Its name and default are a stored format."""
    metadata: dict[str, Any] = {"setting": Setting(group, kind, label, help, option)}
    return field(default=default, metadata=metadata)
