"""This module builds a settings command's slash options from the settings' declarations."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.i18n.message import Message
from bot.model import setting_kinds as kinds
from bot.model.settings import CHOOSABLE

F = TypeVar("F", bound=Callable[..., Any])

REMOVE = "remove"
_REMOVE_HELP = Message("Clear a role or channel setting")


def settings_in(*groups: kinds.Group) -> list[kinds.Setting]:
    """Return the groups' settings, without those that have a command of their own."""
    own = ("channels", "rules_preset")
    return [each for each in CHOOSABLE.values() if each.group in groups and each.key not in own]


def with_options(settings: list[kinds.Setting], *, required: bool = False) -> Callable[[F], F]:
    """Give a command that takes `**given` an option for each setting, as discord.py reads them."""
    types = {each.option_name: _option_type(each.kind) for each in settings}
    helps = {each.option_name: each.help.text for each in settings}
    choices = {
        each.option_name: [_choice(option.name, word) for word, option in each.kind.options.items()]
        for each in settings
        if isinstance(each.kind, kinds.Choice)
    }
    if removable := [
        each for each in settings if isinstance(each.kind, kinds.Role | kinds.Channel)
    ]:
        types[REMOVE], helps[REMOVE] = str, _REMOVE_HELP.text
        choices[REMOVE] = [_choice(each.label, each.key) for each in removable]
    default = Parameter.empty if required else None

    def decorate(command: Any) -> Any:
        first = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ("self", "reply")]
        options = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
            for name, annotation in types.items()
        ]
        command.__signature__ = Signature([*first, *options])
        return app_commands.choices(**choices)(app_commands.describe(**helps)(command))

    return decorate


def _choice(name: Message | str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=name.text if isinstance(name, Message) else name, value=value)


def _option_type(kind: kinds.SettingKind) -> object:
    ranged: Any = app_commands.Range
    match kind:
        case kinds.Switch():
            return bool
        case kinds.Number(least, most):
            return ranged[int, least, most]
        case kinds.CurrencyName():
            return ranged[str, 1, 100]
        case kinds.Role():
            return discord.Role
        case kinds.Channel():
            return discord.TextChannel
    return str
