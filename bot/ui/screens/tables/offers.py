"""This module builds the private offers to play."""

from discord import ButtonStyle

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.ui.interactions import routes
from bot.ui.live.presenter import Showing
from bot.ui.screen import Button, Screen

PLAY_SOLO = Term("button", "Play solo")


def bet_button(t: Translator, route: routes.Play) -> Button:
    return Button(t(Term("button", "Bet {bet}", bet=route.chips)), route, ButtonStyle.success)


def whereabouts_screen(t: Translator, showing: Showing, link: str) -> Screen:
    if showing is Showing.ON_ITS_OWN:
        return Screen(t("Done. [Go to the table]({link})", link=link))
    if showing is Showing.NOT_YET:
        return Screen(
            t(
                "Discord hasn't shown the table yet, and I'm still trying. Any bet is on it, and "
                "your time starts only once it is shown."
            )
        )
    return Screen(
        t(
            "Discord won't let me show a table here, so it is closed. `/history` shows what "
            "became of any bet."
        )
    )


def solo_offer_screen(t: Translator, number: int, chips: int) -> Screen:
    waiting = t(
        "Your bet of {bet} waits for round {number}. **Play solo** takes it to a table of your "
        "own instead.",
        bet=Chips(chips),
        number=str(number),
    )
    button = Button(t(PLAY_SOLO), routes.MoveToSolo(number), ButtonStyle.success)
    return Screen(waiting, rows=[[button]])
