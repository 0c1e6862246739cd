"""Half as much again as the bot can serve, offered whether or not it keeps up."""

import asyncio
import itertools
import random
import time
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from bot.storage.sqlite import files
from bot.storage.sqlite.backend import SqliteBackend
from tests.bench.load import BOT, megabytes, running, sit_down
from tests.bench.report import report
from tests.kills import stored_progress
from tests.loopback.seat import Seat, answered, buttons, progress
from tests.loopback.server import DEADLINE, Exchange

SECONDS, EXCESS = 15, 1.5
_NEWCOMERS, _HINTS = 0.1, 0.05  # shares of the mix; the rest are moves and Play again
_WORKERS, _MEASURING_SECONDS, _RECOVERY_SECONDS = 50, 5, 30


class Command(NamedTuple):
    kind: str
    seat: Seat
    screen: tuple | None
    exchange: Exchange

    @property
    def turned_away(self):
        return self.exchange.failed or "busy" in "".join(self.exchange.private)

    @property
    def accepted(self):
        # A private answer to a move is a refusal of some kind.
        return not self.turned_away and not (self.kind == "move" and self.exchange.private)

    def served(self, within=DEADLINE):
        shown = self.exchange.shown_seconds
        return self.accepted and shown is not None and shown <= within


class Mix:
    def __init__(self):
        self.rng, self.newcomers = random.Random(1), itertools.count(100_000)

    async def send(self, seat):
        roll, table = self.rng.random(), seat.table
        if roll < _NEWCOMERS or not (label := seat.next_button(self.rng)):
            seat = Seat(seat.discord, number := next(self.newcomers), number)
            return Command("bet", seat, None, await seat.send_slash("blackjack", bet="10"))
        if roll > 1 - _HINTS and "Hint" in buttons(table):
            return Command("hint", seat, None, await seat.send_click("Hint", table))
        return Command("move", seat, progress(table), await seat.send_click(label, table))


async def _capacity(mix, seats):
    sent, end = [], time.perf_counter() + _MEASURING_SECONDS

    async def work(own):
        for seat in itertools.cycle(own):
            if time.perf_counter() > end:
                return
            sent.append(command := await mix.send(seat))
            with suppress(TimeoutError):
                await answered(command.exchange, DEADLINE)

    await asyncio.gather(*(work(seats[n::_WORKERS]) for n in range(_WORKERS)))
    return sum(command.served() for command in sent) / _MEASURING_SECONDS


async def _offer(mix, seats, rate):
    sent, begin = [], time.perf_counter()
    while (elapsed := time.perf_counter() - begin) < SECONDS:
        while len(sent) < elapsed * rate:
            sent.append(await mix.send(seats[len(sent) % len(seats)]))
        await asyncio.sleep(0.01)
    return sent


async def _seconds_until_normal(discord):
    """Until five new players in a row are dealt to promptly, as they are shed before moves."""
    begin, probes = time.perf_counter(), []
    while time.perf_counter() - begin < _RECOVERY_SECONDS:
        seat = Seat(discord, number := 50_000 + len(probes), number)
        probes.append(Command("bet", seat, None, await seat.send_slash("blackjack", bet="10")))
        await asyncio.sleep(0.25)
        if len(probes) >= 5 and all(probe.served(0.25) for probe in probes[-5:]):
            return probes[-5].exchange.sent_at - begin
    return _RECOVERY_SECONDS


def _took_effect(path, sent):
    with files.connect(path, "ro") as db:
        sql = "SELECT user_id FROM ledger JOIN accounts a ON a.id = account WHERE kind = 'bet'"
        staked = {user for (user,) in db.execute(sql)}
    count = sum(c.kind == "bet" and c.turned_away and c.seat.user in staked for c in sent)
    tries = defaultdict(list)
    for command in sent:
        if command.kind == "move":
            tries[command.seat.channel, command.screen].append(command)
    stored = stored_progress(SqliteBackend(path), {channel for channel, _ in tries})
    # A table that got past a screen on which no click was accepted was moved by one that failed.
    return count + sum(
        stored.get(channel, screen) > screen and not any(c.accepted for c in commands)
        for (channel, screen), commands in tries.items()
    )


async def overload():
    async def watch_memory():
        while True:
            sizes.append(megabytes(bot))
            await asyncio.sleep(0.2)

    async with running(BOT) as bot:
        mix, seats, sizes = Mix(), await sit_down(bot, 1_000), []
        await _capacity(mix, seats)  # starts the coach, which would count against the capacity
        capacity = await _capacity(mix, seats)
        await asyncio.sleep(1)
        watching = asyncio.create_task(watch_memory())
        sent = await _offer(mix, seats, EXCESS * capacity)
        recovery = await _seconds_until_normal(bot.discord)
        await asyncio.sleep(DEADLINE)
        watching.cancel()
        effects = _took_effect(bot.path, sent)
        served, lost = sum(c.served() for c in sent), sum(c.turned_away for c in sent)
        report("Capacity", capacity, unit="/s", detail=f"then offered {len(sent) / SECONDS:.0f}/s")
        share = 100 * served / SECONDS / capacity
        report("Share of capacity served in time, overloaded", share, 50, " %", at_least=True)
        detail = f"{effects:,} of {lost:,}; {sum(c.exchange.failed for c in sent):,} failed"
        share = 100 * effects / max(lost, 1)
        report("Failed or refused, yet took effect", share, 0.5, " %", detail)
        report("Peak memory, overloaded", max(sizes), 200, " MB")
        report("Back to normal after", recovery, 5, " s")
