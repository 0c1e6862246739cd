"""This module builds the screens of the `/casino` commands."""

from datetime import datetime

import discord

from bot.game import PRESETS, Rules
from bot.i18n.languages import own_name
from bot.i18n.message import Message, Plural, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Name, Signed
from bot.model.accounts import Account
from bot.model.calendar import clock_of
from bot.model.economy.rankings import Board, EndedSeason, Standing
from bot.model.settings import Settings
from bot.model.tables.parts import Closing
from bot.ui.screen import FELT, GOLD, Screen, add_lines
from bot.ui.screens.coaching.hints import odds_line
from bot.ui.screens.economy.standings import standing_line
from bot.ui.screens.tables.screen import closing_note

_ON, _OFF = Term("setting", "on"), Term("setting", "off")
_CHOICES = {
    "1 or 11": Message("1 or 11"),
    "always 11": Message("always 11"),
    "always 1": Message("always 1"),
    "one card": Message("one card"),
    "no card": Message("no card"),
    "9-11": Message("9-11"),
    "any": Message("any"),
    None: Message("off"),
}


def settings_screen(
    t: Translator, settings: Settings, edge: float | None, notice: Message | None, now: float
) -> Screen:
    """Show each setting under the name of the option that changes it."""
    rules = settings.rules
    preset = next((name for name, known in PRESETS.items() if known == rules), None)
    embed = discord.Embed(title=t("Casino settings"), colour=FELT)
    hints = t("Hints: **{value}**", value=_switch(settings.hints and rules.can_be_coached))
    add_lines(
        embed,
        t("Rules: {preset}", preset=preset) if preset else t("Rules: custom"),
        [*_rule_lines(t, rules), hints, odds_line(t, rules, edge)],
    )
    limits = [
        t("Min bet: **{value}**", value=settings.min_bet),
        t("Max bet: **{value}**", value=settings.max_bet),
        t("Seats: **{value}**", value=settings.seats),
        t("Turn seconds: **{value}**", value=settings.turn_seconds),
    ]
    add_lines(embed, t("Limits"), limits)
    tables = [
        t("Solo: **{value}**", value=_switch(settings.solo)),
        t("All at once: **{value}**", value=_switch(settings.all_at_once)),
    ]
    channels = " ".join(f"<#{channel}>" for channel in settings.channels)
    tables.append(
        t("Channels: {channels}", channels=channels) if channels else t("Channels: **all**")
    )
    add_lines(embed, t("Tables"), tables)
    economy = [
        t("Starting {currency}: **{value}**", currency=CURRENCY, value=settings.starting_chips),
        t("Daily: **{value}**", value=settings.daily_chips or _OFF),
        t(
            "Time zone: **`{value}`**, where it is {time}",
            value=settings.time_zone,
            time=datetime.fromtimestamp(now, clock_of(settings.time_zone)).time(),
        ),
        t("Gift limit: **{value}**", value=settings.gift_limit or _OFF),
        t("Receive limit: **{value}**", value=settings.receive_limit or _OFF),
        t("Account age days: **{value}**", value=settings.account_age_days or _OFF),
        t("Currency: **{value}**", value=CURRENCY),
    ]
    add_lines(embed, t("Economy"), economy)
    role = f"<@&{settings.moderator_role}>" if settings.moderator_role else _OFF
    log = f"<#{settings.log_channel}>" if settings.log_channel else _OFF
    staff = [
        t("Moderator role: **{value}**", value=role),
        t("Log channel: **{value}**", value=log),
    ]
    add_lines(embed, t("Staff"), staff)
    language = own_name(settings.language) if settings.language else Term("language", "automatic")
    languages = [
        t("Public messages: **{value}**", value=language),
        t("For everyone: **{value}**", value=_switch(settings.language_for_everyone)),
    ]
    add_lines(embed, t("Language"), languages)
    groups = ["preset", "rules", "limits", "tables", "channels", "economy", "staff", "language"]
    embed.set_footer(text=t("Change these with /casino {groups}.", groups=groups))
    return Screen(t(notice) if notice else None, embed)


def _rule_lines(t: Translator, rules: Rules) -> list[str]:
    pays = rules.blackjack_pays or ("1:1" if rules.has_blackjack else t("none"))
    return [
        t("Decks: **{value}**", value=rules.decks),
        t("Aces: **{value}**", value=_CHOICES[rules.aces]),
        t("Dealer shows: **{value}**", value=_CHOICES[rules.dealer_shows]),
        t("Dealer hits soft 17: **{value}**", value=_switch(rules.dealer_hits_soft_17)),
        t("Blackjack pays: **{value}**", value=pays),
        t("Double: **{value}**", value=_CHOICES[rules.double]),
        t("Split: **{value}**", value=_switch(rules.split)),
        t("Double after split: **{value}**", value=_switch(rules.double_after_split)),
        t("Surrender: **{value}**", value=_switch(rules.surrender)),
        t("Insurance: **{value}**", value=_switch(rules.insurance)),
    ]


def _switch(on: bool) -> Message:
    return _ON if on else _OFF


def adjusted_screen(t: Translator, change: int, account: Account) -> Screen:
    lines = [
        t(
            "**{who}** {change} · now {balance} to spend.",
            who=Name(account.name),
            change=Signed(change),
            balance=Chips(account.chips),
        )
    ]
    if account.held:
        lines.append(
            t(
                "Another {held} are on tables or in tournaments. Those settle as usual.",
                held=account.held,
            )
        )
    return Screen("\n".join(lines))


def blocked_screen(t: Translator, name: str, *, blocked: bool) -> Screen:
    if not blocked:
        return Screen(t("**{who}** is no longer blocked.", who=Name(name)))
    return Screen(
        t(
            "**{who}** can no longer bet, give, buy roles or claim `/daily`. Undealt bets are "
            "returned; a dealt hand is "
            "played out.",
            who=Name(name),
        )
    )


def closed_screen(t: Translator, closings: list[Closing]) -> Screen:
    closed = Plural("Closed {count} table.", "Closed {count} tables.", len(closings))
    together = Closing(*map(any, zip(*closings, strict=True)))
    return Screen(t(sentences(closed, closing_note(together))))


def export_screen(t: Translator, players: int, file: tuple[str, bytes]) -> Screen:
    about = Plural("The balances of {count} player.", "The balances of {count} players.", players)
    return Screen(t(about), files=[file])


def season_screen(t: Translator, ended: EndedSeason, winners: list[Standing]) -> Screen:
    lines = [standing_line(t, row, Board.CHIPS) for row in winners]
    embed = discord.Embed(
        title=t("🏆 Season {season} is over", season=ended.number),
        description="\n".join(lines) or t("It has no winner: medals go to members who played."),
        colour=GOLD,
    )
    following = t("Season {season} starts now", season=ended.number + 1)
    add_lines(embed, following, [t("Everyone has a fresh balance. Good luck!")])
    return Screen(embed=embed, files=[ended.balances])
