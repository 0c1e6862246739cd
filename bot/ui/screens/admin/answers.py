"""This module builds the screens of the `/casino` commands that act on members and seasons."""

import discord

from bot.i18n.message import Message, Plural, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name
from bot.model.accounts import Account
from bot.model.economy.rankings import EndedSeason, Standing
from bot.model.tables.parts import Closing
from bot.ui.screen import GOLD, Screen, add_lines
from bot.ui.screens.economy.standings import how_medals_are_won, standing_line
from bot.ui.screens.tables.screen import closing_note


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
    lines = [standing_line(t, row, ended.board) for row in winners]
    embed = discord.Embed(
        title=t("🏆 Season {season} is over", season=ended.number),
        description="\n".join(lines)
        or t("This season has no winner, because no current member played enough rounds."),
        colour=GOLD,
    )
    embed.set_footer(text=t.plain(how_medals_are_won(ended.board, ended.least_rounds)))
    following = t("Season {season} starts now", season=ended.number + 1)
    add_lines(
        embed, following, [t("Every balance has been reset. Use `/blackjack` to play. Good luck!")]
    )
    return Screen(embed=embed, files=[ended.balances])
