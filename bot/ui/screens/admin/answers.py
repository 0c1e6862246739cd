"""This module builds the screens of the `/casino` commands."""

from collections.abc import Iterator, Sequence
from datetime import datetime

import discord

from bot.game import PRESETS, Rules
from bot.i18n.message import Message, Plural, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Duration, Name
from bot.model.accounts import Account
from bot.model.admin.audit_log import SettingChange
from bot.model.calendar import clock_of
from bot.model.economy.rankings import Board, EndedSeason, Standing
from bot.model.settings import Settings
from bot.model.tables.parts import Closing
from bot.ui.screen import FELT, GOLD, Screen, add_lines
from bot.ui.screens.admin.setting_words import (
    CHOICES,
    NOT_SET,
    OFF,
    change_line,
    language_name,
    switch,
)
from bot.ui.screens.coaching.hints import odds_line
from bot.ui.screens.economy.standings import standing_line
from bot.ui.screens.tables.screen import closing_note

_NO_LIMIT = Term("setting", "no limit")


def settings_screen(t: Translator, settings: Settings, edge: float | None, now: float) -> Screen:
    """Show every setting, grouped with the command that changes it."""
    rules = settings.rules
    preset = next((name for name, known in PRESETS.items() if known == rules), None)
    embed = discord.Embed(title=t("Casino settings"), colour=FELT)
    hints = t("Hints: **{value}**", value=switch(settings.hints and rules.can_be_coached))
    add_lines(
        embed,
        t("Rules: {preset}", preset=preset) if preset else t("Rules: custom"),
        [
            *_rule_lines(t, rules),
            hints,
            odds_line(t, rules, edge),
            t("Change these with `/casino preset` or `/casino rules`."),
        ],
    )
    limits = [
        t("Minimum bet: **{value}**", value=Chips(settings.min_bet)),
        t("Maximum bet: **{value}**", value=Chips(settings.max_bet)),
        t("Seats at a table: **{value}**", value=settings.seats),
        t("Time for each move: **{value}**", value=Duration(settings.turn_seconds)),
        t("Change these with `/casino limits`."),
    ]
    add_lines(embed, t("Limits"), limits)
    tables = [
        t("Players start at their own table: **{value}**", value=switch(settings.solo)),
        t(
            "Players at a shared table move all at once: **{value}**",
            value=switch(settings.all_at_once),
        ),
        t("Duels: **{value}**", value=switch(settings.duels)),
    ]
    channels = " ".join(f"<#{channel}>" for channel in settings.channels)
    tables.append(
        t("Channels: {channels}", channels=channels) if channels else t("Channels: **all**")
    )
    tables.append(t("Change these with `/casino tables` or `/casino channels`."))
    add_lines(embed, t("Tables"), tables)
    age = settings.account_age_days
    economy = [
        t("Starting balance: **{value}**", value=Chips(settings.starting_chips)),
        t("Daily {currency}: **{value}**", currency=CURRENCY, value=settings.daily_chips or OFF),
        t(
            "Time zone: **`{value}`**, where it is {time}",
            value=settings.time_zone,
            time=datetime.fromtimestamp(now, clock_of(settings.time_zone)).time(),
        ),
        t(
            "Most that a player can give in a day: **{value}**",
            value=Chips(settings.gift_limit) if settings.gift_limit else Message("gifts are off"),
        ),
        t(
            "Most that a player can receive in a day: **{value}**",
            value=Chips(settings.receive_limit) if settings.receive_limit else _NO_LIMIT,
        ),
        t(
            "Discord account age needed for free {currency} and gifts: **{value}**",
            currency=CURRENCY,
            value=Plural("{count} day", "{count} days", age) if age else Term("account age", "any"),
        ),
        t("Currency: **{value}**", value=CURRENCY),
        t("Change these with `/casino economy`."),
    ]
    add_lines(embed, t("Economy"), economy)
    role = f"<@&{settings.moderator_role}>" if settings.moderator_role else NOT_SET
    log = f"<#{settings.log_channel}>" if settings.log_channel else NOT_SET
    staff = [
        t("Moderator role: **{value}**", value=role),
        t("Log channel: **{value}**", value=log),
        t("Change these with `/casino staff`."),
    ]
    add_lines(embed, t("Moderators and log"), staff)
    languages = [
        t("Public messages: **{value}**", value=language_name(settings.language)),
        t(
            "Private answers use that language too: **{value}**",
            value=switch(settings.language_for_everyone),
        ),
        t("Change these with `/casino language`."),
    ]
    add_lines(embed, t("Language"), languages)
    return Screen(embed=embed)


