"""The casino that the release of format 2 left behind, and what must become of it.

`storage/format_2.sql` is its database, and `format_2.json` has its ids and the buttons that were
posted. The cards are really shuffled, and the results below are those that the release itself gave.
Everyone began with 1,000 chips, and each tournament is of one hand, for a buy-in of 100.

- ann has 5 against a jack, for a bet of 100. bo has bought a role for 300, and cy is forgotten.
- s1 to s3 have entered a tournament that has not started.
- q1 to q7 have played their qualifier, and q8 is in the middle of the hand.
- f1 to f3 are in a final, where f1 has stood and f2 is to move.
- An import that adds 7 chips has done five of its twelve rows.
- In a second server, a grant of 55 to everyone has reached ann and not bo.
- In a third, a new season has reset ann and not bo.
"""

import asyncio
import json
import re
import time
from pathlib import Path

from bot.storage.sqlite import files
from tests.loopback import payloads
from tests.loopback.process import until
from tests.loopback.seat import Seat, buttons, text

STORED = Path(__file__).with_name("storage")
THEN = json.loads((STORED / "format_2.json").read_text(encoding="utf-8"))
IMPORTED = range(310000000000004567, 310000000000004567 + 12)
ENTRANTS = {
    "sign_up": ["s1", "s2", "s3"],
    "qualifier": [f"q{number}" for number in range(1, 9)],
    "final": ["f1", "f2", "f3"],
}


def write_format_2(path):
    path.parent.mkdir(exist_ok=True)
    with files.connect(path, "rwc") as db:
        db.executescript((STORED / "format_2.sql").read_text(encoding="utf-8"))


def posted(name):
    stored = THEN["messages"][name]
    return payloads.message(stored["id"], stored["channel_id"]) | stored


async def is_sound(bot):
    code, output = await bot.command("check")
    assert code == 0 and "is sound" in output, output


class OldCasino:
    """Discord as it was, a minute after the database was written."""

    def __init__(self, bot):
        self.bot, self.discord = bot, bot.discord
        bot.target = "bot.cli:main"  # with the real shuffle
        self.discord.skew = THEN["written_at"] + 60 - time.time()
        self.discord.gateway.servers = list(THEN["servers"].values())
        for message in map(posted, THEN["messages"]):
            self.discord.channels[int(message["channel_id"])][int(message["id"])] = message

    def seat(self, who, at="hand"):
        """By the message of that name, or in the server of that name."""
        user = THEN["users"].get(who, who)
        if at in THEN["channels"]:
            return Seat(self.discord, THEN["channels"][at], user, THEN["servers"][at])
        return Seat(self.discord, int(posted(at)["channel_id"]), user, THEN["servers"]["main"])

    async def press(self, who, label, on):
        return await self.seat(who, on).click(label, posted(on))

    async def chips(self, people, at="hand"):
        return [(await self.seat(who, at).balance())[0] for who in people]

    async def comes_to(self, chips, people, at="hand"):
        """Waits for work that goes on by itself. The limit only ends a test that would hang."""
        for _ in range(300):
            if (found := await self.chips(people, at)) == chips:
                break
            await asyncio.sleep(0.1)
        assert found == chips

    def showing(self, words, at):
        messages = self.discord.channels[self.seat("admin", at).channel].values()
        return next((text(m) for m in messages if m["embeds"] and words in text(m)), None)

    async def shows(self, words, at):
        return await until(lambda: self.showing(words, at), 60)

    async def play_the_final(self, people, at):
        """With the buttons of today. Nobody knows these cards, so the podium says who has won."""
        wanted = ("I'm here", "Min", "No insurance", "No thanks", "Stand")
        async with asyncio.timeout(120):
            while not (podium := self.showing("🥇", at)):
                for seat in (self.seat(who, at) for who in people):
                    if label := next((w for w in wanted if w in buttons(seat.table)), None):
                        await seat.click(label)
                await asyncio.sleep(0.2)
        prizes = sorted(map(int, re.findall(r"wins (\d+) chips", podium)), reverse=True)
        gains = sorted((chips - 900 for chips in await self.chips(people)), reverse=True)
        assert gains[: len(prizes)] == prizes, podium
        assert min(gains) >= 0
        return sum(gains)


async def finishes_its_long_work(old):
    await old.comes_to([1_007] * 12, IMPORTED)
    await old.comes_to([955, 1_055], ["ann", "bo"], "grant")
    await old.comes_to([1_000, 1_000], ["ann", "bo"], "season")
    assert "1,150" in await old.shows("🥇", "season")
    again = await old.press("admin", "Import", "import")
    await until(lambda: "12 people" in str(again.private))
    assert await old.chips(IMPORTED) == [1_007] * 12


async def goes_on(bot):
    old = OldCasino(bot)
    await is_sound(bot)
    await bot.start()
    assert await old.seat("ann").balance() == (900, 100)
    await old.press("ann", "Stand", "hand")
    await old.shows("Dealer busts with 22", "hand")
    assert await old.seat("ann").balance() == (1_100, 0)
    assert await old.chips(["bo", "cy"]) == [700, 0]  # a stranger would have 1,000
    await finishes_its_long_work(old)
    await is_sound(bot)


async def plays_its_tournaments_out(bot):
    old = OldCasino(bot)
    await bot.start()

    async def final():
        await old.press("f2", "Stand", "final")
        await old.shows("13 👈", "final")
        await old.seat("f3", "final").click("Stand")
        assert "ended with 1,500 · wins 300 chips" in await old.shows("🥇", "final")
        assert await old.chips(ENTRANTS["final"]) == [1_200, 900, 900]

    async def qualifier():
        await old.press("q8", "Stand", "qualifier_hand")
        await old.shows("Your score is 500.", "qualifier")
        assert await old.play_the_final(ENTRANTS["qualifier"][:7], "qualifier") == 800
        assert await old.chips(["q8"]) == [900]

    async def sign_up():
        await old.press("s3", "Withdraw", "sign_up")
        await old.comes_to([900, 900, 1_000], ENTRANTS["sign_up"])
        await old.press("admin", "Start", "sign_up")
        assert await old.play_the_final(["s1", "s2"], "sign_up") == 200

    async with asyncio.TaskGroup() as together:
        for tournament in (final, qualifier, sign_up):
            together.create_task(tournament())
    await is_sound(bot)


async def is_restored(bot):
    """The hand stands, and every buy-in goes back."""
    old = OldCasino(bot)
    write_format_2(backup := bot.folder / "old.db")
    before = backup.read_bytes()
    code, output = await bot.command("restore", "old.db")
    assert code == 0, output
    assert backup.read_bytes() == before
    await bot.start()
    assert await old.seat("ann").balance() == (1_100, 0)
    for people in ENTRANTS.values():
        assert await old.chips(people) == [1_000] * len(people)
    await finishes_its_long_work(old)
    await is_sound(bot)
