"""Every chart has numbers on both axes, written as the reader's language writes them."""

from datetime import date, timedelta
from gettext import NullTranslations

import pytest
from babel import Locale
from PIL import ImageDraw

from bot.i18n.translator import ENGLISH, Translator
from bot.model.admin.report import Report
from bot.model.coaching.grades import Grade
from bot.ui.pictures.balances import draw_balances
from bot.ui.pictures.circulation import draw_circulation
from bot.ui.pictures.expectation import draw_expectation

GERMAN = Translator(Locale("de"), NullTranslations())


@pytest.fixture
def drawn(monkeypatch):
    texts = []
    monkeypatch.setattr(
        ImageDraw.ImageDraw, "text", lambda _, at, text, *a, **k: texts.append(text)
    )
    return texts


def test_a_balance_is_drawn_against_its_changes(drawn):
    draw_balances(GERMAN, [1000, 2500, 1200])
    assert drawn == ["1.000", "1.500", "2.000", "2.500", "0", "1", "2"]


def test_the_coachs_chart_has_losses_and_rounds(drawn):
    draw_expectation(ENGLISH, [Grade(100, -100, 0)] * 20)
    assert drawn == ["-2,000", "-1,000", "0", "1,000", "0", "5", "10", "15", "20"]


@pytest.mark.parametrize(
    ("chips", "levels"), [(0, ["0", "1"]), (2000, ["0", "500", "1.000", "1.500", "2.000"])]
)
def test_circulation_has_amounts_and_days(drawn, chips, levels):
    days = [date(2030, 1, 1) + timedelta(n) for n in range(30)]
    draw_circulation(GERMAN, Report(dict.fromkeys(days, chips), days[-2], {}, 0, 0, []))
    assert drawn == [*levels, "2.1.", "9.1.", "16.1.", "23.1.", "30.1."]
