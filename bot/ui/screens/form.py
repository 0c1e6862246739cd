"""This module builds a form that asks for one thing."""

import discord

from bot.ui.interactions import routes

_LONGEST_LABEL, _LONGEST_NOTE = 45, 100


def one_field_form(
    route: routes.Route,
    title: str,
    label: str,
    note: str,
    filled_in: str | None,
    example: str = "",
    longest: int = 100,
) -> discord.ui.Modal:
    field = discord.ui.TextInput[discord.ui.Modal](
        custom_id="amount",
        default=filled_in,
        placeholder=example[:_LONGEST_NOTE] or None,
        max_length=longest,
    )
    form = discord.ui.Modal(title=title[:_LONGEST_LABEL], custom_id=routes.custom_id(route))
    form.add_item(
        discord.ui.Label(
            text=label[:_LONGEST_LABEL], description=note[:_LONGEST_NOTE], component=field
        )
    )
    form.stop()  # never stored: its answer is routed by id, even after a restart
    return form
