"""This module puts a setting's values into words, and says how a setting changed."""

from typing import Any

from bot.i18n.languages import own_name
from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator

OFF = Term("setting", "off")
NOT_SET = Term("setting", "not set")
CHOICES = {
    "1 or 11": Message("1 or 11"),
    "always 11": Message("always 11"),
    "always 1": Message("always 1"),
    "one card": Message("one card"),
    "no card": Message("no card"),
    "9-11": Message("9-11"),
    "any": Term("the totals that may be doubled", "any"),
    "none": Term("what a blackjack pays", "none"),
    None: OFF,
}
_OPTION_NAMES = {"daily_chips": "daily", "language_for_everyone": "for_everyone"}


def switch(on: bool) -> Message:
    return Term("setting", "on") if on else OFF


def language_name(code: str) -> Message | str:
    return own_name(code) if code else Term("language", "automatic")


def change_line(t: Translator, name: str, old: Any, new: Any) -> str:
    """Say how a setting changed, under the name of the option that changes it."""
    if name == "channels":
        return "\n".join(f"- {t(change)}" for change in _channel_changes(old, new))
    changed = t(
        "`{option}` was changed from **{old}** to **{new}**.",
        option=_OPTION_NAMES.get(name, name),
        old=_value(name, old),
        new=_value(name, new),
    )
    return f"- {changed}"


def _channel_changes(old: list[int], new: list[int]) -> list[Message]:
    if not old:
        text = Message(
            "The game was allowed in every channel. It is now allowed only in {channels}.",
            channels=_mentions(new),
        )
        return [text]
    if not new:
        text = Message(
            "The game is now allowed in every channel. It was allowed only in {channels}.",
            channels=_mentions(old),
        )
        return [text]
    # Two full lists would not fit a log entry, and would hide the one channel that differs.
    changes = []
    if added := [channel for channel in new if channel not in old]:
        changes.append(
            Message("The game is now also allowed in {channels}.", channels=_mentions(added))
        )
    if removed := [channel for channel in old if channel not in new]:
        changes.append(
            Message(
                "These channels were taken off the list, or no longer exist: {channels}",
                channels=_mentions(removed),
            )
        )
    return changes


def _mentions(channels: list[int]) -> str:
    return " ".join(f"<#{channel}>" for channel in channels)


def _value(name: str, value: Any) -> object:
    match name, value:
        case _, bool():
            return switch(value)
        case "currency", _:
            return value or Term("the usual currency", "chips")
        case "language", _:
            return language_name(value)
        case "moderator_role", _:
            return f"<@&{value}>" if value else NOT_SET
        case "log_channel", _:
            return f"<#{value}>" if value else NOT_SET
        case "time_zone", _:
            return f"`{value}`"
        case "blackjack_pays", None:
            return CHOICES["none"]
    return CHOICES.get(value, value)
