"""This module puts a setting's value into words, and says how a setting changed."""

from typing import Any

from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model import setting_kinds as kinds
from bot.model.settings import OFF, SETTINGS

NOT_SET = Term("setting", "not set")
_CUSTOM = Term("setting", "custom")


def switch(on: bool) -> Message:
    return Term("setting", "on") if on else OFF


def value_in_words(setting: kinds.Setting, value: Any) -> object:
    match setting.kind:
        case kinds.Switch():
            return switch(value)
        case kinds.Number(shown_as=shown_as):
            return shown_as(value)
        case kinds.Amount(meanings):
            return meanings.get(value) or Chips(value)
        case kinds.Choice(options):
            return next((each.name for each in options.values() if each.value == value), _CUSTOM)
        case kinds.TimeZone():
            return f"`{value}`"
        case kinds.CurrencyName():
            return value or Term("the usual currency", "chips")
        case kinds.Role():
            return f"<@&{value}>" if value else NOT_SET
        case kinds.Channel():
            return f"<#{value}>" if value else NOT_SET
        case kinds.GameChannels():
            return _mentions(value) or Message("all channels")


def change_line(t: Translator, key: str, old: Any, new: Any) -> str:
    if isinstance((setting := SETTINGS[key]).kind, kinds.GameChannels):
        return "\n".join(f"- {t(change)}" for change in _channel_changes(old, new))
    changed = t(
        "{setting}: changed from **{old}** to **{new}**.",
        setting=setting.label,
        old=value_in_words(setting, old),
        new=value_in_words(setting, new),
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
