"""Prints each preset's figures, and checks the targets: `python -m tests.economy [SEEDS]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from bot.model.accounts import Kind
from bot.model.calendar import HOUR
from bot.model.settings import ECONOMIES
from tests.economy.habits import HABITS
from tests.economy.month import DAYS, simulate

TARGETS = {
    "at most 8 times growth": ("growth", 8),
    "nobody in the top ten who has not played": ("never_played", 0),
    "nobody kept from playing for more than an hour": ("longest_wait", HOUR),
}


def show(label, values, digits=0):
    middle, low, high = (f"{pick(values):,.{digits}f}" for pick in (median, min, max))
    print(f"  {label:<42}{middle:>9}  ({low} to {high})", flush=True)


def report(months):
    show("Growth in chips, times", [m.growth for m in months], 1)
    show("Chips from /daily", [m.moved[Kind.DAILY] for m in months])
    show("Chips from top-ups", [m.moved[Kind.TOP_UP] for m in months])
    show("Rounds played", [m.rounds for m in months])
    show("Top ten: never played", [m.never_played for m in months])
    for kind in HABITS:
        show(f"Top ten: {kind}", [m.top_ten[kind] for m in months])
    show("Main account's balance", [m.main_balance for m in months])
    show("Passed to it by its alternate accounts", [m.fed_to_main for m in months])
    show("Left in the alternate accounts", [m.left_in_alternates for m in months])
    show("Longest wait to play, minutes", [m.longest_wait / 60 for m in months])


def main(seeds=5):
    results, missed = {}, False
    with ProcessPoolExecutor() as pool:
        for preset in ECONOMIES:
            print(f"{preset}: the median and range of {seeds} seeds, after {DAYS} days")
            results[preset] = list(pool.map(partial(simulate, preset), range(1, seeds + 1)))
            report(results[preset])
    for target, (figure, most) in TARGETS.items():
        met = median(getattr(month, figure) for month in results["balanced"]) <= most
        missed |= not met
        print(f"balanced, {target}: {'met' if met else 'MISSED'}")
    sys.exit(missed)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
