"""The coach's arithmetic, with six decks and no result cached. Run in a process of its own."""

import random
import time

from bot.casino.coaching import worker
from bot.game import PRESETS, Action
from bot.game.round import Phase, Round
from bot.game.shoe import shuffled_shoe
from bot.model.coaching.advice import Question, question_for
from tests.shoes import cards

RULES = PRESETS["vegas"]


def _timed(work, argument):
    started = time.perf_counter()
    return work(argument), time.perf_counter() - started


def hint_seconds():
    """For the decisions of 1,000 rounds, and then for every pair against every upcard."""
    import bot.coach  # noqa: F401 - loading NumPy is not part of a hint

    rng, in_play = random.Random(1), []
    for _ in range(1_000):
        shoe = shuffled_shoe(rng.randbytes(32), [], RULES.decks)
        game = Round.deal(RULES, {0: 10}, shoe)
        if game.phase is Phase.INSURANCE:
            game.insure(0, False, shoe)
        while not game.over:
            question = question_for(game, game.decision(Action.STAND))
            values, seconds = _timed(worker.answer, question)
            in_play.append(seconds)
            game.play(max(values, key=values.get), shoe)
    ranks = cards("A 2 3 4 5 6 7 8 9 10")
    pairs = [Question(RULES, (card, card), up, (), 1) for card in ranks for up in ranks]
    return in_play, [_timed(worker.answer, question)[1] for question in pairs]


def edge_seconds():
    from bot.coach import house_edge

    return _timed(house_edge, RULES)[1]
