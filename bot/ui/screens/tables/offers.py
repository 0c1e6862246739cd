"""This module builds the private offers to play."""

from discord import ButtonStyle

from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.tables.table import Table
from bot.ui.interactions import routes
from bot.ui.live.presenter import Showing
from bot.ui.screen import Button, Screen

PLAY_SOLO = Term("button", "Play solo")


def bet_button(t: Translator, route: routes.Play) -> Button:
    return Button(t(Term("button", "Bet {bet}", bet=route.chips)), route, ButtonStyle.success)


def whereabouts_screen(t: Translator, showing: Showing, link: str) -> Screen:
    if showing is Showing.ON_ITS_OWN:
        return Screen(t("The table is ready. [Go to the table]({link})", link=link))
    if showing is Showing.NOT_YET:
        return Screen(
            t(
                "Discord hasn't shown the table yet, and the bot is still trying. Please wait. Any "
                "bet you placed is safe, and your time starts only when the table appears."
            )
        )
    return Screen(
        t(
            "Discord won't let the bot show a table here, so the table was closed. Try another "
            "channel. If you placed a bet, `/history` shows what happened to it."
        )
    )


def waiting_bet_screen(t: Translator, table: Table, chips: int, link: str) -> Screen:
    """Confirm a bet that waits for the next round, with the ways to change one's mind."""
    number = table.upcoming.number
    placed = Message("You bet {bet} on the next round. [Go to the table]({link})")
    if table.owner:
        placed = Message(
            "You bet {bet} on the next round at your solo table. [Go to the table]({link})"
        )
    text = t(placed, bet=Chips(chips), link=link)
    route = routes.TakeBack(number, table.place.table_id)
    buttons = [Button(t(Term("button", "Take my bet back")), route)]
    if table.owner is None:
        text += "\n" + t(
            "If you don't want to wait, press **Play solo** to move your bet to your own table."
        )
        buttons.insert(0, Button(t(PLAY_SOLO), routes.MoveToSolo(number), ButtonStyle.success))
    return Screen(text, rows=[buttons])


def taken_back_screen(t: Translator, chips: int) -> Screen:
    return Screen(t("You took back your bet of {bet}.", bet=Chips(chips)))
