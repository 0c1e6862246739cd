"""Kills the real bot under load, again and again: `python -m tests.kills [KILLS] [SEED]`."""

import asyncio
import random
import sys
import tempfile
from contextlib import suppress

from bot.game.round import Phase
from bot.storage.audit import audit
from bot.storage.sqlite import files
from bot.storage.tables import TableStore
from tests.loopback.process import BotProcess, until
from tests.loopback.seat import Seat, answered, progress
from tests.loopback.server import serve_discord

TABLES, PLAYERS = 40, 20  # so that every player is at two tables
SOLO_EVERY = 3  # every third channel has a solo table in place of the shared one


def stored_progress(path, channels):
    def of(table):
        game = table.deal.round
        step = {Phase.INSURANCE: -1, Phase.PLAY: len(game.moves), Phase.OVER: float("inf")}
        return table.deal.number, step[game.phase]

    with files.connect(path, "ro") as db:
        store = TableStore(db)
        places = [place for place in store.places() if place.channel_id in channels]
        return {place.channel_id: of(store.get(place)) for place in places}


async def survive_kills(folder, kills, seed):
    """Returns how many clicks were answered."""
    rng, shown, stepped_back, clicks = random.Random(seed), {}, [], 0

    def note(message):
        if message["components"] and (now := progress(message)):
            channel = int(message["channel_id"])
            if now < shown.get(channel, now):
                stepped_back.append((channel, shown[channel], now))
            shown[channel] = now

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
        bot = BotProcess(discord, folder)
        try:
            for kill in range(1, kills + 1):
                where = f"seed {seed}, kill {kill}"
                await bot.start()
                before = clicks
                players = [asyncio.create_task(play(seat)) for seat in seats]
                await until(lambda before=before: clicks > before)
                await asyncio.sleep(rng.uniform(0, 1))
                await bot.kill()
                for player in players:
                    player.cancel()
                await asyncio.wait(players)
                assert audit(bot.path).problems == [], where
                stored = stored_progress(bot.path, shown)
                assert all(stored[channel] >= shown[channel] for channel in shown), where
                assert not stepped_back, (where, stepped_back)
                assert "ERROR" not in bot.log, (where, bot.log)

            await bot.start()
            stored = stored_progress(bot.path, [seat.channel for seat in seats])
            for seat in seats:  # an unshown result is shown at the latest when someone clicks
                if seat.table and progress(seat.table) < stored[seat.channel]:
                    await seat.click(seat.next_button(rng))
            stored = stored_progress(bot.path, stored)
            await until(lambda: all(shown.get(c) == stored[c] for c in stored))
        finally:
            await bot.kill()
    return clicks


def main(kills=200, seed=None):
    seed = random.randrange(10**6) if seed is None else seed
    with tempfile.TemporaryDirectory() as folder:
        clicks = asyncio.run(survive_kills(folder, kills, seed))
    print(f"{kills} kills, {clicks:,} clicks, seed {seed}: no chip and no shown move was lost.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
