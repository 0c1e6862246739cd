"""This module draws a section of the strategy chart. Cells have letters, so need no colour."""

import io

from PIL import Image, ImageDraw, ImageFont

from bot.game import Action
from bot.game.chart import UPCARDS, Cell

# The fills differ in lightness as well as in hue.
_LOOKS = {
    Action.HIT: ("H", "#ffffff", "#000000"),
    Action.STAND: ("S", "#f0e442", "#000000"),
    Action.DOUBLE: ("D", "#0060a0", "#ffffff"),
    Action.SPLIT: ("P", "#56b4e9", "#000000"),
    Action.SURRENDER: ("R", "#000000", "#ffffff"),
}
LETTERS = {action: letter for action, (letter, _, _) in _LOOKS.items()}
_PAPER, _INK = "#e9eaed", "#000000"
_LABEL_WIDTH, _CELL_WIDTH, _ROW_HEIGHT, _MARGIN = 140, 68, 56, 12

ChartRows = list[tuple[str, tuple[Cell, ...]]]


def rank_sign(value: int) -> str:
    return "A" if value == 1 else str(value)


def draw_section(rows: ChartRows) -> bytes:
    size = _LABEL_WIDTH + 10 * _CELL_WIDTH + _MARGIN, (len(rows) + 1) * _ROW_HEIGHT + _MARGIN
    image = Image.new("RGB", size, _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(38)

    def write(words: str, row: int, column: int, ink: str = _INK) -> None:
        x = _LABEL_WIDTH + (column + 0.5) * _CELL_WIDTH if column >= 0 else _LABEL_WIDTH / 2
        pen.text((x, (row + 0.5) * _ROW_HEIGHT), words, ink, font, anchor="mm", stroke_width=0.7)

    for column, upcard in enumerate(UPCARDS):
        write(rank_sign(upcard), 0, column)
    for row, (label, cells) in enumerate(rows, 1):
        write(label, row, -1)
        for column, (best, *rest) in enumerate(cells):
            letter, fill, ink = _LOOKS[best]
            left, top = _LABEL_WIDTH + column * _CELL_WIDTH, row * _ROW_HEIGHT
            pen.rectangle((left, top, left + _CELL_WIDTH, top + _ROW_HEIGHT), fill, "#80848e")
            write(letter + "".join(LETTERS[move].lower() for move in rest), row, column, ink)
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
