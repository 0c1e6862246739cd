"""This module serves the `/casino` commands that change a server's settings."""

from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, locale_str

from bot.casino.admin import time_zones
from bot.casino.admin.settings import (
    apply,
    change_channels,
    change_settings,
    set_language,
    set_rules,
)
from bot.casino.bank import Bank
from bot.game import PRESETS
from bot.i18n.languages import SHIPPED, own_name
from bot.i18n.message import Message, Plural, sentences
from bot.model.amounts import read_fixed_amount
from bot.model.refusal import Refusal
from bot.model.settings import EMOJI_NAME, Settings, read_currency
from bot.ui.interactions.failures import DELIVERY_ERRORS, quietly
from bot.ui.interactions.permissions import require_log_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin.answers import settings_screen
from cogs.base import CasinoCog, served

_MOST_CHOICES = 25
_NEXT_ROUND = Message("Saved. A round in play keeps the terms it was dealt under.")
_CHANNELS_SAVED = Message("Saved. Hands that are in play elsewhere are played out.")
_SHOW_TO_MODERATORS = Message(
    "Saved. Discord hides `/casino` from that role until you allow it: open **Server Settings → "
    "Integrations**, pick this bot, then `/casino`, and add the role. I still refuse it whatever "
    "is for admins alone."
)

_PRESETS = [
    Choice(name=locale_str("classic: one deck, double on 9 to 11"), value="classic"),
    Choice(name=locale_str("vegas: six decks, double on any two cards"), value="vegas"),
    Choice(name=locale_str("explorer: aces are 11, the dealer shows no card"), value="explorer"),
    Choice(name=locale_str("aces-low: aces are 1, hit or stand only"), value="aces-low"),
]
_AUTOMATIC = "automatic"
_LANGUAGES = [
    Choice(name=locale_str("automatic: that of whoever opens a table"), value=_AUTOMATIC),
    *(Choice(name=own_name(code), value=code) for code in SHIPPED.codes),
]


