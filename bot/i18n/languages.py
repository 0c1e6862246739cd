"""The languages that the bot speaks: English, and one for each catalogue."""

import logging
from pathlib import Path

from babel import Locale, negotiate_locale

from bot.i18n.catalogue import read_catalogue
from bot.i18n.translator import ENGLISH, Translator

log = logging.getLogger(__name__)

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH_CODE = "en"


class Languages:
    def __init__(self, folder: Path = CATALOGUES) -> None:
        self._files = {file.stem: file for file in sorted(folder.glob("*.po"))}
        self.codes = (ENGLISH_CODE, *self._files)
        self._in_use = {ENGLISH_CODE: ENGLISH}

    def nearest(self, locale: str) -> str:
        """The code for one of Discord's locales, such as `es-419`."""
        return negotiate_locale([locale.replace("-", "_")], self.codes, aliases={}) or ENGLISH_CODE

    def translator(self, code: str, currency: str = "") -> Translator:
        if code not in self._in_use:
            self._in_use[code] = self.load(code)
        return self._in_use[code].counting(currency)

    def load(self, code: str) -> Translator:
        """Afresh, and without keeping it."""
        if code in self._files:
            try:
                return Translator(Locale.parse(code), read_catalogue(self._files[code]))
            except Exception as error:  # a damaged file fails in many ways, and none stops play
                log.warning("English stands in for %s.po, which is unreadable: %s", code, error)
        return ENGLISH


SHIPPED = Languages()


def own_name(code: str) -> str:
    """What its speakers call it."""
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]
