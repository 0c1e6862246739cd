"""Simulated players, and their grades by the real arithmetic in this process."""

from functools import cache

from bot.casino.coaching import worker
from bot.game import Action, value_of_card
from bot.game.cards import DECK
from bot.game.chart import UPCARDS, Chart
from bot.game.round import Phase, Round
from bot.game.shoe import shuffled_shoe
from bot.model.coaching.advice import insurance_gain, question_for
from bot.model.coaching.grades import grade_round, questions_to_grade
from bot.model.coaching.spots import advice_check

_answer, _study = cache(worker.answer), cache(worker.study)


def values_of(question):
    """Suits make no difference, and without them most questions come again."""
    rules, hand, upcard, seen, hands = question
    return _answer(type(question)(rules, _plain(hand), *_plain([upcard]), _plain(seen), hands))


def _plain(cards):
    return tuple(sorted(DECK[value_of_card(card) - 1] for card in cards))


def edge_of(rules):
    return sum(_study((rules, upcard))[0] for upcard in UPCARDS)


def check_under(rules):
    return advice_check(rules, Chart([_study((rules, upcard))[1] for upcard in UPCARDS]))


def grade(game, player=1):
    seat, rules = game.seat_of(player), game.rules
    answers = {question: values_of(question) for question in questions_to_grade(game, seat)}
    _, column = _study((rules, value_of_card(game.dealer[0])))
    return grade_round(game, seat, edge_of(rules), column, answers)


def best_play(game):
    values = values_of(question_for(game, game.decision(Action.STAND)))
    return max(values, key=values.get)


def always_stand(game):
    return Action.STAND


def play(rules, strategy, rng, bet=100, seats=1, **options):
    shoe = shuffled_shoe(rng.randbytes(32), [], rules.decks)
    game = Round.deal(rules, dict.fromkeys(range(1, seats + 1), bet), shoe, **options)
    for seat in game.to_act if game.phase is Phase.INSURANCE else ():
        game.insure(seat.player, insurance_gain(game, seat) > 0, shoe)
    while not game.over:
        game.play(strategy(game), shoe)
    return game
