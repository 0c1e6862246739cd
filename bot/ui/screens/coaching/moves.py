"""This module explains the moves in a quiz or a tournament, where no hint may be given."""

from bot.i18n.translator import Translator
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen
from bot.ui.screens.coaching import words
from bot.ui.screens.tables.how_to_play import HOW_TO_PLAY
from bot.ui.screens.tables.lessons import AIM


def explain_button(t: Translator) -> Button:
    return Button(t(HOW_TO_PLAY), routes.ExplainMoves())


def moves_screen(t: Translator) -> Screen:
    example = t(
        "For example, you have 14, press **Hit** and draw a 5. You stand on 19, and the dealer "
        "ends on 18. You are closer to 21, so a bet of 100 gets you 200 back."
    )
    meanings = (f"- {t(meaning)}" for meaning in words.MEANINGS.values())
    return Screen("\n".join(["### " + t("How to play"), t(AIM), *meanings, example]))
