"""A tournament in a simulated room."""

import re

from tests.room import buttons_of, text_of


class Event:
    def __init__(self, room):
        self.room = room

    @classmethod
    async def create(cls, room, *entrants, **options):
        self = cls(room)
        await room.admin.slash("tournament create", **options)
        for entrant in entrants:
            await self.press(entrant, "Enter")
        return self

    @property
    def messages(self):
        history = self.room.channel.history()
        return [
            m
            for m in history
            if m.embeds and re.search("ournament|in the final|first place", text_of(m))
        ]

    @property
    def message(self):
        return self.messages[-1]

    @property
    def screen(self):
        return text_of(self.message)

    @property
    def buttons(self):
        return buttons_of(self.message)

    @property
    def pings(self):
        return [m.content for m in self.room.channel.history() if m.content.startswith("<@")]

    @property
    def calls(self):
        """The pings that link to the game, including those that a restart left only a link of."""
        return [m.content for m in self.room.channel.history() if "](" in m.content]

    @property
    def notified(self):
        """The user ids that each ping was allowed to notify, according to its payload."""
        sent = [r.json for r in self.room.env.http_requests if r.method == "POST" and r.json]
        pings = [each for each in sent if (each.get("content") or "").startswith("<@")]
        return [set(map(int, ping["allowed_mentions"].get("users", ()))) for ping in pings]

    async def press(self, player, label):
        return await player.press_old(self.buttons[label], self.message)

    async def start(self, *present):
        await self.press(self.room.admin, "Start")
        for player in present:
            await self.press(player, "I'm here")

    async def hand(self, *bets):
        """Each (player, bet) in turn; then they all stand, and the result has its time."""
        for player, bet in bets:
            await player.submit(await self.press(player, "Other bet"), bet)
        for player, _ in bets:
            await self.press(player, "Stand")
        await self.room.wait(7)

    async def qualify(self, player, *bets, win=True):
        private = await self.press(player, "Play")
        for bet in bets:
            self.room.stack("K Q" if win else "K 7", dealer="9 9")
            await player.submit(await player.press("Other bet", private), bet)
            await player.press("Stand", private)
        return private
