"""This module runs in the coach's own process. NumPy is imported only there."""

from bot.game import Rules
from bot.game.chart import Column
from bot.model.coaching.advice import Question, Values


def answer(question: Question) -> Values:
    from bot.coach import action_values

    rules, hand, upcard, seen, hands = question
    return action_values(rules, hand, upcard, seen, hands=hands)


def answer_all(questions: tuple[Question, ...]) -> list[Values] | None:
    """Answer each question, or return None if the cards cannot have come from one shoe.

    That happens when a full table ran the shoe dry.
    """
    try:
        return [answer(question) for question in questions]
    except ValueError:
        return None


def study(against: tuple[Rules, int]) -> tuple[float, Column]:
    from bot.coach.edge import study_upcard

    return study_upcard(*against)
