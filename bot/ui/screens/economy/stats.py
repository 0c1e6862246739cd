"""This module shows a player's season in numbers, with a picture of the balance."""

import discord

from bot.i18n.message import Plural
from bot.i18n.translator import Translator
from bot.i18n.values import Name, Signed
from bot.model.calendar import day_of
from bot.model.economy.history import Stats
from bot.ui.pictures.balances import draw_balances
from bot.ui.screen import FELT, Screen, add_lines


def stats_screen(t: Translator, stats: Stats, name: str, zone: str) -> Screen:
    """Show a player's statistics. This draws a picture, so call it off the event loop."""
    totals = stats.totals
    title = t("{who} · season {season}", who=Name(name), season=stats.season)
    embed = discord.Embed(title=title, colour=FELT)
    outcomes = t(
        "{wins} won · {pushes} pushed · {losses} lost",
        wins=totals.wins,
        pushes=totals.pushes,
        losses=totals.losses,
    )
    add_lines(
        embed,
        t(Plural("{count} round", "{count} rounds", totals.rounds)),
        [outcomes, t(Plural("{count} blackjack", "{count} blackjacks", totals.blackjacks))],
    )
    records = t(
        "Biggest win {win} · best streak {streak}",
        win=totals.biggest_win,
        streak=totals.best_streak,
    )
    add_lines(embed, t("Net winnings {net}", net=Signed(totals.net)), [records])
    if stats.titles:
        won = Plural("🏆 {count} tournament won", "🏆 {count} tournaments won", stats.titles)
        embed.description = t(won)
    embed.set_image(url="attachment://balance.png")
    first, last = (day_of(stats.balances[end][0], zone) for end in (0, -1))
    legend = t(
        "Balance after each round or other change, from {first} to {last}", first=first, last=last
    )
    embed.set_footer(text=legend)
    return Screen(
        embed=embed,
        files=[("balance.png", draw_balances(t, [chips for _, chips in stats.balances]))],
    )
