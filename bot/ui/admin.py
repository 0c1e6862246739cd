"""The screens of the `/casino` commands."""

import discord

from bot.game import PRESETS
from bot.model.accounts import Account
from bot.model.rankings import Board, EndedSeason
from bot.model.settings import Settings
from bot.ui import text
from bot.ui.screen import FELT, GOLD, Screen, add_lines
from bot.ui.standings import standing_line


def settings_screen(settings: Settings, odds: str, notice: str | None) -> Screen:
    """Each setting goes by the name of the option that changes it."""
    rules = settings.rules
    preset = next((name for name, known in PRESETS.items() if known == rules), "custom")
    embed = discord.Embed(title="Casino settings", colour=FELT)
    rule_lines = _listed(
        decks=rules.decks,
        aces=rules.aces,
        dealer_shows=rules.dealer_shows,
        dealer_hits_soft_17=rules.dealer_hits_soft_17,
        blackjack_pays=rules.blackjack_pays or ("1:1" if rules.has_blackjack else "none"),
        double=rules.double or False,
        split=rules.split,
        double_after_split=rules.double_after_split,
        surrender=rules.surrender,
        insurance=rules.insurance,
        hints=settings.hints and rules.can_be_coached,
    )
    add_lines(embed, f"Rules: {preset}", [*rule_lines, odds])
    limits = _listed(
        min_bet=settings.min_bet,
        max_bet=settings.max_bet,
        seats=settings.seats,
        turn_seconds=settings.turn_seconds,
    )
    add_lines(embed, "Limits", limits)
    economy = _listed(
        starting_chips=settings.starting_chips,
        daily=settings.daily_chips or False,
        time_zone=f"`{settings.time_zone}`",
        gift_limit=settings.gift_limit or False,
    )
    add_lines(embed, "Economy", economy)
    embed.set_footer(text="Change these with /casino preset, rules, limits and economy.")
    return Screen(notice, embed)


def _listed(**values: bool | int | str) -> list[str]:
    def shown(value: bool | int | str) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return value if isinstance(value, str) else f"{value:,}"

    return [f"{k.replace('_', ' ').capitalize()}: **{shown(v)}**" for k, v in values.items()]


def adjusted_screen(change: int, account: Account) -> Screen:
    who = text.name(account.name)
    done = f"**{who}** {text.signed(change)} · now {text.chips(account.chips)} to spend."
    if account.held:
        done += f"\nAnother {account.held:,} are on tables. Those settle as usual."
    return Screen(done)


def season_screen(ended: EndedSeason, balances: tuple[str, bytes]) -> Screen:
    winners = [standing_line(row, Board.CHIPS) for row in ended.winners]
    embed = discord.Embed(
        title=f"🏆 Season {ended.number} is over",
        description="\n".join(winners) or "Nobody played in it.",
        colour=GOLD,
    )
    add_lines(
        embed, f"Season {ended.number + 1} starts now", ["Everyone has fresh chips. Good luck!"]
    )
    return Screen(embed=embed, files=[balances])