def changed_screen(
    t: Translator, changes: Sequence[SettingChange], notes: Sequence[Message]
) -> Screen:
    """Confirm only what changed. `notes` say what follows from it."""
    if changes:
        lines = [t("Your changes are saved."), *(change_line(t, *change) for change in changes)]
    else:
        lines = [t("Nothing was changed, because the settings already had those values.")]
    rest = Message("Use `/casino settings` to see all the settings.")
    return Screen("\n".join(lines) + "\n\n" + "\n".join(map(t, (*notes, rest))))


def consequences(before: Settings, after: Settings, returned: int, now: float) -> Iterator[Message]:
    """Yield what an admin should know about a change, in which `returned` bets went back."""
    if before.rules != after.rules:
        yield Message("A round that is already dealt keeps its old rules.")
    if after.channels and before.channels != after.channels:
        yield Message("Players can finish hands that are already dealt in other channels.")
    if before.time_zone != after.time_zone:
        there = datetime.fromtimestamp(now, clock_of(after.time_zone)).time()
        yield Message("It is now {time} in that time zone.", time=there)
    if returned:
        yield Plural(
            "{count} bet that was waiting for cards was returned to its player.",
            "{count} bets that were waiting for cards were returned to their players.",
            returned,
        )


def _rule_lines(t: Translator, rules: Rules) -> list[str]:
    pays = rules.blackjack_pays or ("1:1" if rules.has_blackjack else CHOICES["none"])
    return [
        t("Decks of cards: **{value}**", value=rules.decks),
        t("Aces count as: **{value}**", value=CHOICES[rules.aces]),
        t("Dealer shows: **{value}**", value=CHOICES[rules.dealer_shows]),
        t(
            "Dealer takes a card on a 17 that counts an ace as 11: **{value}**",
            value=switch(rules.dealer_hits_soft_17),
        ),
        t("Blackjack pays: **{value}**", value=pays),
        t("Totals on which players may double their bet: **{value}**", value=CHOICES[rules.double]),
        t("Split: **{value}**", value=switch(rules.split)),
        t("Double after split: **{value}**", value=switch(rules.double_after_split)),
        t("Surrender: **{value}**", value=switch(rules.surrender)),
        t("Insurance: **{value}**", value=switch(rules.insurance)),
    ]


def adjusted_screen(t: Translator, change: int, account: Account) -> Screen:
    if change > 0:
        text = Message("You added {amount} to the balance of **{who}**. It is now {balance}.")
    elif change < 0:
        text = Message("You took {amount} from the balance of **{who}**. It is now {balance}.")
    else:
        text = Message("The balance of **{who}** was already {balance}, so it has not changed.")
    who, balance = Name(account.name), Chips(account.chips)
    lines = [t(text, who=who, amount=Chips(abs(change)), balance=balance)]
    if account.held:
        lines.append(
            t(
                "They also have {held} in play. That amount was not changed.",
                held=Chips(account.held),
            )
        )
    return Screen("\n".join(lines))


def blocked_screen(t: Translator, name: str, *, blocked: bool) -> Screen:
    if not blocked:
        return Screen(t("**{who}** is no longer blocked.", who=Name(name)))
    return Screen(
        t(
            "**{who}** is blocked, and can't bet, give, buy roles or use `/daily`. Any bet "
            "that was waiting for cards was returned. They can finish a hand that is already "
            "dealt. To undo this, use `/casino unblock`.",
            who=Name(name),
        )
    )


def closed_screen(t: Translator, closings: list[Closing]) -> Screen:
    closed = Plural("Closed {count} table.", "Closed {count} tables.", len(closings))
    together = Closing(*map(any, zip(*closings, strict=True)))
    return Screen(t(sentences(closed, closing_note(together))))


def export_screen(t: Translator, players: int, file: tuple[str, bytes]) -> Screen:
    about = Plural(
        "This file has the balance of {count} player.",
        "This file has the balances of {count} players.",
        players,
    )
    return Screen(t(about), files=[file])


def season_screen(t: Translator, ended: EndedSeason, winners: list[Standing]) -> Screen:
    lines = [standing_line(t, row, Board.CHIPS) for row in winners]
    embed = discord.Embed(
        title=t("🏆 Season {season} is over", season=ended.number),
        description="\n".join(lines)
        or t("This season has no winner, because no current member played a round."),
        colour=GOLD,
    )
    following = t("Season {season} starts now", season=ended.number + 1)
    add_lines(
        embed, following, [t("Every balance has been reset. Use `/blackjack` to play. Good luck!")]
    )
    return Screen(embed=embed, files=[ended.balances])
