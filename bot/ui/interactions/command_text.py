"""This module translates the commands' descriptions and choices when they are synced."""

import asyncio
from functools import cache
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.i18n.languages import Languages

# Names stay English, so that the docs and friends' advice hold everywhere.
_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)
LONGEST = 100  # a single longer one would fail the whole sync
LONGEST_IN_A_MENU = 32


class CommandText(app_commands.Translator):
    """This translator handles command texts wrapped in `locale_str`, which Babel extracts."""

    def __init__(self, languages: Languages, tree: app_commands.CommandTree[Any]) -> None:
        self._languages, self._english = languages, texts_of(tree)
        self._by_locale: dict[discord.Locale, dict[str, str]] = {}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        in_a_menu = isinstance(context.data, app_commands.ContextMenu)  # where a name is a label
        if context.location not in _TRANSLATED and not in_a_menu:
            return None
        if locale not in self._by_locale:
            code = self._languages.nearest(locale.value)
            found = await asyncio.to_thread(_translate_all, self._languages, code, self._english)
            self._by_locale[locale] = found
        text = self._by_locale[locale].get(string.message)
        return None if in_a_menu and text and len(text) > LONGEST_IN_A_MENU else text


@cache
def _translate_all(languages: Languages, code: str, texts: frozenset[str]) -> dict[str, str]:
    """Translate `texts`, and keep only those few of a language that nobody may use."""
    t = languages.load(code)
    return {
        english: text
        for english in texts
        if (text := t(english)) != english and len(text) <= LONGEST
    }


def texts_of(tree: app_commands.CommandTree[Any]) -> frozenset[str]:
    texts = {menu.name for menu in tree.walk_commands(type=discord.AppCommandType.user)}
    for command in tree.walk_commands():
        texts.add(command.description)
        for option in command.parameters if isinstance(command, app_commands.Command) else ():
            texts |= {option.description, *(choice.name for choice in option.choices)}
    return frozenset(texts)
