"""This module shows the strategy chart, with its key."""

from itertools import groupby

import discord

from bot.game.chart import UPCARDS, Chart, Section
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.tables.parts import SettingsAhead
from bot.ui import terms
from bot.ui.pictures.strategy import LETTERS, ChartRows, draw_section, rank_sign
from bot.ui.screen import FELT, Screen, dotted
from bot.ui.screens.coaching.hints import odds_line
from bot.ui.screens.tables.rules import which_round


def strategy_screen(t: Translator, ahead: SettingsAhead, edge: float, chart: Chart) -> Screen:
    """Show the strategy chart. This draws pictures, so call it off the event loop."""
    rules = ahead.terms.rules
    lines = [
        which_round(t, ahead),
        t("Your hand is on the left, the dealer's card on top."),
        t("A **soft** total counts an ace as 11. Any other is **hard**."),
        dotted(*(f"**{LETTERS[move]}**\u00a0{t(terms.MOVES[move])}" for move in rules.actions)),
        t("A second letter is the move to make when the first isn't allowed."),
        *[t("A pair that you can't split plays as its total: two aces are soft 12.")] * rules.split,
        odds_line(t, rules, edge),
    ]
    embed = discord.Embed(title=t("Basic strategy"), description="\n".join(lines), colour=FELT)
    # One picture a section: Discord would shrink a single tall one until it could not be read.
    files, embeds = [], []
    for name, title, rows in _sections(chart):
        if rows:
            files.append((name, draw_section(rows)))
            section = discord.Embed(title=t(title), colour=FELT)
            embeds.append(section.set_image(url=f"attachment://{name}"))
    embeds[-1].set_footer(text=terms.rules_in_short(t, rules))
    return Screen(embed=embed, files=files, more_embeds=embeds)


def _sections(chart: Chart) -> list[tuple[str, Term, ChartRows]]:
    pairs = [
        (f"{rank_sign(value)}, {rank_sign(value)}", chart.pairs[value])
        for value in UPCARDS
        if chart.pairs
    ]
    return [
        ("hard.png", Term("chart", "Hard totals"), _merged(chart.hard)),
        ("soft.png", Term("chart", "Soft totals"), _merged(chart.soft)),
        ("pair.png", Term("chart", "Pairs"), pairs),
    ]


def _merged(section: Section) -> ChartRows:
    """Return a section's rows, in which neighbouring totals that are played alike share one."""
    rows = []
    for cells, run in groupby(section, key=section.__getitem__):
        first, *more = run
        rows.append((f"{first}-{more[-1]}" if more else str(first), cells))
    return rows
