"""The floor: a bare discord.py client that syncs one write to disk before each answer."""

import os

import aiosqlite
import discord

CARD = "<:H10:1456074463723388929>"
LABELS = ("Hit", "Stand", "Hint", "How to play", "Double", "Split", "Surrender", "Join")
SUMMARY = "-# Round 1: player's turn with 20. Dealer shows 10."


class Floor(discord.Client):
    async def setup_hook(self):
        self.db = await aiosqlite.connect("floor.db", isolation_level=None)
        await self.db.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
            CREATE TABLE clicks (id INTEGER PRIMARY KEY)"""
        )
        self.embed = discord.Embed(
            description=f"## player bets 10\nDealer shows **10**\n# {CARD} {CARD}\n"
            f"player has **20**\n# {CARD} {CARD}\nBalance: 990 chips · +10 in 3 rounds"
        )
        self.view = discord.ui.View(timeout=None)
        for label in LABELS:
            self.view.add_item(discord.ui.Button(label=label, custom_id=f"1:move:1:0:{label}"))
        self.view.stop()

    async def on_interaction(self, interaction):
        await self.db.execute("INSERT INTO clicks VALUES (?)", (interaction.id,))
        response = interaction.response
        answer = response.edit_message if interaction.message else response.send_message
        await answer(content=SUMMARY, embed=self.embed, view=self.view)


def main():
    Floor(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None)
