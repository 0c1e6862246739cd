"""The floor: a bare discord.py client with no game and no database."""

import os

import discord

CARD = "<:H10:1456074463723388929>"
LABELS = ("Hit", "Stand", "Double", "Split", "Surrender", "Hint", "Join")


class Floor(discord.Client):
    async def setup_hook(self):
        self.embed = discord.Embed(title="Blackjack · round 1", description="Last round: dealer 20")
        self.embed.add_field(name="Dealer", value=f"{CARD} {CARD} shows **10**", inline=False)
        self.embed.add_field(name="player · bet 10", value=f"{CARD} {CARD} **20** 👈", inline=False)
        self.embed.add_field(
            name="player to play", value="990 chips to spend\n10 min", inline=False
        )
        self.embed.set_footer(text="Blackjack pays 3:2 · Dealer stands on 17 · 1 deck")
        self.view = discord.ui.View(timeout=None)
        for label in LABELS:
            self.view.add_item(discord.ui.Button(label=label, custom_id=f"1:move:1:0:{label}"))
        self.view.stop()

    async def on_interaction(self, interaction):
        response = interaction.response
        answer = response.edit_message if interaction.message else response.send_message
        await answer(embed=self.embed, view=self.view)


def main():
    Floor(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None)
