"""This module builds the bet form, and a command's suggestions while a player types an amount."""

import discord
from discord.app_commands import Choice

from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.amounts import MAX_TYPED_LENGTH, read_amount
from bot.model.refusal import Refusal
from bot.model.settings import Settings
from bot.model.spellings import usual_word
from bot.ui.interactions import routes
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.screens.form import one_field_form

_LONGEST_CHOICE = 100
_PLACE_YOUR_BET = Term("form's title or label", "Place your bet")


def bet_form(
    t: Translator, route: routes.BetForm, balance: int, suggested: int, limits: Settings
) -> discord.ui.Modal:
    return amount_form(
        t,
        route,
        t(Term("form's title or label", "Your bet (your balance is {balance})", balance=balance)),
        t(
            "Enter an amount from {least} to {most}.",
            least=limits.min_bet,
            most=Chips(limits.max_bet),
        ),
        str(suggested),
    )


def amount_form(
    t: Translator,
    route: routes.Route,
    label: str,
    limits: str,
    suggested: str | None = None,
    title: Message = _PLACE_YOUR_BET,
) -> discord.ui.Modal:
    example = t("A number, or a word such as half or all")
    return one_field_form(route, t(title), label, limits, suggested, example, MAX_TYPED_LENGTH)


def bet_choices(voice: LanguageChoice, typed: str, balance: int) -> list[Choice[str]]:
    """Return what is typed so far, read back in chips, or some bets that the player can afford."""
    t, limits = voice.private.plain, voice.settings
    least, most = limits.min_bet, min(balance, limits.max_bet)

    def choice(words: str) -> tuple[Choice[str], int | None]:
        try:
            english = voice.amount(words)
            chips = read_amount(english, balance=balance, limit=limits.max_bet, least=least)
        except Refusal as refusal:
            return _choice(refusal.told(t).replace("`", ""), words), None
        bet = t.show(Chips(chips))
        if not words.isdigit():
            bet = t("{typed}: {bet}", typed=words, bet=bet)
        if chips < least:
            label = t("{bet} is too little: the minimum bet is {least}", bet=bet, least=least)
        elif chips > most:
            label = t("{bet} is too much: you can bet up to {most}", bet=bet, most=most)
        else:
            label = bet
        return _choice(label, words), chips

    usual = [str(least * step) for step in (1, 5, 10, 25, 50)]
    usual += [usual_word(t, "half"), usual_word(t, "all")]
    typed = typed.strip()
    matching = [choice(words) for words in usual if words.lower().startswith(typed.lower())]
    choices = [
        found for found, chips in matching if least <= (chips or 0) <= most and found.value != typed
    ]
    # Enter takes the first, so an amount that was typed comes before any completion of it.
    if typed and ((own := choice(typed))[1] is not None or not choices):
        choices.insert(0, own[0])
    return choices


def _choice(label: str, value: str) -> Choice[str]:
    return Choice(name=label[:_LONGEST_CHOICE], value=value[:_LONGEST_CHOICE])
