"""This module builds the controls that change one setting, for the panel and the guided set-up."""

from datetime import datetime

import discord

from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.model import setting_kinds as kinds
from bot.model.calendar import clock_of
from bot.model.settings import MAX_CHANNELS, Settings
from bot.ui.interactions import routes
from bot.ui.screen import Button, Control, Menu, Picker
from bot.ui.screens.admin.setting_words import value_in_words
from bot.ui.screens.form import one_field_form

_TYPE = discord.ChannelType
TEXT_CHANNELS = (_TYPE.text, _TYPE.news)
GAME_CHANNELS = (
    *TEXT_CHANNELS, _TYPE.voice, _TYPE.forum, _TYPE.media,
    _TYPE.news_thread, _TYPE.private_thread, _TYPE.public_thread,
)  # fmt: skip
_COMMON_ZONES = """America/Los_Angeles America/Denver America/Mexico_City America/Chicago
    America/New_York America/Bogota America/Sao_Paulo UTC Europe/London Europe/Berlin Europe/Athens
    Europe/Istanbul Europe/Moscow Asia/Dubai Asia/Kolkata Asia/Jakarta Asia/Shanghai Asia/Manila
    Asia/Seoul Asia/Tokyo Australia/Sydney Pacific/Auckland"""


def is_typed(setting: kinds.Setting) -> bool:
    return isinstance(setting.kind, kinds.Number | kinds.Amount | kinds.CurrencyName)


def current_line(t: Translator, setting: kinds.Setting, settings: Settings) -> str:
    value = value_in_words(setting, settings.value_of(setting.key))
    return t("{setting}: **{value}**", setting=setting.label, value=value)


def controls(
    t: Translator, setting: kinds.Setting, settings: Settings, now: float, step: int = 0
) -> tuple[list[Control], list[Button]]:
    """Return the setting's menus, each of which needs a row, and its buttons."""
    route, t = routes.ChangeSetting(setting.key, step), t.plain
    prompt, value = t(setting.label), settings.value_of(setting.key)
    label = Term("button", "Remove: {setting}", setting=setting.label)
    remove = [Button(t(label), route._replace(word="off"))] if value else []
    match setting.kind:
        case kinds.Switch():
            label = Term("button", "Turn off") if value else Term("button", "Turn on")
            flip = route._replace(word="off" if value else "on")
            return [], [Button(t(label), flip, discord.ButtonStyle.primary)]
        case kinds.Choice(options):
            return [Menu(prompt, route, {w: t.show(o.name) for w, o in options.items()})], []
        case kinds.Role():
            return [Picker(prompt, route)], remove
        case kinds.Channel():
            return [Picker(prompt, route, TEXT_CHANNELS)], remove
        case kinds.GameChannels() if not value:
            return [Picker(prompt, route, GAME_CHANNELS, MAX_CHANNELS)], []
        case kinds.GameChannels():
            taking_off = route._replace(word="remove")
            return [
                Picker(t("Add game channels"), route, GAME_CHANNELS, MAX_CHANNELS),
                Picker(t("Remove game channels"), taking_off, GAME_CHANNELS, MAX_CHANNELS),
            ], [remove[0]._replace(label=t(Term("button", "Allow every channel")))]
        case kinds.TimeZone():
            other = Button(t(Term("button", "Type my city")), routes.OpenSetting(setting.key, step))
            return [Menu(prompt, route, _zones(t, now))], [other]
    return [], []


def setting_form(
    t: Translator, setting: kinds.Setting, settings: Settings, step: int
) -> discord.ui.Modal:
    t, value = t.plain, settings.value_of(setting.key)
    numeric = isinstance(setting.kind, kinds.Number | kinds.Amount) and value is not None
    return one_field_form(
        routes.ChangeSetting(setting.key, step),
        t(Term("form's title or label", "Change a setting")),
        t(setting.label),
        t(setting.help),
        str(value) if numeric else None,
    )


def _zones(t: Translator, now: float) -> dict[str, str]:
    return {
        zone: t(
            Message(
                "{city}, where it is {time}",
                city=zone.rpartition("/")[2].replace("_", " "),
                time=datetime.fromtimestamp(now, clock_of(zone)).time(),
            )
        )
        for zone in _COMMON_ZONES.split()
    }