class _ChannelId(app_commands.Transformer):
    """This option gives a channel's id. discord.py's own types refuse one that is not cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kind = discord.ChannelType
        threads = [kind.news_thread, kind.private_thread, kind.public_thread]
        return [kind.text, kind.news, kind.voice, kind.forum, kind.media, *threads]

    async def transform(self, _: discord.Interaction, channel: discord.abc.Snowflake, /) -> int:
        return channel.id


GameChannel = app_commands.Transform[int, _ChannelId]


def _worded(*names: locale_str) -> list[Choice[str]]:
    """Return choices whose values are their names in English."""
    return [Choice(name=name, value=name.message) for name in names]


class AdminSettings(CasinoCog):
    """The settings are a part of the `Admin` cog, as one command's subcommands must share a cog."""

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
        amounts = _amounts(reply, min_bet=min_bet, max_bet=max_bet)
        await self._save(reply, amounts | _given(seats=seats, turn_seconds=turn_seconds))

    @app_commands.command(
        description=locale_str("Change the free chips, gifts, time zone and currency")
    )
    @app_commands.describe(
        starting_chips=locale_str("What a new player gets, and everyone in a new season"),
        daily=locale_str("What /daily gives before any streak bonus; 0 turns it off"),
        time_zone=locale_str("Where days and weeks are counted: a city, Europe/Berlin or UTC+2"),
        gift_limit=locale_str("What one player may give in a day; 0 turns gifts off"),
        receive_limit=locale_str("What one player may be given in a day; 0 for no limit"),
        account_age_days=locale_str("How old a Discord account must be for free chips and gifts"),
        currency=locale_str("A name or emoji to show after amounts, in place of chips"),
    )
    @served
    async def economy(
        self,
        reply: Reply,
        starting_chips: str | None = None,
        daily: str | None = None,
        time_zone: str | None = None,
        gift_limit: str | None = None,
        receive_limit: str | None = None,
        account_age_days: Range[int, 0, 3_650] | None = None,
        currency: Range[str, 1, 100] | None = None,
    ) -> None:
        changes = _amounts(
            reply,
            starting_chips=starting_chips,
            daily_chips=daily,
            gift_limit=gift_limit,
            receive_limit=receive_limit,
        )
        changes |= _given(account_age_days=account_age_days)
        if currency is not None:
            emojis = await _emojis_of(reply) if EMOJI_NAME.search(currency) else {}
            changes["currency"] = read_currency(currency, emojis)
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

    @app_commands.command(description=locale_str("Choose the channels where the game is played"))
    @app_commands.describe(
        add=locale_str("A channel to allow, with its threads"),
        remove=locale_str("A channel to take off the list"),
        everywhere=locale_str("Empty the list, which allows every channel"),
    )
    @served
    async def channels(
        self,
        reply: Reply,
        add: GameChannel | None = None,
        remove: GameChannel | None = None,
        everywhere: bool = False,
    ) -> None:
        notice = _CHANNELS_SAVED if add or remove or everywhere else None
        # A deleted channel cannot be picked for `remove`, and would take up a place for good.
        deleted = [c for c in reply.settings.channels if add and await self._is_deleted(c)]
        await self._change(
            reply, notice, lambda bank: change_channels(bank, add, remove, everywhere, deleted)
        )

    async def _is_deleted(self, channel_id: int) -> bool:
        try:
            if self.client.get_channel(channel_id) is None:  # as an archived thread is, too
                await self.client.fetch_channel(channel_id)
        except DELIVERY_ERRORS as error:
            return isinstance(error, discord.NotFound)
        return False

    @app_commands.command(description=locale_str("Choose the moderator role and the log channel"))
    @app_commands.describe(
        moderator_role=locale_str(
            "May see ledgers, block members, close tables and run tournaments"
        ),
        log_channel=locale_str("Gets every action of an admin or moderator"),
        remove=locale_str("Do without one of the two"),
    )
    @app_commands.choices(
        remove=[
            Choice(name=locale_str("the moderator role"), value="moderator_role"),
            Choice(name=locale_str("the log channel"), value="log_channel"),
        ]
    )
    @served
    async def staff(
        self,
        reply: Reply,
        moderator_role: discord.Role | None = None,
        log_channel: discord.TextChannel | None = None,
        remove: str | None = None,
    ) -> None:
        changes: dict[str, Any] = {remove: None} if remove else {}
        if moderator_role:
            if moderator_role.is_default():
                raise Refusal("That would make everyone a moderator. Pick another role.")
            changes["moderator_role"] = moderator_role.id
        if log_channel:
            require_log_permissions(log_channel)
            changes["log_channel"] = log_channel.id
        notice = _SHOW_TO_MODERATORS if moderator_role else Message("Saved.") if changes else None
        await self._change(reply, notice, lambda bank: change_settings(bank, **changes))

    @app_commands.command(description=locale_str("Choose the language of public messages"))
    @app_commands.describe(
        name=locale_str("The language"),
        for_everyone=locale_str("Use it for private answers too, whatever a player's own language"),
    )
    @app_commands.choices(name=_LANGUAGES)
    @served
    async def language(
        self, reply: Reply, name: str | None = None, for_everyone: bool | None = None
    ) -> None:
        code = "" if name == _AUTOMATIC else name
        notice = None if name is None and for_everyone is None else Message("Saved.")
        await self._change(reply, notice, lambda bank: set_language(bank, code, for_everyone))

    @economy.autocomplete("time_zone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=z, value=z) for z in time_zones.matching_zones(typed)[:_MOST_CHOICES]]

    async def _save(self, reply: Reply, changes: dict[str, Any]) -> None:
        notice = Message("Saved.") if changes else None
        await self._change(reply, notice, lambda bank: change_settings(bank, **changes))

    async def _change(
        self, reply: Reply, notice: Message | None, job: Callable[[Bank], Settings]
    ) -> None:
        settings, returned = await apply(self.casino, reply.person, job)
        if notice and returned:
            went_back = Plural(
                "{count} bet that was waiting for its cards went back.",
                "{count} bets that were waiting for their cards went back.",
                returned,
            )
            notice = sentences(notice, went_back)
        coach, server_id, now = self.casino.coach, reply.server_id, self.casino.now()
        reply.settings = settings
        t = reply.t
        edge = coach.known_edge(settings.rules)
        sent = await reply.private(settings_screen(t, settings, edge, notice, now))

        async def add_the_edge() -> None:
            found = await coach.edge_of_newest(server_id, settings.rules)
            if sent and edge is None and found is not None:
                await quietly(
                    "add the house edge",
                    sent.edit(settings_screen(t, settings, found, notice, now)),
                )

        self.background.spawn(add_the_edge())


async def _emojis_of(reply: Reply) -> dict[str, str]:
    """Ask Discord for the server's emoji, as the bot gets no events when they change."""
    if (guild := reply.interaction.guild) is None:
        return {}
    try:
        emojis = await guild.fetch_emojis()
    except DELIVERY_ERRORS:
        emojis = list(guild.emojis)
    return {emoji.name: str(emoji) for emoji in emojis if emoji.available}


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _amounts(reply: Reply, **options: str | None) -> dict[str, Any]:
    given = _given(**options)
    return {name: read_fixed_amount(reply.voice.amount(typed)) for name, typed in given.items()}
