"""A plot is the paper, grid and numbered axes that every chart is drawn on."""

import io
import math
from collections.abc import Mapping
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from bot.i18n.translator import Translator

GREEN = "#3ddc84"

_WIDTH, _HEIGHT = 1600, 900  # drawn at twice the size, for smooth lines
_FONT_SIZE = 72  # a phone shows the picture at under a fifth of this size
_MARGIN, _GAP, _TICK = 60, 24, 16
_PAPER, _GRID, _ZERO, _INK = "#1e1f22", "#3f4147", "#80848e", "#dbdee1"
_MOST_STEPS = 4


class Plot:
    """A plot places values from `low` to `high` upward, and the span `across` from the left."""

    def __init__(
        self,
        t: Translator,
        low: float,
        high: float,
        across: tuple[float, float],
        labels: Mapping[int, str],
    ) -> None:
        self._image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
        self.pen, font = ImageDraw.Draw(self._image), ImageFont.load_default(_FONT_SIZE)
        step = _round_step(high - low)
        self._low, self._high = math.floor(low / step) * step, math.ceil(high / step) * step
        levels = {each: _ascii(t.show(each)) for each in range(self._low, self._high + 1, step)}
        marks = {place: _ascii(label) for place, label in labels.items()}
        widest, widest_mark = (max(map(font.getlength, each.values())) for each in (levels, marks))
        self._across = across
        self._left = max(widest, widest_mark / 2) + 2 * _GAP
        self._right = _WIDTH - widest_mark / 2 - _GAP
        self.bottom = _HEIGHT - _MARGIN - _FONT_SIZE
        for level, label in levels.items():
            y = self.y(level)
            self.pen.line([(self._left, y), (self._right, y)], _GRID if level else _ZERO, 4)
            self.pen.text((self._left - _GAP, y), label, _INK, font, anchor="rm")
        free_from = 0.0
        for place, label in sorted(marks.items()):
            x, half = self.x(place), font.getlength(label) / 2
            if x - half >= free_from:  # long amounts can leave too little room for every label
                self.pen.line([(x, self.bottom), (x, self.bottom + _TICK)], _ZERO, 4)
                self.pen.text((x, self.bottom + 2 * _TICK), label, _INK, font, anchor="ma")
                free_from = x + half + _GAP

    def x(self, place: float) -> float:
        first, last = self._across
        return self._left + (self._right - self._left) * (place - first) / (last - first)

    def y(self, value: float) -> float:
        share = (value - self._low) / (self._high - self._low)
        return self.bottom - (self.bottom - _MARGIN) * share

    def png(self) -> bytes:
        png = io.BytesIO()
        self._image.reduce(2).save(png, "PNG")
        return png.getvalue()


def counting_labels(t: Translator, last: int) -> dict[int, str]:
    """Return labels for the round numbers from zero to `last`."""
    return {each: t.show(each) for each in range(0, last + 1, _round_step(last))}


def _round_step(span: float) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_STEPS >= span))


def _ascii(label: str) -> str:
    """Replace the minus sign and the special spaces, which the font lacks."""
    return " ".join(label.replace("−", "-").split())
