"""This module draws a net over its rounds, beside the expected net. The message has the legend."""

from collections.abc import Sequence
from itertools import accumulate

from bot.i18n.translator import Translator
from bot.model.coaching.grades import Grade
from bot.ui.pictures.plot import GREEN, Plot, counting_labels

_BEST_PLAY, _OWN_PLAY = "#f2f3f5", "#fdcb58"


def draw_expectation(t: Translator, grades: Sequence[Grade]) -> bytes:
    # Without mistakes the two expectations are one line, so the lower is the wider.
    lines = [
        (GREEN, 8, [0, *accumulate(float(grade.net) for grade in grades)]),
        (_OWN_PLAY, 18, [0, *accumulate(grade.expected for grade in grades)]),
        (_BEST_PLAY, 7, [0, *accumulate(grade.best_play for grade in grades)]),
    ]
    reach = max(grade.bet for grade in grades) / 2  # or a few pushes would look like a slide
    low = min(-reach, *(min(values) for *_, values in lines))
    high = max(reach, *(max(values) for *_, values in lines))
    plot = Plot(t, low, high, (0, len(grades)), counting_labels(t, len(grades)))
    for colour, width, values in lines:
        points = [(plot.x(place), plot.y(chips)) for place, chips in enumerate(values)]
        plot.pen.line(points, colour, width, joint="curve")
        plot.pen.circle(points[-1], width + 8, colour)
    return plot.png()
