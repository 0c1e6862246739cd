"""This module draws a net over its rounds, beside the expected net. The message has the legend."""

import io
from collections.abc import Sequence
from itertools import accumulate

from PIL import Image, ImageDraw

from bot.model.coaching.grades import Grade

_WIDTH, _HEIGHT, _MARGIN = 1600, 800, 50  # drawn at twice the size, for smooth lines
_PAPER, _GRID, _BEST_PLAY, _OWN_PLAY, _NET = "#1e1f22", "#5c5f66", "#f2f3f5", "#fdcb58", "#3ddc84"


def draw_expectation(grades: Sequence[Grade]) -> bytes:
    # Without mistakes the two expectations are one line, so the lower is the wider.
    lines = [
        (_NET, 8, [0, *accumulate(float(grade.net) for grade in grades)]),
        (_OWN_PLAY, 18, [0, *accumulate(grade.expected for grade in grades)]),
        (_BEST_PLAY, 7, [0, *accumulate(grade.best_play for grade in grades)]),
    ]
    reach = max(grade.bet for grade in grades) / 2  # or a few pushes would look like a slide
    low = min(-reach, *(min(values) for *_, values in lines))
    high = max(reach, *(max(values) for *_, values in lines))

    def height(chips: float) -> float:
        return _MARGIN + (_HEIGHT - 2 * _MARGIN) * (high - chips) / (high - low)

    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen, step = ImageDraw.Draw(image), (_WIDTH - 2 * _MARGIN) / len(grades)
    for x in range(_MARGIN, _WIDTH - _MARGIN, 40):
        pen.line([(x, height(0)), (x + 20, height(0))], _GRID, 5)
    for colour, width, values in lines:
        points = [(_MARGIN + step * place, height(chips)) for place, chips in enumerate(values)]
        pen.line(points, colour, width, joint="curve")
        pen.circle(points[-1], width + 8, colour)
    png = io.BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
