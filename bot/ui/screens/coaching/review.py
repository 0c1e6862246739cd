"""This module judges a player's decisions in one round."""

from typing import NamedTuple

import discord

from bot.game.round import Round
from bot.game.seat import Seat
from bot.i18n.message import Message, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name
from bot.model.coaching.advice import Advice, insurance_gain, is_near_tie
from bot.model.tables.parts import DealtRound
from bot.ui import terms
from bot.ui.screen import FELT, Screen
from bot.ui.screens.coaching.hints import departure, situation

_LONGEST = 4_000  # of a description's 4,096 characters


class _Verdict(NamedTuple):
    mark: str
    situation: Message
    words: Message
    blame: float = 0  # in chips


def review_screen(
    t: Translator, deal: DealtRound, seat: Seat, name: str, decisions: list[Advice]
) -> Screen:
    game = deal.round
    verdicts = [_on_insurance(game, seat)] if game.offered_insurance else []
    verdicts += [_on_a_move(game, seat, advice) for advice in decisions]
    lines = [_line(t, verdict) for verdict in verdicts] or [t("There was no decision to make.")]
    while sum(map(len, lines)) + len(lines) > _LONGEST:
        lines[-2:] = ["…"]
    if len(verdicts) > 1:
        lost = sum(verdict.blame for verdict in verdicts)
        lines.append(
            t("**On average, that play gives up {cost}.**", cost=Chips(lost))
            if lost
            else t("**No mistakes.**")
        )
    embed = discord.Embed(
        title=t("Review of round {number} · {who}", number=str(deal.number), who=Name(name)),
        description="\n".join(lines),
        colour=FELT,
    )
    embed.set_footer(text=t("Judged by what could be seen, not by how it ended."))
    return Screen(embed=embed)


def _line(t: Translator, verdict: _Verdict) -> str:
    line = t("{situation}: {verdict}", situation=verdict.situation, verdict=verdict.words)
    return f"{verdict.mark} {line[:1].upper()}{line[1:]}"


def _on_insurance(game: Round, seat: Seat) -> _Verdict:
    ace = Message("Dealer shows an ace")
    if not seat.could_insure:
        return _Verdict("▫️", ace, Message("insurance was out of reach."))
    if seat.insured is None:
        return _Verdict("⏱️", ace, Message("no answer, so no insurance."))
    gain, even_money = insurance_gain(game, seat), game.offers_even_money(seat)
    made, best = (terms.insurance_answer(yes, even_money) for yes in (seat.insured, gain > 0))
    return _judge(ace, made, best, max(0.0, -gain if seat.insured else gain), seat.bet)


def _on_a_move(game: Round, seat: Seat, advice: Advice) -> _Verdict:
    move, cost, why = advice.move, advice.cost * seat.bet, departure(advice)
    made, best = terms.move_made(move), terms.MOVES[advice.best]
    verdict = _judge(situation(game, move), made, best, cost, seat.bet)
    if move.automatic:
        return verdict._replace(mark="⏱️", blame=0)
    if verdict.blame and move.action is advice.by_the_chart:
        words = Message(
            "**{made}** follows the chart. Here {best} was better by {cost} on average.",
            made=made,
            best=best,
            cost=Chips(cost),
        )
        verdict = _Verdict("✅", verdict.situation, words)
    elif cost and not verdict.blame:
        return verdict
    return verdict._replace(words=sentences(verdict.words, why))


def _judge(when: Message, made: Message, best: Message, cost: float, bet: int) -> _Verdict:
    if not cost:
        return _Verdict("✅", when, Message("**{made}** was best.", made=made))
    if is_near_tie(cost, bet):
        return _Verdict(
            "✅", when, Message("**{made}** was as good as {best}.", made=made, best=best)
        )
    words = Message(
        "{made}. Best was **{best}**; that cost {cost} on average.",
        made=made,
        best=best,
        cost=Chips(cost),
    )
    return _Verdict("⚠️", when, words, cost)
