"""This module draws the chips in circulation, a bar for each day. The legend is in the message."""

from babel.dates import format_skeleton

from bot.i18n.translator import Translator
from bot.model.admin.report import Report
from bot.ui.pictures.plot import GREEN, Plot

_EARLIER = "#80848e"
_HALF_A_BAR = 0.4  # of a day's width
_DAYS_A_LABEL = 7


def draw_circulation(t: Translator, report: Report) -> bytes:
    days = list(report.circulation)
    labels = {
        place: format_skeleton("Md", days[place], locale=t.locale)
        for place in range(len(days) - 1, -1, -_DAYS_A_LABEL)
    }
    plot = Plot(t, 0, max(1, *report.circulation.values()), (-0.5, len(days) - 0.5), labels)
    for place, (day, chips) in enumerate(report.circulation.items()):
        if chips > 0:
            left, right = plot.x(place - _HALF_A_BAR), plot.x(place + _HALF_A_BAR)
            colour = GREEN if day >= report.monday else _EARLIER
            plot.pen.rectangle((left, plot.y(chips), right, plot.bottom), colour)
    return plot.png()
