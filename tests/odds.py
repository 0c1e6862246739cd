"""Plays the real game by the coach's chart: `python -m tests.odds [ROUNDS] [SEED]`."""

import math
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from bot.coach.edge import house_edge, strategy_chart
from bot.game import PRESETS, Rules
from bot.game.round import Phase, Round
from bot.game.shoe import shuffled_shoe

BET = 10  # so that no payout is rounded
CHART_LOSS = 0.0005  # the most that playing by totals may lose against best play
RULE_SETS = {
    "classic": PRESETS["classic"],
    "vegas": PRESETS["vegas"],
    "3 decks, hits soft 17, 6:5, no double after split": Rules(
        decks=3, dealer_hits_soft_17=True, blackjack_pays="6:5", double_after_split=False
    ),
}


class Played(NamedTuple):
    rounds: int
    net: int
    squares: int

    @property
    def edge(self):
        return -self.net / self.rounds / BET

    @property
    def error(self):
        """The standard error of the edge."""
        return math.sqrt((self.squares / self.rounds / BET**2 - self.edge**2) / self.rounds)


def play_by_the_chart(rules, chart, rounds, seed):
    net = squares = 0
    for number in range(rounds):
        shoe = shuffled_shoe(seed.to_bytes(16) + number.to_bytes(16), [], rules.decks)
        game = Round.deal(rules, {0: BET}, shoe)
        if game.phase is Phase.INSURANCE:
            game.insure(0, False, shoe)
        while not game.over:
            seat, hand = game.turn
            game.play(chart.choose(hand.cards, game.dealer[0], rules, len(seat.hands)), shoe)
        won = game.seats[0].net
        net, squares = net + won, squares + won**2
    return Played(rounds, net, squares)


def main(rounds=2_000_000, seed=1):
    cores, agree = os.cpu_count(), True
    with ProcessPoolExecutor() as pool:
        for name, rules in RULE_SETS.items():
            play = partial(play_by_the_chart, rules, strategy_chart(rules), rounds // cores)
            parts = pool.map(play, range(seed * cores, (seed + 1) * cores))
            played, edge = Played(*map(sum, zip(*parts, strict=True))), house_edge(rules)
            fits = -3 * played.error <= played.edge - edge <= 3 * played.error + CHART_LOSS
            agree &= fits
            print(
                f"{name}: computed {edge:.4%}, played {played.edge:.3%} ± {played.error:.3%} "
                f"over {played.rounds:,} rounds: {'agrees' if fits else 'DISAGREES'}",
                flush=True,
            )
    sys.exit(not agree)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
