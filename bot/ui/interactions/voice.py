"""This module chooses the language of a server's messages."""

from typing import NamedTuple

from bot.i18n.languages import Languages
from bot.i18n.translator import Translator
from bot.model.settings import Settings
from bot.model.spellings import Spellings


class LanguageChoice(NamedTuple):
    languages: Languages
    settings: Settings
    own: str = ""  # the language of whoever ran the command or opened the table, if anyone did

    @property
    def private(self) -> Translator:
        return self._translator(self.settings.private_language(self.own))

    @property
    def public(self) -> Translator:
        return self._translator(self.settings.public_language(self.own))

    def amount(self, typed: str) -> str:
        """Return a typed amount in English, as the casino reads it.

        People type it in their own language, or the server's.
        """
        return self.spellings.in_english(typed, self.settings.currency)

    @property
    def spellings(self) -> Spellings:
        return Spellings.of(self.public, self._translator(self.own))

    def _translator(self, code: str) -> Translator:
        return self.languages.translator(code, self.settings.currency)
