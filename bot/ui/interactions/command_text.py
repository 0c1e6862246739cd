"""Translates the commands' descriptions and choices when they are synced."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.i18n.translator import Translator

# Names stay English, so that the docs and friends' advice hold everywhere.
_TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class CommandText(app_commands.Translator):
    """Wrap such a text in `locale_str`, which Babel extracts."""

    def __init__(self, translator: Translator) -> None:
        self._translator = translator

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        t = self._translator
        if context.location not in _TRANSLATED or locale.value.replace("-", "_") != str(t.locale):
            return None
        translated = t(string.message)
        return None if translated == string.message else translated
