"""This module builds the steps of the guided set-up. Each answer is saved as it is given."""

from datetime import time
from typing import NamedTuple

import discord
from babel.dates import get_day_names

from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import DateAndTime
from bot.model.settings import CHOOSABLE, Settings
from bot.model.tournaments.tournament import Tournament
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Control, Menu, Screen
from bot.ui.screens.admin.setting_controls import controls, current_line
from bot.ui.screens.admin.settings_panel import BACK, overview_lines, post_panel_button


class _Step(NamedTuple):
    question: Message
    help: Message
    keys: tuple[str, ...] = ()


_STEPS = (
    _Step(
        Message("Where should people play?"),
        Message("Most servers keep games to one channel. Choose all the channels that you want."),
        ("channels",),
    ),
    _Step(
        Message("Which language and time zone?"),
        Message("The language is for public messages. The time zone sets when a new day starts."),
        ("language", "time_zone"),
    ),
    _Step(
        Message("Which rules?"),
        Message("If you are unsure, choose classic. It is ordinary casino blackjack."),
        ("rules_preset",),
    ),
    _Step(
        Message("Which kind of economy?"),
        Message(
            "Most servers prefer the one called balanced. It rewards playing more than collecting "
            "`/daily`."
        ),
        ("economy_preset",),
    ),
    _Step(
        Message("Who helps you run it?"),
        Message(
            "Moderators can block members, close tables and run tournaments. The log channel "
            "shows what they and admins do."
        ),
        ("moderator_role", "log_channel"),
    ),
    _Step(
        Message("What should happen every week?"),
        Message(
            "The recap posts the top players each Monday. A weekly tournament is open for entries "
            "all week."
        ),
        ("recap_channel",),
    ),
    _Step(
        Message("Are you moving from another bot?"),
        Message(
            "To bring your members' balances along, press `/casino import` and attach a "
            "spreadsheet, or an export from UnbelievaBoat, Red or Nadeko. You get a preview first, "
            "and can also do this later."
        ),
    ),
)
WEEKLY_STEP = 6


def step_after_answering(step: int) -> int:
    """Go on by itself from a step that has only one thing to choose."""
    single = step != WEEKLY_STEP and len(_STEPS[step - 1].keys) == 1
    return step + single


def set_up_screen(
    t: Translator,
    number: int,
    settings: Settings,
    weekly: Tournament | None,
    now: float,
    notice: str = "",
) -> Screen:
    if number > len(_STEPS):
        return _summary(t, settings, weekly)
    step = _STEPS[number - 1]
    lines, menus, buttons = [t(step.help), ""], list[list[Control]](), list[Button]()
    for setting in (CHOOSABLE[key] for key in step.keys):
        its_menus, its_buttons = controls(t, setting, settings, now, number)
        lines.append(current_line(t, setting, settings))
        menus += ([menu] for menu in its_menus)
        buttons += its_buttons
    if number == WEEKLY_STEP:
        lines.append(_weekly_line(t, weekly))
        menus += _weekly_menus(t, weekly)
    embed = discord.Embed(title=t(step.question), description="\n".join(lines).strip(), colour=FELT)
    embed.set_footer(
        text=t(
            "Step {step} of {steps}. Press Next to keep things as they are shown.",
            step=number,
            steps=len(_STEPS),
        )
    )
    back = [Button(t(BACK), routes.SetUp(number - 1))] if number > 1 else []
    forward = Button(
        t(Term("button: the step after", "Next")),
        routes.SetUp(number + 1),
        discord.ButtonStyle.primary,
    )
    return Screen(notice or None, embed, [*menus, buttons, [*back, forward]])


def panel_posted_screen(t: Translator, link: str) -> Screen:
    text = t(
        "The Play panel is posted. [Go to it]({link}), and pin it so that members can always find "
        "it.",
        link=link,
    )
    return Screen(text, rows=[[_all_settings(t)]])


def _summary(t: Translator, settings: Settings, weekly: Tournament | None) -> Screen:
    panel = t(
        "A Play panel gives members buttons for the everyday things, so that they need no commands."
    )
    lines = [*overview_lines(t, settings), f"- {_weekly_line(t, weekly)}", "", panel]
    embed = discord.Embed(
        title=t("Your casino is ready"), description="\n".join(lines), colour=FELT
    )
    post = post_panel_button(t)._replace(style=discord.ButtonStyle.primary)
    return Screen(embed=embed, rows=[[post, _all_settings(t)]])


def _all_settings(t: Translator) -> Button:
    return Button(t(Term("button", "All settings")), routes.SettingsPage())


def _weekly_line(t: Translator, weekly: Tournament | None) -> str:
    if weekly is None:
        return t("Weekly tournament: **none**")
    return t(
        "Weekly tournament: **{date}**, in <#{channel}>. To stop it, use `/tournament cancel` "
        "there.",
        date=DateAndTime(weekly.starts_at),
        channel=str(weekly.channel_id),
    )


def _weekly_menus(t: Translator, weekly: Tournament | None) -> list[list[Control]]:
    days = dict(sorted(get_day_names("wide", "stand-alone", t.locale).items()))
    menus: list[list[Control]] = [
        [Menu(t("Day of the weekly tournament"), routes.PlanWeekly("day"), days)]
    ]
    if weekly:
        hours = {hour: t.show(time(hour)) for hour in range(24)}
        menus.append(
            [Menu(t("Its time, in the server's time zone"), routes.PlanWeekly("hour"), hours)]
        )
    return menus
