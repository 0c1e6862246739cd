"""Kills the real bot under load, again and again: `python -m tests.kills [KILLS] [SEED]`."""

import asyncio
import random
import sys
import tempfile
from contextlib import suppress

from bot.game.round import Phase
from bot.storage.choice import choose_backend
from bot.storage.tables.table_store import TableStore
from tests.database import connect
from tests.loopback import duellists
from tests.loopback.process import BotProcess, until
from tests.loopback.seat import Seat, answered, progress
from tests.loopback.server import serve_discord
from tests.postgres import fresh_database

TABLES, PLAYERS = 40, 20  # so that every player is at two tables
SOLO_EVERY = 3  # every third channel has a solo table in place of the shared one
DUEL_STAKES = {100: 0, 101: 0, 102: 10, 103: 10}  # by channel


def stored_progress(backend, channels):
    def of(table):
        game = table.deal.round
        step = {Phase.INSURANCE: -1, Phase.PLAY: len(game.moves), Phase.OVER: float("inf")}
        return table.deal.number, step[game.phase]

    with connect(backend) as db:
        store = TableStore(db)
        places = [place for place in store.places() if place.channel_id in channels]
        return {place.channel_id: of(store.get(place)) for place in places}


async def survive_kills(folder, kills, seed, database_url=""):
    """Returns how many clicks were answered."""
    rng, shown, stepped_back, clicks = random.Random(seed), {}, [], 0
    duels_shown = {}

    def note(message):
        channel = int(message["channel_id"])
        in_a_duel = channel in DUEL_STAKES
        read, seen = (duellists.duel_progress, duels_shown) if in_a_duel else (progress, shown)
        if message["components"] and (now := read(message)):
            if now < seen.get(channel, now):
                stepped_back.append((channel, seen[channel], now))
            seen[channel] = now

    async def duel(pair):
        with suppress(ConnectionError, KeyError):
            for seat in pair * (not pair[0].table):  # opens the accounts, to be dated back
                await seat.slash("daily")
            while True:
                await duellists.take_a_step(pair, DUEL_STAKES[pair[0].channel], rng)
                await asyncio.sleep(rng.uniform(0, 0.05))

    async def play(seat):
        nonlocal clicks
        with suppress(ConnectionError, KeyError):  # the gateway has just lost the bot
            while True:
                if label := seat.next_button(rng):
                    screen = seat.table
                    sent = [
                        await seat.send_click(label, screen) for _ in range(rng.choice((1, 1, 2)))
                    ]
                else:
                    solo = seat.channel % SOLO_EVERY == 0
                    sent = [await seat.send_slash("blackjack", bet="10", solo=solo)]
                await answered(sent[0])
                clicks += 1
                await asyncio.sleep(rng.uniform(0, 0.1))

    async with serve_discord() as discord:
        discord.on_show = note
        seats = [Seat(discord, 10 + n, user=1 + n % PLAYERS) for n in range(TABLES)]
        pairs = [duellists.duellists(discord, n, n, n + 100) for n in DUEL_STAKES]
        bot = BotProcess(discord, folder, "tests.loopback.brisk_bot:main", database_url)
        backend = choose_backend(bot.path, database_url)
        try:
            for kill in range(1, kills + 1):
                where = f"seed {seed}, kill {kill}"
                await bot.start()
                before = clicks
                players = [asyncio.create_task(play(seat)) for seat in seats]
                players += [asyncio.create_task(duel(pair)) for pair in pairs]
                await until(lambda before=before: clicks > before and duels_shown)
                await asyncio.sleep(rng.uniform(0, 1))
                await bot.kill()
                for player in players:
                    player.cancel()
                await asyncio.wait(players)
                assert backend.audit().problems == [], where
                stored = stored_progress(backend, shown)
                assert all(stored[channel] >= shown[channel] for channel in shown), where
                stored = duellists.stored_duel_progress(backend)
                assert all(stored[channel] >= at for channel, at in duels_shown.items()), where
                assert not stepped_back, (where, stepped_back)
                assert "ERROR" not in bot.log, (where, bot.log)
                duellists.allow_stakes(backend)

            await bot.start()
            stored = stored_progress(backend, [seat.channel for seat in seats])
            for seat in seats:  # an unshown result is shown at the latest when someone clicks
                if seat.table and progress(seat.table) < stored[seat.channel]:
                    await seat.click(seat.next_button(rng))
            stored = stored_progress(backend, stored)
            await until(lambda: all(shown.get(c) == stored[c] for c in stored))
        finally:
            await bot.kill()
    return clicks


def main(kills=200, seed=None):
    seed = random.randrange(10**6) if seed is None else seed
    with tempfile.TemporaryDirectory() as folder, fresh_database() as url:
        clicks = asyncio.run(survive_kills(folder, kills, seed, url))
    print("PostgreSQL:" if url else "SQLite:", end=" ")
    print(f"{kills} kills, {clicks:,} clicks, seed {seed}: no chip and no shown move was lost.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
