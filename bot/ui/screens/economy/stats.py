"""This module shows a player's season in numbers, with a picture of the balance."""

import discord

from bot.i18n.message import Message, Plural
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Name, Signed
from bot.model.calendar import day_of
from bot.model.economy.history import Stats
from bot.ui.pictures.balances import draw_balances
from bot.ui.screen import FELT, Picture, Screen, add_lines
from bot.ui.terms import place_mark

_MOST_MEDALS = 24  # the newest, so that they fit a field


def stats_screen(t: Translator, stats: Stats, name: str, zone: str) -> Screen:
    """Show a player's statistics. This draws a picture, so call it off the event loop."""
    totals = stats.totals
    title = t("Statistics of {who} in season {season}", who=Name(name), season=stats.season)
    embed = discord.Embed(title=title, colour=FELT)
    add_lines(
        embed,
        t(
            Plural(
                "{count} round played at ordinary tables",
                "{count} rounds played at ordinary tables",
                totals.rounds,
            )
        ),
        [
            t("Rounds won: {count}", count=totals.wins),
            t("Rounds tied: {count}", count=totals.pushes),
            t("Rounds lost: {count}", count=totals.losses),
            t("Blackjacks: {count}", count=totals.blackjacks),
        ],
    )
    add_lines(
        embed,
        t("Net winnings: {net}", net=Signed(totals.net)),
        [
            t(
                "That is all {currency} won at ordinary tables, minus all lost. Duels and "
                "tournaments don't count.",
                currency=CURRENCY,
            ),
            t("Biggest win: {win}", win=Chips(totals.biggest_win)),
            t("Most wins in a row: {count}", count=totals.best_streak),
        ],
    )
    titles = Plural("🏆 {count} tournament won", "🏆 {count} tournaments won", stats.titles)
    duels = t("⚔️ Duels won: {won}. Duels lost: {lost}.", won=stats.duels[0], lost=stats.duels[1])
    embed.description = "\n".join([t(titles)] * bool(stats.titles) + [duels] * any(stats.duels))
    if stats.medals:
        medals = [
            t("{medal} in season {season}", medal=place_mark(t, medal.place), season=medal.season)
            for medal in stats.medals[:_MOST_MEDALS]
        ]
        add_lines(embed, t("Season medals"), [t.series(medals)])
    embed.set_image(url="attachment://balance.png")
    first, last = (day_of(stats.balances[end][0], zone) for end in (0, -1))
    legend = t(
        "The chart shows the balance after each round or other change, from {first} to {last}. "
        "The numbers along the bottom count those changes.",
        first=first,
        last=last,
    )
    embed.set_footer(text=legend)
    balances = [chips for _, chips in stats.balances]
    shown = Message(
        "A line chart of the balance, which went from {start} on {first} to {end} on {last}. Its "
        "lowest point was {low}, and its highest was {high}.",
        first=first,
        last=last,
        start=Chips(balances[0]),
        end=Chips(balances[-1]),
        low=Chips(min(balances)),
        high=Chips(max(balances)),
    )
    picture = Picture("balance.png", draw_balances(t, balances), t.plain(shown))
    return Screen(embed=embed, files=[picture])
