"""A duel in a simulated room."""

import re
from contextlib import contextmanager

from bot.model.calendar import DAY
from tests.room import buttons_of, text_of
from tests.tournaments import Event

WIN, LOSE = "K Q", "K 7"  # against the dealer's 9 9


async def make_regulars(room, *players):
    """Let the players give, and so stake. Their first round is a tie, which moves no chips."""
    for player in players:
        room.stack("9 9", dealer="9 9")
        await player.bet(100, solo=True)
        await player.press("Stand")
    await room.wait(DAY + 1)


@contextmanager
def resolving(room, change):
    """Change what Discord says about the people who are named in a command."""

    def subscriber(event, payload):
        if event == "INTERACTION_CREATE":
            change(payload["data"]["resolved"])

    room.env.backend.subscribers.insert(0, subscriber)
    yield
    room.env.backend.subscribers.remove(subscriber)


class Duel(Event):
    """The newest duel between two players."""

    def __init__(self, challenger, opponent):
        super().__init__(challenger.room)
        self.players = challenger, opponent

    @classmethod
    async def offer(cls, challenger, opponent, stake=None):
        options = {"stake": str(stake)} if stake else {}
        assert "challenges" in (await challenger.slash("duel", opponent=opponent, **options)).public
        return cls(challenger, opponent)

    @classmethod
    async def begin(cls, challenger, opponent, stake=None):
        self = await cls.offer(challenger, opponent, stake)
        await self.press(opponent, "Accept")
        return self

    @property
    def messages(self):
        names = [player.actor.name for player in self.players]
        shown = [m for m in self.room.channel.history() if m.embeds and "duel" in text_of(m)]
        return [m for m in shown if all(re.search(rf"\b{name}\b", text_of(m)) for name in names)]

    async def play_hand(self, winner=None, bet="Min"):
        """Both bet and stand. With no winner, both lose."""
        first = next(p for p in self.players if f"{p.actor.name}, place" in self.screen)
        order = sorted(self.players, key=lambda player: player is not first)
        self.room.stack(*(WIN if each is winner else LOSE for each in order), dealer="9 9")
        for label in (bet, "Stand"):
            for player in order:
                await self.press(player, label)
        await self.room.wait(7)

    async def play_out(self, winner=None):
        while "Rematch" not in buttons_of(self.message):
            await self.play_hand(winner, "Max")
