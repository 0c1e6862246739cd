"""The `/casino` commands that change a server's settings."""

from collections.abc import Callable
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.casino import management, time_zones
from bot.casino.bank import Bank
from bot.game import PRESETS
from bot.game.rules import Aces, DealerShows
from bot.model.amounts import read_fixed_amount
from bot.model.settings import Settings
from bot.ui.admin import settings_screen
from bot.ui.coaching import odds_line
from bot.ui.permissions import require_admin
from bot.ui.reply import Reply
from cogs.base import CasinoCog

_MOST_CHOICES = 25
_NEXT_ROUND = "Saved. A round in play keeps the rules it was dealt under."
_PRESETS = [
    Choice(name="classic: one deck, double on 9 to 11", value="classic"),
    Choice(name="vegas: six decks, double on any two cards", value="vegas"),
    Choice(name="explorer: aces are 11, the dealer shows no card", value="explorer"),
    Choice(name="aces-low: aces are 1, hit or stand only", value="aces-low"),
]


class AdminSettings(CasinoCog):
    """A part of the Admin cog, since one command's subcommands must share a cog."""

    @app_commands.command(description="Show all of this server's settings")
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            await self._change(reply, None, lambda bank: bank.settings)

    @app_commands.command(description="Choose a ready set of rules")
    @app_commands.describe(name="The set of rules")
    @app_commands.choices(name=_PRESETS)
    async def preset(self, interaction: discord.Interaction, name: str) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            await self._change(
                reply,
                _NEXT_ROUND,
                lambda bank: management.change_settings(bank, rules=PRESETS[name]),
            )

    @app_commands.command(description="Change single rules")
    @app_commands.describe(
        decks="Decks in the shoe",
        aces="What an ace counts",
        dealer_shows="How many of the dealer's cards are face up",
        dealer_hits_soft_17="Whether the dealer hits a 17 that counts an ace as 11",
        blackjack_pays="The bonus for a blackjack",
        double="Which two cards may be doubled",
        split="Whether pairs may be split",
        double_after_split="Whether a split hand may be doubled",
        surrender="Whether a hand may be given up for half the bet",
        insurance="Whether insurance is offered against an ace",
        hints="Whether the table has a Hint button",
    )
    async def rules(
        self,
        interaction: discord.Interaction,
        decks: Range[int, 1, 8] | None = None,
        aces: Aces | None = None,
        dealer_shows: DealerShows | None = None,
        dealer_hits_soft_17: bool | None = None,
        blackjack_pays: Literal["3:2", "6:5", "none"] | None = None,
        double: Literal["9-11", "any", "off"] | None = None,
        split: bool | None = None,
        double_after_split: bool | None = None,
        surrender: bool | None = None,
        insurance: bool | None = None,
        hints: bool | None = None,
    ) -> None:
        given = _given(
            decks=decks,
            aces=aces,
            dealer_shows=dealer_shows,
            dealer_hits_soft_17=dealer_hits_soft_17,
            blackjack_pays=blackjack_pays,
            double=double,
            split=split,
            double_after_split=double_after_split,
            surrender=surrender,
            insurance=insurance,
        )
        changes = {
            rule: None if value in ("none", "off") else value for rule, value in given.items()
        }
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            notice = _NEXT_ROUND if changes or hints is not None else None
            await self._change(
                reply, notice, lambda bank: management.set_rules(bank, changes, hints)
            )

    @app_commands.command(description="Change the bets, seats and turn time")
    @app_commands.describe(
        min_bet="The smallest bet, at least 2",
        max_bet="The largest bet, up to 1,000,000,000",
        seats="Seats at a table",
        turn_seconds="Seconds for a move at a shared table",
    )
    async def limits(
        self,
        interaction: discord.Interaction,
        min_bet: str | None = None,
        max_bet: str | None = None,
        seats: Range[int, 1, 7] | None = None,
        turn_seconds: Range[int, 10, 300] | None = None,
    ) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            amounts = _amounts(min_bet=min_bet, max_bet=max_bet)
            await self._save(reply, amounts | _given(seats=seats, turn_seconds=turn_seconds))

    @app_commands.command(description="Change the starting chips, daily chips, time zone and gifts")
    @app_commands.describe(
        starting_chips="What a new player gets, and everyone in a new season",
        daily="What /daily gives before any streak bonus; 0 turns it off",
        time_zone="Where days and weeks are counted, such as Europe/Berlin",
        gift_limit="What one player may give in a day; 0 turns gifts off",
    )
    async def economy(
        self,
        interaction: discord.Interaction,
        starting_chips: str | None = None,
        daily: str | None = None,
        time_zone: str | None = None,
        gift_limit: str | None = None,
    ) -> None:
        async with self.serving(interaction) as reply:
            require_admin(interaction)
            changes = _amounts(
                starting_chips=starting_chips, daily_chips=daily, gift_limit=gift_limit
            )
            if time_zone is not None:
                changes["time_zone"] = time_zones.find_zone(time_zone)
            await self._save(reply, changes)

    @economy.autocomplete("time_zone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=z, value=z) for z in time_zones.matching_zones(typed)[:_MOST_CHOICES]]

    async def _save(self, reply: Reply, changes: dict[str, Any]) -> None:
        notice = "Saved." if changes else None
        await self._change(reply, notice, lambda bank: management.change_settings(bank, **changes))

    async def _change(
        self, reply: Reply, notice: str | None, job: Callable[[Bank], Settings]
    ) -> None:
        settings = await self.casino.write(reply.server_id, job)
        odds = odds_line(settings.rules, await self.casino.coach.edge(settings.rules))
        await reply.private(settings_screen(settings, odds, notice))


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _amounts(**options: str | None) -> dict[str, Any]:
    return {name: read_fixed_amount(typed) for name, typed in _given(**options).items()}
