"""Private offers to play."""

from discord import ButtonStyle

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen

PLAY_SOLO = Term("button", "Play solo")


def bet_button(t: Translator, route: routes.Play) -> Button:
    return Button(t(Term("button", "Bet {bet}", bet=route.chips)), route, ButtonStyle.success)


def solo_offer_screen(t: Translator, number: int, chips: int) -> Screen:
    waiting = t(
        "Your bet of {bet} waits for round {number}. **Play solo** takes it to a table of your "
        "own instead.",
        bet=Chips(chips),
        number=str(number),
    )
    button = Button(t(PLAY_SOLO), routes.MoveToSolo(number), ButtonStyle.success)
    return Screen(waiting, rows=[[button]])
