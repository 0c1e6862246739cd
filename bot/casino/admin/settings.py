"""Changing a server's settings."""

from dataclasses import replace
from typing import Any

from bot.casino.bank import Bank
from bot.model.settings import Settings, change_rules, check_limits


def change_settings(bank: Bank, **changes: Any) -> Settings:
    settings = replace(bank.settings, **changes)
    check_limits(settings)
    bank.save_server(replace(bank.server, settings=settings))
    return settings


def set_rules(bank: Bank, changes: dict[str, Any], hints: bool | None) -> Settings:
    rules = change_rules(bank.settings.rules, changes)
    return change_settings(bank, rules=rules, hints=bank.settings.hints if hints is None else hints)
