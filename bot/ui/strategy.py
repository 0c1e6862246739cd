"""The strategy chart as a picture. Every cell has a letter, so colour is never needed."""

import io
from itertools import groupby

import discord
from PIL import Image, ImageDraw, ImageFont

from bot.game import Action, Rules
from bot.game.chart import UPCARDS, Cell, Chart, Section
from bot.ui.coaching import odds_line
from bot.ui.rules_page import rules_in_short
from bot.ui.screen import FELT, Screen

# Letter, fill and ink. The fills differ in lightness as well as in hue.
_LOOKS = {
    Action.HIT: ("H", "#ffffff", "#000000"),
    Action.STAND: ("S", "#f0e442", "#000000"),
    Action.DOUBLE: ("D", "#0060a0", "#ffffff"),
    Action.SPLIT: ("P", "#56b4e9", "#000000"),
    Action.SURRENDER: ("R", "#000000", "#ffffff"),
}
_PAPER, _INK = "#e9eaed", "#000000"
_LABEL_WIDTH, _CELL_WIDTH, _ROW_HEIGHT, _MARGIN = 140, 68, 56, 12

Rows = list[tuple[str, tuple[Cell, ...]]]


def strategy_screen(rules: Rules, edge: float, chart: Chart) -> Screen:
    """Draws a picture, so call it off the event loop."""
    key = " · ".join(f"**{_LOOKS[move][0]}**\u00a0{move}" for move in rules.actions)
    embed = discord.Embed(
        title="Basic strategy",
        description=(
            f"Your hand is on the left, the dealer's card on top.\n{key}\n"
            "A second letter is the move to make when the first isn't allowed.\n"
            + odds_line(rules, edge)
        ),
        colour=FELT,
    )
    # One picture a section: Discord would shrink a single tall one until it could not be read.
    files = [(f"{title.lower()}.png", _draw(title, rows)) for title, rows in _sections(chart)]
    embeds = [embed, *(discord.Embed(colour=FELT) for _ in files[1:])]
    for each, (filename, _) in zip(embeds, files, strict=True):
        each.set_image(url=f"attachment://{filename}")
    embeds[-1].set_footer(text=rules_in_short(rules))
    return Screen(embed=embed, files=files, more_embeds=embeds[1:])


def _sections(chart: Chart) -> list[tuple[str, Rows]]:
    # Soft 12 is always two aces.
    soft = {total: row for total, row in chart.soft.items() if total > 12 or not chart.pairs}
    pairs = [
        (f"{_rank(value)}, {_rank(value)}", chart.pairs[value]) for value in UPCARDS if chart.pairs
    ]
    named = [("Hard", _merged(chart.hard)), ("Soft", _merged(soft)), ("Pair", pairs)]
    return [(title, rows) for title, rows in named if rows]


def _rank(value: int) -> str:
    return "A" if value == 1 else str(value)


def _merged(section: Section) -> Rows:
    """Totals that are played alike share a row."""
    rows = []
    for cells, run in groupby(section, key=section.__getitem__):
        first, *more = run
        rows.append((f"{first}-{more[-1]}" if more else str(first), cells))
    return rows


def _draw(title: str, rows: Rows) -> bytes:
    size = _LABEL_WIDTH + 10 * _CELL_WIDTH + _MARGIN, (len(rows) + 1) * _ROW_HEIGHT + _MARGIN
    image = Image.new("RGB", size, _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(38)

    def write(words: str, row: int, column: int, ink: str = _INK) -> None:
        x = _LABEL_WIDTH + (column + 0.5) * _CELL_WIDTH if column >= 0 else _LABEL_WIDTH / 2
        pen.text((x, (row + 0.5) * _ROW_HEIGHT), words, ink, font, anchor="mm", stroke_width=0.7)

    for column, words in enumerate([title, *map(_rank, UPCARDS)], -1):
        write(words, 0, column)
    for row, (label, cells) in enumerate(rows, 1):
        write(label, row, -1)
        for column, (best, *rest) in enumerate(cells):
            letter, fill, ink = _LOOKS[best]
            left, top = _LABEL_WIDTH + column * _CELL_WIDTH, row * _ROW_HEIGHT
            pen.rectangle((left, top, left + _CELL_WIDTH, top + _ROW_HEIGHT), fill, "#80848e")
            write(letter + "".join(_LOOKS[move][0].lower() for move in rest), row, column, ink)
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
