"""The leaderboards."""

import discord

from bot.model.rankings import Board, Leaderboard, Standing
from bot.ui import text
from bot.ui.screen import GOLD, Screen, button

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
TITLES = {
    Board.CHIPS: "chips",
    Board.NET: "net winnings",
    Board.WEEK: "net winnings this week",
}


def leaderboard_screen(board: Leaderboard, caller_id: int) -> Screen:
    lines = [standing_line(row, board.board) for row in board.rows]
    embed = discord.Embed(
        title=f"Leaderboard: {TITLES[board.board]}",
        description="\n".join(lines) or "Nobody has played yet. Start with `/blackjack`.",
        colour=GOLD,
    )
    own = standing_line(board.own, board.board) if board.own else "Play a round to get one."
    embed.add_field(name="Your rank", value=own)
    embed.set_footer(
        text=f"Page {board.page:,} of {board.pages:,} · {text.counted(board.players, 'player')}"
    )
    if board.pages == 1:
        return Screen(embed=embed)
    turns = [
        button(label, "board", caller_id, board.board, page, disabled=not 1 <= page <= board.pages)
        for label, page in (("Previous", board.page - 1), ("Next", board.page + 1))
    ]
    return Screen(embed=embed, rows=[turns])


def standing_line(row: Standing, board: Board) -> str:
    score = text.chips(row.score) if board is Board.CHIPS else text.signed(row.score)
    return f"{_MEDALS.get(row.rank, f'`#{row.rank:,}`')} **{text.name(row.name)}** · {score}"
