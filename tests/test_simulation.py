import os
import random

import pytest

from bot.casino import table_transaction
from tests.simulation import Simulation

FIRST, _, LAST = os.environ.get("SEEDS", "1-4").partition("-")
STEPS = 400


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
async def test_the_books_balance_whatever_happens(room, errors, monkeypatch, seed):
    secrets = random.Random(seed)
    monkeypatch.setattr(table_transaction, "new_secret", lambda: secrets.randbytes(32).hex())
    simulation = Simulation(room, seed)
    for step in range(STEPS):
        try:
            await simulation.step()
            assert [line for line in errors.take() if "The database failed" not in line] == []
        except Exception as error:
            error.add_note(f"Failed at step {step}. To run it again, set SEEDS={seed}.")
            raise
    assert set(await simulation.finish()) == {"in turn", "all at once", "solo"}
