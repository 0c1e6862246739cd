"""This module builds the settings panel: an overview, a page for each group, and one setting."""

from collections.abc import Iterator, Sequence
from datetime import datetime

import discord

from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, DateAndTime
from bot.model.admin.audit_log import changed_settings
from bot.model.calendar import clock_of
from bot.model.economy.claims import top_up_chips
from bot.model.setting_kinds import Group, Setting
from bot.model.settings import CHOOSABLE, Settings
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Menu, Rows, Screen
from bot.ui.screens.admin.setting_controls import controls, current_line
from bot.ui.screens.admin.setting_words import change_line

BACK = Term("button", "Back")
_GROUPS = {
    Group.TABLES: Message("Channels, tables and duels"),
    Group.LIMITS: Message("Bets, seats and time"),
    Group.RULES: Message("Blackjack rules"),
    Group.ECONOMY: Message("Economy and time zone"),
    Group.FREE_CHIPS: Message("Free {currency}", currency=CURRENCY),
    Group.GIFTS: Message("Gifts"),
    Group.SEASONS: Message("Leaderboard, seasons and recap"),
    Group.STAFF: Message("Moderators and log"),
    Group.LANGUAGE: Message("Language"),
}
_OVERVIEW = (
    "channels", "rules_preset", "economy_preset", "language", "time_zone", "moderator_role",
    "log_channel", "recap_channel",
)  # fmt: skip


def overview_lines(t: Translator, settings: Settings) -> list[str]:
    return [f"- {current_line(t, CHOOSABLE[key], settings)}" for key in _OVERVIEW]


def post_panel_button(t: Translator) -> Button:
    return Button(t(Term("button", "Post a Play panel")), routes.PostPlayPanel())


def overview_screen(t: Translator, settings: Settings) -> Screen:
    lines = [
        *overview_lines(t, settings),
        "",
        t("Choose a group below to see or change its settings."),
    ]
    embed = discord.Embed(title=t("Casino settings"), description="\n".join(lines), colour=FELT)
    groups = {group: t.plain(title) for group, title in _GROUPS.items()}
    guided = Button(t(Term("button", "Guided set-up")), routes.SetUp(1))
    menu = Menu(t("Choose a group of settings"), routes.SettingsPage(), groups)
    return Screen(embed=embed, rows=[[menu], [guided, post_panel_button(t)]])


def group_screen(
    t: Translator, group: Group, settings: Settings, notice: str = "", footnote: str = ""
) -> Screen:
    """Show a group. The notice of a change goes last, as a phone shows a tall message's end."""
    shown = [setting for setting in CHOOSABLE.values() if setting.group is group]
    parts = [f"{current_line(t, setting, settings)}\n*{t(setting.help)}*" for setting in shown]
    embed = discord.Embed(
        title=t.plain(_GROUPS[group]),
        description="\n\n".join(filter(None, [*parts, footnote, notice])),
        colour=FELT,
    )
    labels = {setting.key: t.plain(setting.label) for setting in shown}
    menu = Menu(t("Choose a setting to change"), routes.OpenSetting(), labels)
    return Screen(embed=embed, rows=[[menu], [Button(t(BACK), routes.SettingsPage())]])


def setting_screen(t: Translator, setting: Setting, settings: Settings, now: float) -> Screen:
    text = f"{current_line(t, setting, settings)}\n*{t(setting.help)}*"
    menus, buttons = controls(t, setting, settings, now)
    back = Button(t(BACK), routes.SettingsPage(setting.group))
    rows: Rows = [*([menu] for menu in menus), [*buttons, back]]
    return Screen(embed=discord.Embed(description=text, colour=FELT), rows=rows)


def confirmation(t: Translator, before: Settings, after: Settings, notes: Sequence[Message]) -> str:
    """Confirm only what changed, in a line each, and then say what follows from it."""
    if not (changes := list(changed_settings(before, after))):
        return t("Nothing was changed, because the settings already had those values.")
    lines = [change_line(t, *change) for change in changes]
    if len(lines) == 1 and "\n" not in lines[0]:
        lines = [f"✅ {lines[0].removeprefix('- ')}"]
    else:
        lines.insert(0, "✅ " + t("Your changes are saved."))
    return "\n".join([*lines, *map(t, notes)])


def season_note(ends: tuple[float, int]) -> Message:
    return Message(
        "This season ends on {date}, and every balance is then reset. The warning and the winners "
        "are posted in <#{channel}>.",
        date=DateAndTime(ends[0]),
        channel=str(ends[1]),
    )


def consequences(before: Settings, after: Settings, returned: int, now: float) -> Iterator[Message]:
    """Yield what an admin should know about a change, in which `returned` bets went back."""
    if before.rules != after.rules:
        yield Message("A round that is already dealt keeps its old rules.")
    if after.channels and before.channels != after.channels:
        yield Message("If a hand is in play in another channel, it can still be finished.")
    if before.time_zone != after.time_zone:
        there = datetime.fromtimestamp(now, clock_of(after.time_zone)).time()
        yield Message("It is now {time} in that time zone.", time=there)
    if after.moderator_role not in (None, before.moderator_role):
        yield Message(
            "Discord hides `/casino` from moderators until you allow it. Open **Server Settings → "
            "Integrations**, choose this bot, then `/casino`, and add the role. Moderators still "
            "can't use admin-only commands."
        )
    if _top_up_falls_short(after) and not _top_up_falls_short(before):
        yield Message("A top-up is now less than the minimum bet, so a player will need several.")
    if returned:
        yield Plural(
            "{count} bet that was waiting for cards was returned to its player.",
            "{count} bets that were waiting for cards were returned to their players.",
            returned,
        )


def _top_up_falls_short(settings: Settings) -> bool:
    return 0 < top_up_chips(settings) < settings.min_bet
