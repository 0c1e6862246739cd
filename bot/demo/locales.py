"""This module lists the Discord languages that the demo offers: one for each of the bot's."""

import discord

from bot.i18n.languages import SHIPPED
from bot.i18n.own_names import OWN_NAMES


def locale_of(language: str) -> str:
    """Return Discord's locale for one of the bot's languages, such as `es-ES` for `es`."""
    return next(each.value for each in discord.Locale if SHIPPED.nearest(each.value) == language)


def locale_names() -> dict[str, str]:
    spoken = {SHIPPED.nearest(each.value) for each in discord.Locale}
    return {locale_of(code): OWN_NAMES.get(code, code) for code in SHIPPED.codes if code in spoken}
