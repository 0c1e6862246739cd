"""This module shows a refusal, with the way forward if there is one."""

from discord import ButtonStyle

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.refusal import Broke, OtherBet, Refusal, TableFull
from bot.model.tables.parts import Where
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen
from bot.ui.screens.tables.offers import PLAY_SOLO, bet_button


def refusal_screen(
    t: Translator, refusal: Refusal, where: Where = Where.USUAL, word_hash: str = ""
) -> Screen:
    """Show a refusal, and pass a refused bet's `where` and `word_hash` on to what is offered."""
    buttons = []
    if isinstance(refusal, OtherBet):
        buttons = [bet_button(t, routes.Play(bet, where, word_hash)) for bet in refusal.offers]
    elif isinstance(refusal, TableFull):
        solo = routes.Play(refusal.chips, Where.SOLO, word_hash)
        buttons = [Button(t(PLAY_SOLO), solo, ButtonStyle.success)]
    elif isinstance(refusal, Broke):
        label = Term("button", "Take {amount}", amount=Chips(refusal.top_up))
        buttons = [Button(t.plain(label), routes.TopUp(where, word_hash), ButtonStyle.success)]
    return Screen(refusal.told(t), rows=[buttons])
