"""The bot speaks English, and one more language for each catalogue."""

import logging
import re
from copy import copy
from pathlib import Path

from babel import Locale, UnknownLocaleError, negotiate_locale

from bot.i18n.catalogue import read_catalogue
from bot.i18n.commands import CommandIds
from bot.i18n.translator import ENGLISH, Translator

log = logging.getLogger(__name__)

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH_CODE = "en"


def is_code(name: str) -> bool:
    """Return whether a name is a language code such as `de` or `pt_BR`, and not a stray copy's.

    English has no catalogue, so `en` does not count.
    """
    if name == ENGLISH_CODE or not re.fullmatch("[a-z]{2}(_[A-Z]{2})?", name):
        return False
    try:
        return bool(Locale.parse(name))
    except UnknownLocaleError:
        return False


class Languages:
    def __init__(self, folder: Path = CATALOGUES) -> None:
        found = sorted(folder.glob("*.po"))
        self._files = {file.stem: file for file in found if is_code(file.stem)}
        if strays := [file.name for file in found if file.stem not in self._files]:
            log.warning("Ignored, as not named like de.po or pt_BR.po: %s", ", ".join(strays))
        self.codes = (ENGLISH_CODE, *self._files)
        self._in_use = {ENGLISH_CODE: ENGLISH}
        self._commands: CommandIds = {}

    def linking(self, commands: CommandIds) -> "Languages":
        """Return the same languages for one bot, whose command ids may be filled in later."""
        linked = copy(self)
        linked._commands = commands
        return linked

    def nearest(self, locale: str) -> str:
        """Return the nearest language's code for one of Discord's locales, such as `es-419`."""
        return negotiate_locale([locale.replace("-", "_")], self.codes, aliases={}) or ENGLISH_CODE

    def translator(self, code: str, currency: str = "") -> Translator:
        if code not in self._in_use:
            self._in_use[code] = self.load(code)
        return self._in_use[code].using(currency, self._commands)

    def load(self, code: str) -> Translator:
        """Read a language's catalogue afresh, and return its translator without caching it."""
        if code in self._files:
            try:
                return Translator(Locale.parse(code), read_catalogue(self._files[code]))
            except Exception as error:  # a damaged file fails in many ways, and none stops play
                log.warning("English stands in for %s.po, which is unreadable: %s", code, error)
        return ENGLISH


SHIPPED = Languages()
