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
from bot.i18n.message import Message
from bot.model.admin.audit_log import changed_settings
from bot.model.amounts import read_fixed_amount
from bot.model.refusal import Refusal
from bot.model.settings import EMOJI_NAME, Settings, read_currency
from bot.ui.interactions.failures import DELIVERY_ERRORS, quietly
from bot.ui.interactions.permissions import require_log_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin.answers import changed_screen, consequences, settings_screen
from cogs.base import CasinoCog, served

_MOST_CHOICES = 25
_SHOW_TO_MODERATORS = Message(
    "Discord hides `/casino` from moderators until you allow it. Open **Server "
    "Settings → Integrations**, choose this bot, then `/casino`, and add the role. "
    "Moderators still can't use admin-only commands."
)

_PRESETS = [
    Choice(
        name=locale_str("classic: one deck, bets can be doubled on totals of 9 to 11"),
        value="classic",
    ),
    Choice(
        name=locale_str("vegas: six decks, bets can be doubled on any two cards"), value="vegas"
    ),
    Choice(name=locale_str("explorer: aces are 11, the dealer shows no card"), value="explorer"),
    Choice(
        name=locale_str("aces-low: aces are 1, and players only take a card or stop"),
        value="aces-low",
    ),
]
_AUTOMATIC = "automatic"
_LANGUAGES = [
    Choice(name=locale_str("automatic: the language of whoever opens the table"), value=_AUTOMATIC),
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
        await self._show(reply)

    @app_commands.command(description=locale_str("Switch to a ready-made set of rules"))
    @app_commands.describe(name=locale_str("The set of rules to use"))
    @app_commands.choices(name=_PRESETS)
    @served
    async def preset(self, reply: Reply, name: str) -> None:
        await self._save(reply, {"rules": PRESETS[name]})

    @app_commands.command(description=locale_str("Change individual blackjack rules"))
    @app_commands.describe(
        decks=locale_str("How many decks of cards are shuffled together"),
        aces=locale_str("What an ace counts as"),
        dealer_shows=locale_str("How many of the dealer's cards are face up"),
        dealer_hits_soft_17=locale_str(
            "Whether the dealer takes a card on a 17 that counts an ace as 11"
        ),
        blackjack_pays=locale_str(
            "What a blackjack wins. At 3:2, a bet of 100 wins 150. At 6:5, it wins 120"
        ),
        double=locale_str("The two-card totals on which a player may double their bet"),
        split=locale_str("Whether a player may split a pair into two hands"),
        double_after_split=locale_str(
            "Whether a player may double their bet after splitting a pair"
        ),
        surrender=locale_str("Whether a player may give up a hand and get half the bet back"),
        insurance=locale_str("Whether players may make an extra bet that a dealer's ace makes 21"),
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
        asked = bool(changes) or hints is not None
        await self._change(reply, asked, lambda bank: set_rules(bank, changes, hints))

    @app_commands.command(
        description=locale_str(
            "Change the bet limits, the number of seats and the time for each move"
        )
    )
    @app_commands.describe(
        min_bet=locale_str("The minimum bet, at least 2"),
        max_bet=locale_str("The maximum bet, up to 1,000,000,000"),
        seats=locale_str("How many players can sit at one table"),
        turn_seconds=locale_str("How many seconds a player has for each move at a shared table"),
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
        starting_chips=locale_str(
            "The balance that new players start with, and that a new season resets to"
        ),
        daily=locale_str(
            "How much /daily gives, before any extra for a streak. Enter 0 to turn it off"
        ),
        time_zone=locale_str(
            "The time zone for new days and weeks, such as London, Europe/Berlin or UTC+2"
        ),
        gift_limit=locale_str(
            "The most that a player can give in a day. Enter 0 to turn gifts off"
        ),
        receive_limit=locale_str(
            "The most that a player can receive as gifts in a day. Enter 0 for no limit"
        ),
        account_age_days=locale_str(
            "How many days old a Discord account must be for free chips and gifts"
        ),
        currency=locale_str("Your own name or emoji for chips, such as gold"),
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

    @app_commands.command(description=locale_str("Choose how tables work by default"))
    @app_commands.describe(
        solo=locale_str("Whether players start at their own table, instead of the shared one"),
        duels=locale_str("Whether members can challenge each other with /duel"),
        all_at_once=locale_str(
            "Whether players at a shared table move at the same time, instead of in turns"
        ),
    )
    @served
    async def tables(
        self,
        reply: Reply,
        solo: bool | None = None,
        all_at_once: bool | None = None,
        duels: bool | None = None,
    ) -> None:
        await self._save(reply, _given(solo=solo, all_at_once=all_at_once, duels=duels))

    @app_commands.command(description=locale_str("Choose the channels where the game is played"))
    @app_commands.describe(
        add=locale_str("A channel to allow the game in, including its threads"),
        remove=locale_str("A channel to remove from the allowed list"),
        everywhere=locale_str("Allow the game in every channel, and clear the list"),
    )
    @served
    async def channels(
        self,
        reply: Reply,
        add: GameChannel | None = None,
        remove: GameChannel | None = None,
        everywhere: bool = False,
    ) -> None:
        asked = bool(add or remove or everywhere)
        # A deleted channel cannot be picked for `remove`, and would take up a place permanently.
        deleted = [c for c in reply.settings.channels if add and await self._is_deleted(c)]
        await self._change(
            reply, asked, lambda bank: change_channels(bank, add, remove, everywhere, deleted)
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
            "The role that can see balance histories, block members, close tables and run "
            "tournaments"
        ),
        log_channel=locale_str("The channel where the bot posts what admins and moderators do"),
        remove=locale_str("Stop using the moderator role or the log channel"),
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
                raise Refusal("That role would make everyone a moderator. Choose another role.")
            changes["moderator_role"] = moderator_role.id
        if log_channel:
            require_log_permissions(log_channel)
            changes["log_channel"] = log_channel.id
        await self._save(reply, changes, *([_SHOW_TO_MODERATORS] if moderator_role else []))

    @app_commands.command(description=locale_str("Choose the language of public messages"))
    @app_commands.describe(
        name=locale_str("The language that the bot uses in public messages"),
        for_everyone=locale_str(
            "Whether private answers use this language too, instead of each player's own"
        ),
    )
    @app_commands.choices(name=_LANGUAGES)
    @served
    async def language(
        self, reply: Reply, name: str | None = None, for_everyone: bool | None = None
    ) -> None:
        code = "" if name == _AUTOMATIC else name
        asked = name is not None or for_everyone is not None
        await self._change(reply, asked, lambda bank: set_language(bank, code, for_everyone))

    @economy.autocomplete("time_zone")
    async def _suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=z, value=z) for z in time_zones.matching_zones(typed)[:_MOST_CHOICES]]

    async def _save(self, reply: Reply, changes: dict[str, Any], *notes: Message) -> None:
        await self._change(
            reply, bool(changes), lambda bank: change_settings(bank, **changes), *notes
        )

    async def _change(
        self, reply: Reply, asked: bool, job: Callable[[Bank], Settings], *notes: Message
    ) -> None:
        """Change the settings and confirm it, or show them all if no change was `asked` for."""
        if not asked:
            await self._show(reply)
            return
        before, after, returned = await apply(self.casino, reply.person, job)
        reply.settings = after
        changes = list(changed_settings(before, after))
        told = [*consequences(before, after, returned, self.casino.now()), *notes]
        await reply.private(changed_screen(reply.t, changes, told))

    async def _show(self, reply: Reply) -> None:
        coach, server_id, now, t = self.casino.coach, reply.server_id, self.casino.now(), reply.t
        settings = await self.casino.read(server_id, lambda bank: bank.settings)
        edge = coach.known_edge(settings.rules)
        sent = await reply.private(settings_screen(t, settings, edge, now))

        async def add_the_edge() -> None:
            found = await coach.edge_of_newest(server_id, settings.rules)
            if sent and edge is None and found is not None:
                await quietly(
                    "add the house edge",
                    sent.edit(settings_screen(t, settings, found, now)),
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
