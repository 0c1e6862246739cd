"""This module shows the strategy chart, with its key."""

from itertools import groupby

import discord

from bot.game.chart import UPCARDS, Chart, Section
from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.model.tables.parts import SettingsAhead
from bot.ui import terms
from bot.ui.pictures.strategy import LETTERS, ChartRows, draw_section, rank_sign
from bot.ui.screen import FELT, Picture, Screen
from bot.ui.screens.coaching import words
from bot.ui.screens.coaching.hints import odds_line
from bot.ui.screens.tables.rules import which_round


def strategy_screen(t: Translator, ahead: SettingsAhead, edge: float, chart: Chart) -> Screen:
    """Show the strategy chart. This draws pictures, so call it off the event loop."""
    rules = ahead.terms.rules
    lines = [
        t(
            "Find your hand on the left of a chart, and the dealer's card along the top. The "
            "letter where they meet is your best move."
        ),
        "",
        *(f"`{LETTERS[move]}` {t(words.MEANINGS[move])}" for move in rules.actions),
        "",
        t("If there are two letters and you can't make the first move, make the second."),
        t(words.SOFT),
        *[t("If you can't split a pair, look up its total. Two aces are soft 12.")] * rules.split,
        odds_line(t, rules, edge),
        which_round(t, ahead),
    ]
    heading = t.plain(Message("The best move for every hand"))
    embed = discord.Embed(title=heading, description="\n".join(lines), colour=FELT)
    # One picture a section: Discord would shrink a single tall one until it could not be read.
    files, embeds = [], []
    for name, title, rows in _sections(chart):
        if rows:
            files.append(Picture(name, draw_section(rows), _alt_text(t.plain, title, rows)))
            section = discord.Embed(title=t.plain(title), colour=FELT)
            embeds.append(section.set_image(url=f"attachment://{name}"))
    embeds[-1].set_footer(text=terms.rules_in_short(t.plain, rules))
    return Screen(embed=embed, files=files, more_embeds=embeds)


def _sections(chart: Chart) -> list[tuple[str, Term, ChartRows]]:
    pairs = [
        (f"{rank_sign(value)}, {rank_sign(value)}", chart.pairs[value])
        for value in UPCARDS
        if chart.pairs
    ]
    return [
        ("hard.png", Term("chart", "Totals with no ace that counts as 11"), _merged(chart.hard)),
        (
            "soft.png",
            Term("chart", "Soft totals, with an ace that counts as 11"),
            _merged(chart.soft),
        ),
        ("pair.png", Term("chart", "Pairs"), pairs),
    ]


def _merged(section: Section) -> ChartRows:
    """Return a section's rows, in which neighbouring totals that are played alike share one."""
    rows = []
    for cells, run in groupby(section, key=section.__getitem__):
        first, *more = run
        rows.append((f"{first}-{more[-1]}" if more else str(first), cells))
    return rows


def _alt_text(t: Translator, title: Term, rows: ChartRows) -> str:
    """Read a section out row by row, briefly, as Discord limits the length of alt text."""
    lines = [
        t("{section}. Each move is followed by the dealer's cards that it is for.", section=title)
    ]
    for label, cells in rows:
        moves = []
        for cell, run in groupby(enumerate(cells, 2), key=lambda each: each[1]):
            ranks = [rank for rank, _ in run]
            move: Message = terms.MOVES[cell[0]]
            if len(cell) > 1:
                move = Term(
                    "alt text", "{move} (or else {second})", move=move, second=terms.MOVES[cell[1]]
                )
            cards = words.upcards(ranks[0], ranks[-1])
            moves.append(Term("alt text", "{move} {cards}", move=move, cards=cards))
        lines.append(t(Term("alt text", "{hand}: {moves}.", hand=label, moves=t.series(moves))))
    return "\n".join(lines)
