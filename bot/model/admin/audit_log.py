"""The audit log records what admins and moderators have done."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from bot.model.accounts import Person
from bot.model.settings import SETTINGS, Settings


class AuditKind(StrEnum):
    """An audit kind says what an admin or moderator did. Its values are a stored format."""

    SETTINGS = "settings"
    TOURNAMENT = "tournament"
    TOURNAMENT_STARTED = "tournament_started"
    TOURNAMENT_CANCELLED = "tournament_cancelled"
    TOURNAMENT_MOVED = "tournament_moved"
    GRANT = "grant"
    TAKE = "take"
    SET = "set"
    GRANT_ALL = "grant_all"
    BLOCK = "block"
    UNBLOCK = "unblock"
    CLOSE = "close"
    LIST_ROLE = "list_role"
    LIST_TIMED_ROLE = "list_timed_role"
    UNLIST_ROLE = "unlist_role"
    SELLER_FORGOTTEN = "seller_forgotten"
    EXPORT = "export"
    IMPORT = "import"
    IMPORT_UNDONE = "import_undone"
    SEASON = "season"
    SEASON_BY_ITSELF = "season_by_itself"


@dataclass(slots=True)
class AuditEntry:
    act: AuditKind
    at: float
    actor: Person  # with no id or name once forgotten, like the target
    target: Person | None = None
    reason: str = ""
    facts: dict[str, Any] = field(default_factory=dict)  # as JSON holds them
    id: int = 0


SettingChange = tuple[str, Any, Any]
"""A setting's name, its old value and its new value."""


def changed_settings(before: Settings, after: Settings) -> Iterator[SettingChange]:
    for key in SETTINGS:
        if (old := before.value_of(key)) != (new := after.value_of(key)):
            yield key, old, new
