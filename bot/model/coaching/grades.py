"""This module splits one player's round into what was to be expected and what was not.

docs/coach.md gives the method.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.game import Action, value_of_card
from bot.game.chart import Column
from bot.game.round import Move, Round
from bot.game.scoring import score
from bot.game.seat import Outcome, Seat, payout_for
from bot.model.coaching.advice import (
    Advice,
    Question,
    Values,
    insurance_gain,
    is_near_tie,
    question_for,
)
from bot.model.coaching.habits import ACE_UP, Holding, Mistake, upcard_rank

METHOD = 2  # raise it with any change to a Grade or its arithmetic, and rounds are graded anew

Answers = Mapping[Question, Values]


@dataclass(slots=True)
class Grade:
    """A grade compares one player's round with best play. Its amounts are in chips."""

    bet: int
    net: int
    best_play: float  # what it would have won, on average
    decisions: int = 0
    mistakes: list[Mistake] = field(default_factory=list)
    unchosen: int = 0  # timeouts, and best moves that the player could not stake
    unchosen_cost: float = 0

    @property
    def expected(self) -> float:
        """Return the chips to be expected from the way that the player chose to play."""
        return self.best_play - sum(mistake.cost for mistake in self.mistakes)

    @property
    def luck_of_the_cards(self) -> float:
        return self.net - self.expected + self.unchosen_cost


def questions_to_grade(game: Round, seat: Seat) -> tuple[Question, ...]:
    return tuple(dict.fromkeys(_questions(game, seat)))


def grade_round(game: Round, seat: Seat, edge: float, column: Column, answers: Answers) -> Grade:
    grade = Grade(seat.bet, seat.net, -edge * seat.bet - _rounded_off_a_blackjack(game, seat))
    if game.offered_insurance:
        _add_insurance(grade, game, seat)
    for move in _moves(game, seat):
        _add_move(grade, game, move, column, answers)
    return grade


def _moves(game: Round, seat: Seat) -> list[Move]:
    return [move for move in game.moves if move.player == seat.player]


def _questions(game: Round, seat: Seat) -> Iterator[Question]:
    for move in _moves(game, seat):
        question = question_for(game, move)
        yield from (question, _as_if_alone(game, question))


def _as_if_alone(game: Round, question: Question) -> Question:
    return question._replace(seen=()) if len(game.seats) > 1 else question


def _rounded_off_a_blackjack(game: Round, seat: Seat) -> float:
    if not seat.has_blackjack(game.rules) or game.dealer_has_blackjack:
        return 0
    won, per = game.rules.blackjack_odds
    return seat.bet + seat.bet * won / per - payout_for(Outcome.BLACKJACK, seat.bet, game.rules)


def _add_insurance(grade: Grade, game: Round, seat: Seat) -> None:
    gain = insurance_gain(game, seat)
    grade.best_play += max(gain, 0)  # the house edge is for someone who never insures
    cost = max(0.0, -gain if seat.insured else gain)
    if seat.insured is None or not seat.could_insure:
        grade.unchosen += seat.could_insure or cost > 0
        grade.unchosen_cost += cost
        return
    grade.decisions += 1
    if is_near_tie(cost, seat.bet):
        grade.best_play -= cost
    else:
        holding = Holding.EVEN_MONEY if game.offers_even_money(seat) else Holding.INSURANCE
        grade.mistakes.append(Mistake(holding, 0, ACE_UP, seat.insured, gain > 0, cost))


def _add_move(grade: Grade, game: Round, move: Move, column: Column, answers: Answers) -> None:
    question, bet = question_for(game, move), grade.bet
    values, alone = answers[question], answers[_as_if_alone(game, question)]
    advice = Advice.of(game, move, values, column)

    # The house edge knows neither the other seats' cards, nor that a surrender rounds down.
    ideal = max(advice.values.values())
    grade.best_play += bet * (ideal - values[max(alone, key=alone.__getitem__)])

    out_of_reach, cost = bet * (ideal - advice.values[advice.best]), bet * advice.cost
    grade.unchosen += move.automatic or out_of_reach > 0
    grade.unchosen_cost += out_of_reach
    if move.automatic:
        grade.unchosen_cost += cost
        return
    grade.decisions += 1
    if move.action is advice.by_the_chart or is_near_tie(cost, bet):  # as Review has it
        grade.best_play -= cost
    else:
        grade.mistakes.append(_mistake(game, advice, cost))


def _mistake(game: Round, advice: Advice, cost: float) -> Mistake:
    move = advice.move
    points, soft = score(move.cards, game.rules)
    holding = Holding.SOFT if soft else Holding.HARD
    if Action.SPLIT in (move.action, advice.best):
        holding, points = Holding.PAIR, value_of_card(move.cards[0])
    return Mistake(holding, points, upcard_rank(game.dealer[0]), move.action, advice.best, cost)
