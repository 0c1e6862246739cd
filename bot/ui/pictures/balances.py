"""This module draws a balance over time, as a line. Its changes are counted along the bottom."""

from bot.i18n.translator import Translator
from bot.ui.pictures.plot import GREEN, Plot, counting_labels


def draw_balances(t: Translator, balances: list[int]) -> bytes:
    values = balances * (2 if len(balances) == 1 else 1)
    low, high = min(values), max(values)
    if low == high:
        low, high = 0, max(2, 2 * high)
    plot = Plot(t, low, high, (0, len(values) - 1), counting_labels(t, len(balances) - 1))
    points = [(plot.x(place), plot.y(chips)) for place, chips in enumerate(values)]
    plot.pen.line(points, GREEN, 9, joint="curve")
    plot.pen.circle(points[-1], 16, GREEN)
    return plot.png()
