"""This module builds the public messages that stay: the welcome, and the standing Play panel.

They are plain text, name no figure that a setting could change, and are never edited.
"""

from discord import ButtonStyle

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY
from bot.model.economy.rankings import Board
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen
from bot.ui.screens.tables.how_to_play import HOW_TO_PLAY


def play_button(t: Translator) -> Button:
    return Button(t(Term("button", "Play")), routes.PlayNow(), ButtonStyle.success)


def welcome_screen(t: Translator) -> Screen:
    text = t(
        "## Blackjack is here\nPress **Play** to bet a little play money on a hand. The bot "
        "explains the game as you go.\nAdmins can press **Set up** to choose a channel and more. "
        "It takes about two minutes."
    )
    set_up = Button(t(Term("button", "Set up")), routes.SetUp())
    return Screen(text, rows=[[play_button(t), _how_to_play(t), set_up]])


def play_panel_screen(t: Translator) -> Screen:
    text = t(
        "## Blackjack\nPress **Play** to bet a little play money on a hand. Only you see the "
        "answers to the other buttons."
    )
    daily = Term("button", "Daily {currency}", currency=CURRENCY)
    return Screen(
        text,
        rows=[
            [
                play_button(t),
                Button(t.plain(daily), routes.ClaimDaily(), ButtonStyle.primary),
                Button(t(Term("button", "Balance")), routes.ShowBalance()),
            ],
            [
                Button(t(Term("button", "Leaderboard")), routes.BoardPage(0, Board.CHIPS, 1)),
                Button(t(Term("button", "Today's challenge")), routes.OpenChallenge()),
            ],
            [_how_to_play(t)],
        ],
    )


def _how_to_play(t: Translator) -> Button:
    return Button(t(HOW_TO_PLAY), routes.HowToPlay())
