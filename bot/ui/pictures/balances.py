"""This module draws a balance over time, as a line."""

import io

from PIL import Image, ImageDraw, ImageFont

from bot.i18n.translator import Translator

_SIZE = 1600, 800  # drawn at twice the size, for smooth lines
_PAPER, _GRID, _INK, _LINE, _FILL = "#1e1f22", "#3f4147", "#dbdee1", "#3ddc84", "#1d3b2b"


def draw_balances(t: Translator, balances: list[int]) -> bytes:
    def figure(chips: int) -> str:
        return " ".join(t.show(chips).split())  # the font has no narrow or unbreakable space

    values = balances * (2 if len(balances) == 1 else 1)
    low, high = min(values), max(values)
    if low == high:
        low, high = 0, max(2, 2 * high)
    image = Image.new("RGB", _SIZE, _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(60)
    left, right = 60 + pen.textlength(figure(high), font), _SIZE[0] - 50
    top, bottom = 70, _SIZE[1] - 70

    def height(chips: int) -> float:
        return bottom - (bottom - top) * (chips - low) / (high - low)

    step = (right - left) / (len(values) - 1)
    points = [(left + step * place, height(chips)) for place, chips in enumerate(values)]
    pen.polygon([(left, bottom), *points, (right, bottom)], fill=_FILL)
    for chips in {low, (low + high) // 2, high}:
        pen.line([(left, height(chips)), (right, height(chips))], _GRID, 3)
        pen.text((left - 24, height(chips)), figure(chips), _INK, font, anchor="rm")
    pen.line(points, _LINE, 9, joint="curve")
    pen.circle(points[-1], 16, _LINE)

    png = io.BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
