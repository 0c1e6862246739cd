"""This module draws the chips in circulation, a bar for each day. The legend is in the message."""

import io

from PIL import Image, ImageDraw

from bot.model.admin.report import Report

_WIDTH, _HEIGHT, _MARGIN, _GAP = 800, 360, 24, 5
_PAPER, _GRID, _EARLIER, _THIS_WEEK = "#1e1f22", "#3f4147", "#80848e", "#3ddc84"


def draw_circulation(report: Report) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen, bottom = ImageDraw.Draw(image), _HEIGHT - _MARGIN
    for y in (_MARGIN, _HEIGHT // 2, bottom):
        pen.line([(_MARGIN, y), (_WIDTH - _MARGIN, y)], _GRID, 2)
    most, step = max(report.circulation.values()), (_WIDTH - 2 * _MARGIN) / len(report.circulation)
    for place, (day, chips) in enumerate(report.circulation.items()):
        if chips > 0:
            left, top = _MARGIN + step * place, bottom - (bottom - _MARGIN) * chips / most
            colour = _THIS_WEEK if day >= report.monday else _EARLIER
            pen.rectangle((left, top, left + step - _GAP, bottom), colour)
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
