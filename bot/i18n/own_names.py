"""This module says what each of the bot's languages is called by its speakers."""

# Babel knows these too, but would keep a megabyte of each language's data for them.
OWN_NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ja": "日本語",
    "ko": "한국어",
    "pl": "Polski",
    "pt_BR": "Português do Brasil",
    "ru": "Русский",
    "tr": "Türkçe",
    "zh_CN": "简体中文",
}
