"""A thumb bounces, and its second tap lands on the screen that the first one brought."""

import time

import pytest

from bot.storage.audit import audit
from tests.loopback.process import until
from tests.loopback.seat import Seat, answered, buttons, progress, text

DEFERRED_UPDATE = 6
BOUNCES = (80, 250, 400, 499)  # in milliseconds
PAUSE = 500


@pytest.fixture
async def start(unstarted, discord):
    async def start(hand, then="", **environment):
        del unstarted.environment["DOUBLE_TAP_MS"]
        unstarted.environment |= {"STACKED_HAND": hand, "STACKED_NEXT": then, **environment}
        await unstarted.start()
        discord.clock_ms = int(time.time() * 1000)
        return Seat(discord, channel=10, user=1)

    yield start
    assert audit(unstarted.path).problems == []


async def allow(admin, rule):
    rules = {"name": "rules", "type": 1, "options": [{"name": rule, "type": 5, "value": True}]}
    await answered(await admin.send_command("casino", [rules]))


async def tap(seat, label, after=PAUSE):
    """A press that counts."""
    seat.discord.clock_ms += after
    before = progress(seat.table)
    await seat.click(label)
    await until(lambda: progress(seat.table) > before)


async def bounce(seat, label):
    """Presses just after the last one, each of which must be acknowledged and do nothing."""
    discord, screen, chips = seat.discord, seat.table, await seat.balance()
    first = discord.clock_ms
    for gap in BOUNCES:
        discord.clock_ms = first + gap
        click = await seat.click(label)
        assert (click.kind, click.private) == (DEFERRED_UPDATE, []), gap
    assert (await seat.balance(), seat.table) == (chips, screen)


@pytest.mark.parametrize("solo", [False, True])
async def test_a_double_tap_does_not_bust_a_twenty_but_two_taps_do(start, solo):
    ann = await start("K 2", then="8 K")
    await ann.slash("blackjack", bet="100", solo=solo)
    await tap(ann, "Hit")
    await bounce(ann, "Hit")
    assert "has 20" in text(ann.table)
    await tap(ann, "Hit", after=PAUSE - BOUNCES[-1])  # an ignored tap starts no new wait
    assert "busts with 30" in text(ann.table)


async def test_it_does_not_split_double_or_stand_a_second_time(start):
    ann = await start("5 5", then="5 5 5 5")
    await allow(ann, "double_after_split")
    await ann.slash("blackjack", bet="100")
    for label, staked in (("Split", 200), ("Double", 300)):
        await tap(ann, label)
        await bounce(ann, label)
        assert await ann.balance() == (1000 - staked, staked)
    for label in ("Stand", "Play again", "Split", "Stand"):
        await tap(ann, label)
    await bounce(ann, "Stand")
    assert "Hit" in buttons(ann.table)


async def test_it_does_not_reach_from_one_round_into_the_next(start):
    ann = await start("K 6")
    await allow(ann, "surrender")
    await ann.slash("blackjack", bet="100")
    await tap(ann, "Surrender")
    await bounce(ann, "Play again")
    assert await ann.balance() == (950, 0)
    await tap(ann, "Play again")
    await bounce(ann, "Surrender")
    assert await ann.balance() == (850, 100)


async def test_another_players_press_never_counts(start, discord):
    ann, bo = await start("K 6", then="K 6"), Seat(discord, channel=10, user=2)
    await ann.slash("blackjack")
    for seat in (ann, bo):
        await seat.slash("blackjack", bet="100")
    await until(lambda: len(ann.tables) == 1 and "2 of 7" in text(ann.table))
    await ann.click("Deal")
    await until(lambda: "Stand" in buttons(ann.table))
    await tap(ann, "Stand")
    await tap(bo, "Stand", after=1)
    assert "Play again" in buttons(ann.table)


async def test_zero_turns_the_guard_off(start):
    ann = await start("K 2", then="8 K", DOUBLE_TAP_MS="0")
    await ann.slash("blackjack", bet="100")
    await tap(ann, "Hit")
    await tap(ann, "Hit", after=0)
    assert "busts with 30" in text(ann.table)
