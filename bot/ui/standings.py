"""The balance and leaderboard screens."""

import discord

from bot.model.rankings import Balance, Board, Leaderboard, Standing
from bot.ui import text
from bot.ui.screen import GOLD, Screen, button

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TITLES = {
    Board.CHIPS: "Most chips",
    Board.NET: "Net winnings",
    Board.WEEK: "Net winnings this week",
}


def balance_screen(balance: Balance, whose: str | None) -> Screen:
    """`whose` is the member's name, if it is not the caller's own balance."""
    owner = f" for {text.name(whose)}" if whose else ""
    rank = f"Rank {balance.rank:,} of {balance.players:,}" if balance.rank else "Not ranked yet"
    details = text.dotted(f"{balance.held:,} on tables", rank)
    return Screen(f"{text.chips(balance.chips)} to spend{owner}\n{details}")


def leaderboard_screen(board: Leaderboard, caller_id: int) -> Screen:
    lines = [standing_line(row, board.board) for row in board.rows]
    embed = discord.Embed(
        title=f"Leaderboard: {_TITLES[board.board].lower()}",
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
