"""A refusal, with the way forward if there is one."""

from discord import ButtonStyle

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.refusal import Broke, OtherBet, Refusal
from bot.ui.interactions import routes
from bot.ui.screen import Button, Rows, Screen


def refusal_screen(t: Translator, refusal: Refusal) -> Screen:
    return Screen(refusal.told(t), rows=_way_forward(t, refusal))


def _way_forward(t: Translator, refusal: Refusal) -> Rows:
    if isinstance(refusal, OtherBet):
        offer = routes.OfferedBet(refusal.number, refusal.offer, refusal.word_hash or "")
        label = Term("button", "Bet {bet}", bet=refusal.offer)
        return [[Button(t(label), offer, ButtonStyle.success)]]
    if isinstance(refusal, Broke):
        label = Term("button", "Take {amount}", amount=Chips(refusal.top_up))
        return [[Button(t(label), routes.TopUp(), ButtonStyle.success)]]
    return []
