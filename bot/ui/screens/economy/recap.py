"""This module builds the weekly recap, and the warning that a season is about to end."""

import discord

from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, DateAndTime, Moment, Name
from bot.model.economy.rankings import Board
from bot.model.economy.recap import WeeklyRecap
from bot.model.settings import Settings
from bot.ui.screen import GOLD, Screen, add_lines
from bot.ui.screens.economy.standings import how_medals_are_won
from bot.ui.screens.front_door import play_button
from bot.ui.screens.tables.summary import small_print
from bot.ui.terms import place_mark


def recap_screen(t: Translator, recap: WeeklyRecap) -> Screen:
    totals = t(
        "Rounds played: {rounds}. People who played them: {players}.",
        rounds=recap.rounds,
        players=recap.players,
    )
    embed = discord.Embed(
        title=t("Last week at the blackjack table"),
        description=totals if recap.rounds else None,
        colour=GOLD,
    )
    top = [
        f"{place_mark(t, place)} " + t("**{who}** won {amount}", who=Name(name), amount=Chips(net))
        for place, (name, net) in enumerate(recap.top, 1)
    ]
    if recap.rounds:
        add_lines(embed, t("Top players"), top or [t("Nobody came out ahead of the dealer.")])
    if recap.biggest_win:
        name, won = recap.biggest_win
        line = t("**{who}** won {amount}", who=Name(name), amount=Chips(won))
        add_lines(embed, t("Biggest win in one round"), [line])
    for title, winners in (
        (t("Duel winners"), recap.duel_winners),
        (t("Tournament winners"), recap.tournament_winners),
    ):
        wins = [
            Plural("**{who}**: {count} win", "**{who}**: {count} wins", count, who=Name(name))
            for name, count in winners
        ]
        if wins:
            add_lines(embed, title, map(t, wins))
    if following := recap.next_tournament:
        line = t(
            "It starts on {date} in <#{channel}>. Use `/tournament show` there to enter.",
            date=DateAndTime(following.starts_at),
            channel=str(following.channel_id),
        )
        add_lines(embed, t("Next tournament"), [line])
    return Screen(
        small_print(t("The weekly recap. Press Play to bet a small amount on a hand.")),
        embed,
        [[play_button(t)]],
    )


def season_warning_screen(t: Translator, season: int, ends_at: float, settings: Settings) -> Screen:
    text = sentences(
        Message(
            "⏳ **Season {season} ends {when},** on {date}. Every balance is then reset to "
            "{balance}.",
            season=season,
            when=Moment(ends_at),
            date=DateAndTime(ends_at),
            balance=Chips(settings.starting_chips),
        ),
        how_medals_are_won(Board(settings.season_ranking), settings.season_min_rounds),
        Message("To see who is ahead, use `/leaderboard` and choose to rank by **net winnings**.")
        if settings.season_ranking == Board.NET
        else Message("Use `/leaderboard` to see who is ahead."),
    )
    return Screen(t(text), rows=[[play_button(t)]])
