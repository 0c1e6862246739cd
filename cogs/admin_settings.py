"""The `/casino` commands that change a server's settings."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, locale_str

from bot.casino.admin import time_zones
from bot.casino.admin.settings import apply, change_settings, set_rules
from bot.casino.bank import Bank
from bot.game import PRESETS
from bot.i18n.message import Message, Plural, sentences
from bot.model.amounts import read_fixed_amount
from bot.model.settings import Settings
from bot.ui.interactions.failures import quietly
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin import settings_screen
from cogs.base import CasinoCog, served

_MOST_CHOICES = 25
_NEXT_ROUND = Message("Saved. A round in play keeps the terms it was dealt under.")
_PRESETS = [
    Choice(name=locale_str("classic: one deck, double on 9 to 11"), value="classic"),
    Choice(name=locale_str("vegas: six decks, double on any two cards"), value="vegas"),
    Choice(name=locale_str("explorer: aces are 11, the dealer shows no card"), value="explorer"),
    Choice(name=locale_str("aces-low: aces are 1, hit or stand only"), value="aces-low"),
]


def _worded(*names: locale_str) -> list[Choice[str]]:
    """Choices whose values are their names in English."""
    return [Choice(name=name, value=name.message) for name in names]


class AdminSettings(CasinoCog):
    """A part of the Admin cog, since one command's subcommands must share a cog."""

    @app_commands.command(description=locale_str("Show all of this server's settings"))
    @served
    async def settings(self, reply: Reply) -> None:
        await self._change(reply, None, lambda bank: bank.settings)

    @app_commands.command(description=locale_str("Choose a ready set of rules"))
    @app_commands.describe(name=locale_str("The set of rules"))
    @app_commands.choices(name=_PRESETS)
    @served
    async def preset(self, reply: Reply, name: str) -> None:
        await self._change(
            reply,
            _NEXT_ROUND,
            lambda bank: change_settings(bank, rules=PRESETS[name]),
        )

    @app_commands.command(description=locale_str("Change single rules"))
    @app_commands.describe(
        decks=locale_str("Decks in the shoe"),
        aces=locale_str("What an ace counts"),
        dealer_shows=locale_str("How many of the dealer's cards are face up"),
        dealer_hits_soft_17=locale_str("Whether the dealer hits a 17 that counts an ace as 11"),
        blackjack_pays=locale_str("The bonus for a blackjack"),
        double=locale_str("Which two cards may be doubled"),
        split=locale_str("Whether pairs may be split"),
        double_after_split=locale_str("Whether a split hand may be doubled"),
        surrender=locale_str("Whether a hand may be given up for half the bet"),
        insurance=locale_str("Whether insurance is offered against an ace"),
        hints=locale_str("Whether the table has a Hint button"),
    )
    @app_commands.choices(
        aces=_worded(locale_str("1 or 11"), locale_str("always 11"), locale_str("always 1")),
        dealer_shows=_worded(locale_str("one card"), locale_str("no card")),
        blackjack_pays=_worded(locale_str("3:2"), locale_str("6:5"), locale_str("none")),
        double=_worded(locale_str("9-11"), locale_str("any"), locale_str("off")),
    )
    @served
    async def rules(
        self,
        reply: Reply,
        decks: Range[int, 1, 8] | None = None,
        aces: str | None = None,
        dealer_shows: str | None = None,
        dealer_hits_soft_17: bool | None = None,
        blackjack_pays: str | None = None,
        double: str | None = None,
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
        notice = _NEXT_ROUND if changes or hints is not None else None
        await self._change(reply, notice, lambda bank: set_rules(bank, changes, hints))

    @app_commands.command(description=locale_str("Change the bets, seats and turn time"))
    @app_commands.describe(
        min_bet=locale_str("The smallest bet, at least 2"),
        max_bet=locale_str("The largest bet, up to 1,000,000,000"),
        seats=locale_str("Seats at a table"),
        turn_seconds=locale_str("Seconds for a move at a shared table"),
    )
    @served
    async def limits(
        self,
        reply: Reply,
        min_bet: str | None = None,
        max_bet: str | None = None,
        seats: Range[int, 1, 7] | None = None,
        turn_seconds: Range[int, 10, 300] | None = None,
    ) -> None:
        amounts = _amounts(min_bet=min_bet, max_bet=max_bet)
        await self._save(reply, amounts | _given(seats=seats, turn_seconds=turn_seconds))

    @app_commands.command(
        description=locale_str("Change the starting chips, daily chips, time zone and gifts")
    )
    @app_commands.describe(
        starting_chips=locale_str("What a new player gets, and everyone in a new season"),
        daily=locale_str("What /daily gives before any streak bonus; 0 turns it off"),
        time_zone=locale_str("Where days and weeks are counted, such as Europe/Berlin"),
        gift_limit=locale_str("What one player may give in a day; 0 turns gifts off"),
    )
    @served
    async def economy(
        self,
        reply: Reply,
        starting_chips: str | None = None,
        daily: str | None = None,
        time_zone: str | None = None,
        gift_limit: str | None = None,
    ) -> None:
        changes = _amounts(starting_chips=starting_chips, daily_chips=daily, gift_limit=gift_limit)
        if time_zone is not None:
            changes["time_zone"] = time_zones.find_zone(time_zone)
        await self._save(reply, changes)

    @app_commands.command(
        description=locale_str("Choose how tables play unless players say otherwise")
    )
    @app_commands.describe(
        solo=locale_str("Whether a bet goes to the player's own table"),
        all_at_once=locale_str("Whether a shared table's players all move at the same time"),
    )
    @served
    async def tables(
        self, reply: Reply, solo: bool | None = None, all_at_once: bool | None = None
    ) -> None:
        await self._save(reply, _given(solo=solo, all_at_once=all_at_once))

    @economy.autocomplete("time_zone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=z, value=z) for z in time_zones.matching_zones(typed)[:_MOST_CHOICES]]

    async def _save(self, reply: Reply, changes: dict[str, Any]) -> None:
        notice = Message("Saved.") if changes else None
        await self._change(reply, notice, lambda bank: change_settings(bank, **changes))

    async def _change(
        self, reply: Reply, notice: Message | None, job: Callable[[Bank], Settings]
    ) -> None:
        settings, returned = await apply(self.casino, reply.server_id, job)
        if notice and returned:
            went_back = Plural(
                "{count} bet that was waiting for its cards went back.",
                "{count} bets that were waiting for their cards went back.",
                returned,
            )
            notice = sentences(notice, went_back)
        t, coach, server_id = reply.t, self.casino.coach, reply.server_id
        edge = coach.known_edge(settings.rules)
        sent = await reply.private(settings_screen(t, settings, edge, notice))

        async def add_the_edge() -> None:
            found = await coach.edge_of_newest(server_id, settings.rules)
            if sent and edge is None and found is not None:
                await quietly(
                    "add the house edge", sent.edit(settings_screen(t, settings, found, notice))
                )

        self.background.spawn(add_the_edge())


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _amounts(**options: str | None) -> dict[str, Any]:
    return {name: read_fixed_amount(typed) for name, typed in _given(**options).items()}
