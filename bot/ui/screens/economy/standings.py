"""This module shows the leaderboards."""

import discord

from bot.i18n.message import Message, Plural, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import CURRENCY, Chips, Name, Signed
from bot.model.economy.rankings import Board, Leaderboard, PastWinners, Standing
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen, add_lines
from bot.ui.terms import place_mark

_TITLES = {
    Board.CHIPS: Message("Leaderboard: {currency}", currency=CURRENCY),
    Board.ALL: Message("Leaderboard: all balances"),
    Board.NET: Message("Leaderboard: net winnings"),
    Board.WEEK: Message("Leaderboard: net winnings this week"),
    Board.CHALLENGE: Message("Leaderboard: this week's challenge"),
}


def leaderboard_screen(t: Translator, board: Leaderboard, caller_id: int) -> Screen:
    lines = [standing_line(t, row, board.board) for row in board.rows]
    if board.board is Board.CHALLENGE:
        empty = t("Nobody has a score this week yet. Start with `/challenge`.")
        unranked = t("You have no rank this week. Play `/challenge` to get one.")
    else:
        empty = t("Nobody has played yet. Start with `/blackjack`.")
        unranked = t("You have no rank here yet. Play a round of `/blackjack` to get one.")
    if board.players_only:
        unranked = t(
            "Only people who have played this season are listed. Play a round of `/blackjack` to "
            "join them, or use `/leaderboard` and choose **all balances** to see everyone."
        )
    embed = discord.Embed(
        title=t.plain(_TITLES[board.board]),
        description="\n".join(lines) or empty,
        colour=GOLD,
    )
    own = standing_line(t, board.own, board.board) if board.own else unranked
    embed.add_field(name=t("Your rank"), value=own)
    place = Plural(
        "Page {page} of {pages}. The leaderboard has {count} player.",
        "Page {page} of {pages}. The leaderboard has {count} players.",
        board.players,
        page=board.page,
        pages=board.pages,
    )
    net = Message("Net winnings are all {currency} won, minus all lost.", currency=CURRENCY)
    is_net = board.board in (Board.NET, Board.WEEK)
    embed.set_footer(text=t.plain(sentences(place, net if is_net else None)))
    if board.pages == 1:
        return Screen(embed=embed)

    def turn(label: Term, page: int) -> Button:
        route = routes.BoardPage(caller_id, board.board, page)
        return Button(t(label), route, disabled=not 1 <= page <= board.pages)

    back = turn(Term("button: the page before", "Previous"), board.page - 1)
    return Screen(
        embed=embed, rows=[[back, turn(Term("button: the page after", "Next"), board.page + 1)]]
    )


def standing_line(t: Translator, row: Standing, board: Board) -> str:
    place = place_mark(t, row.rank, earned=row.earned)
    score: object = Chips(row.score) if board.is_of_balances else Signed(row.score)
    if board is Board.CHALLENGE:
        score = Plural("{count} best move", "{count} best moves", row.score)
    line = Term("a row of a leaderboard", "{place} **{who}**: {score}")
    return t(line, place=place, who=Name(row.name), score=score)


def how_medals_are_won(board: Board, least_rounds: int) -> Message:
    if board is Board.NET:
        return Plural(
            "Medals go to the highest net winnings, among people who played at least {count} "
            "round.",
            "Medals go to the highest net winnings, among people who played at least {count} "
            "rounds.",
            least_rounds,
        )
    return Plural(
        "Medals go to the largest balances, among people who played at least {count} round.",
        "Medals go to the largest balances, among people who played at least {count} rounds.",
        least_rounds,
    )


def winners_screen(t: Translator, past: PastWinners) -> Screen:
    if not past.ended:
        return Screen(t("No season has ended yet. Use `/leaderboard` to see who is ahead."))
    embed = discord.Embed(title=t("Winners of past seasons"), colour=GOLD)
    for season in reversed(past.seasons):
        lines = [
            standing_line(t, Standing(medal.place, 0, medal.name, medal.score), medal.board)
            for medal in past.medals
            if medal.season == season
        ]
        add_lines(
            embed, t("Season {season}", season=season), lines or [t("No medals are on record.")]
        )
    older = Button(t(Term("button", "Older")), routes.WinnersPage(past.seasons.start - 1))
    return Screen(embed=embed, rows=[[older] if past.seasons.start > 1 else []])
