"""A refusal, with the way forward if there is one."""

from discord import ButtonStyle

from bot.model.refusal import Broke, OtherBet, Refusal
from bot.ui import text
from bot.ui.screen import Screen, button


def refusal_screen(refusal: Refusal) -> Screen:
    message = refusal.text.replace("{when}", text.relative(refusal.when))
    message = message.replace("{who}", f"**{text.name(refusal.who)}**")
    if isinstance(refusal, OtherBet):
        label = f"Bet {refusal.offer:,}"
        values = refusal.number, refusal.offer, refusal.word_hash or ""
        offer = button(label, "offer", *values, style=ButtonStyle.success)
        return Screen(message, rows=[[offer]])
    if isinstance(refusal, Broke):
        top_up = button(f"Take {text.chips(refusal.top_up)}", "top-up", style=ButtonStyle.success)
        return Screen(message, rows=[[top_up]])
    return Screen(message)
