"""Each language that is shipped, and a locale of Discord's that gets it."""

import discord
import pytest

from bot.i18n.languages import SHIPPED

LOCALES = {SHIPPED.nearest(locale.value): locale.value for locale in reversed(discord.Locale)}
LOCALES["en"] = "en-US"

every_language = pytest.mark.parametrize("code", SHIPPED.codes)
every_catalogue = pytest.mark.parametrize("code", SHIPPED.codes[1:])
