import os
import random

import pytest

from bot.casino import table_transaction
from bot.model.calendar import DAY
from tests.simulation import Simulation

FIRST, _, LAST = os.environ.get("SEEDS", "1-4").partition("-")
STEPS, MOST_STEPS = 400, 2_000
KINDS = {"in turn", "all at once", "solo", "tournament over", "free duel over", "staked duel over"}
KINDS |= {"recap", "automatic season", "bet within a limit"}


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
async def test_the_books_balance_whatever_happens(room, errors, monkeypatch, seed):
    secrets = random.Random(seed)
    monkeypatch.setattr(table_transaction, "new_secret", lambda: secrets.randbytes(32).hex())
    monkeypatch.setattr("bot.tasks._LONGEST_SLEEP", DAY)  # or weeks would pass an hour at a time
    simulation = Simulation(room, seed)
    await simulation.begin()
    for step in range(1, MOST_STEPS + 1):
        try:
            await simulation.step()
            assert [line for line in errors.take() if "The database failed" not in line] == []
        except Exception as error:
            error.add_note(f"Failed at step {step}. To run it again, set SEEDS={seed}.")
            raise
        # A run goes on until it has met every kind.
        if step >= STEPS and step % 100 == 0 and set(await simulation.finish()) >= KINDS:
            return
    pytest.fail(f"{MOST_STEPS} steps did not play every kind of round.")
