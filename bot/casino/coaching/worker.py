"""This module runs in the coach's own process. NumPy is imported only there."""

import multiprocessing
import os
import signal
import sys
import threading

from bot.game import Rules
from bot.game.chart import Column
from bot.model.coaching.advice import Question, Values


def start() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # leave the other cores to the tables
    if sys.platform != "win32":
        os.nice(3)  # behind the tables, but not starved on a busy machine
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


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
