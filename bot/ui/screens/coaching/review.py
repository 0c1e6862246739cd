"""This module judges a player's decisions in one round."""

from typing import NamedTuple

import discord

from bot.game.round import Move, Round
from bot.game.seat import Seat
from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name
from bot.model.coaching.advice import Advice, insurance_gain, is_near_tie
from bot.model.tables.parts import DealtRound
from bot.ui import terms
from bot.ui.screen import FELT, Screen
from bot.ui.screens.coaching.hints import departure
from bot.ui.screens.coaching.words import SOFT, is_called_soft

_LONGEST = 3_700  # of a description's 4,096 characters, which leaves room for the summary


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
    lines = [f"{each.mark} {t(sentences(each.situation, each.words))}" for each in verdicts]
    while sum(map(len, lines)) + len(lines) > _LONGEST:
        lines[-2:] = ["…"]
    if any(is_called_soft(advice.move, game.rules) for advice in decisions):
        lines.append(f"-# {t(SOFT)}")
    embed = discord.Embed(
        title=t.plain(
            Message("Review of round {number} for {who}", number=str(deal.number), who=Name(name))
        ),
        description="\n".join([f"**{t(_summary(verdicts))}**", *lines]),
        colour=FELT,
    )
    footer = t.plain(
        Message("Each move is judged by the cards that were face up, not by how the round ended.")
    )
    return Screen(embed=embed.set_footer(text=footer))


def _summary(verdicts: list[_Verdict]) -> Message:
    costs = [verdict.blame for verdict in verdicts if verdict.blame]
    if not verdicts:
        return Message("This round ended before there was a move to choose.")
    if not costs:
        return Message("There were no mistakes in this round.")
    return Plural(
        "There was {count} mistake, which costs {cost} on average.",
        "There were {count} mistakes, which together cost {cost} on average.",
        len(costs),
        cost=Chips(sum(costs)),
    )


def _situation(game: Round, move: Move) -> Message:
    hand, upcard = terms.hand_faced(move, game.rules), terms.upcard(game.dealer[0])
    if move.hands > 1 and move.hand:
        return Message(
            "Hand {place} was {hand}, and the dealer showed {upcard}.",
            place=move.hand,
            hand=hand,
            upcard=upcard,
        )
    return Message("The hand was {hand}, and the dealer showed {upcard}.", hand=hand, upcard=upcard)


def _on_insurance(game: Round, seat: Seat) -> _Verdict:
    ace = Message("The dealer showed an ace.")
    if not seat.could_insure:
        return _Verdict(
            "▫️",
            ace,
            Message("Betting on insurance was not possible, so there was no choice to make."),
        )
    if seat.insured is None:
        return _Verdict("⏱️", ace, Message("There was no answer, so no insurance was taken."))
    gain = insurance_gain(game, seat)
    yes, no = terms.insurance_buttons(game.offers_even_money(seat) and len(game.seats) == 1)
    made, best = (yes if answer else no for answer in (seat.insured, gain > 0))
    return _judge(ace, made, best, max(0.0, -gain if seat.insured else gain), seat.bet)


def _on_a_move(game: Round, seat: Seat, advice: Advice) -> _Verdict:
    move, cost, why = advice.move, advice.cost * seat.bet, departure(advice)
    made, best = terms.MOVE_BUTTONS[move.action], terms.MOVE_BUTTONS[advice.best]
    verdict = _judge(_situation(game, move), made, best, cost, seat.bet)
    if move.automatic:
        late = Message("Time ran out, so the bot chose Stand. That does not count as a mistake.")
        return _Verdict("⏱️", verdict.situation, sentences(late, verdict.words))
    if verdict.blame and move.action is advice.by_the_chart:
        words = Message(
            "**{made}** was fine. {best} is only slightly better, by {cost} on average.",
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
        return _Verdict("✅", when, Message("**{made}** was the best move.", made=made))
    if is_near_tie(cost, bet):
        words = Message("**{made}** was about as good as {best}.", made=made, best=best)
        return _Verdict("✅", when, words)
    words = Message(
        "The best move was **{best}**. Choosing {made} costs {cost} on average.",
        made=made,
        best=best,
        cost=Chips(cost),
    )
    return _Verdict("⚠️", when, words, cost)
