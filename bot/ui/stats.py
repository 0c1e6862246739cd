"""A player's season in numbers, with a picture of the balance."""

import io

import discord
from PIL import Image, ImageDraw, ImageFont

from bot.model.calendar import day_of
from bot.model.history import Stats
from bot.ui import text
from bot.ui.screen import FELT, Screen, add_lines

_SIZE = 1600, 800  # drawn at twice the size, for smooth lines
_PAPER, _GRID, _INK, _LINE, _FILL = "#1e1f22", "#3f4147", "#dbdee1", "#3ddc84", "#1d3b2b"


def stats_screen(stats: Stats, name: str, zone: str) -> Screen:
    """Draws a picture, so call it off the event loop."""
    totals = stats.totals
    embed = discord.Embed(title=f"{text.name(name)} · season {stats.season}", colour=FELT)
    add_lines(
        embed,
        text.counted(totals.rounds, "round"),
        [
            f"{totals.wins:,} won · {totals.pushes:,} pushed · {totals.losses:,} lost",
            text.counted(totals.blackjacks, "blackjack"),
        ],
    )
    add_lines(
        embed,
        f"Net winnings {text.signed(totals.net)}",
        [f"Biggest win {totals.biggest_win:,} · best streak {totals.best_streak:,}"],
    )
    embed.set_image(url="attachment://balance.png")
    embed.set_footer(text="Chips after each round or other change")
    return Screen(embed=embed, files=[("balance.png", draw_balances(stats.balances, zone))])


def draw_balances(balances: list[tuple[float, int]], zone: str) -> bytes:
    values = [chips for _, chips in balances] * (2 if len(balances) == 1 else 1)
    low, high = min(values), max(values)
    if low == high:
        low, high = 0, max(2, 2 * high)
    image = Image.new("RGB", _SIZE, _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(60)
    left, right = 60 + pen.textlength(f"{high:,}", font), _SIZE[0] - 50
    top, bottom = 70, _SIZE[1] - 130

    def height(chips: int) -> float:
        return bottom - (bottom - top) * (chips - low) / (high - low)

    step = (right - left) / (len(values) - 1)
    points = [(left + step * place, height(chips)) for place, chips in enumerate(values)]
    pen.polygon([(left, bottom), *points, (right, bottom)], fill=_FILL)
    for chips in {low, (low + high) // 2, high}:
        pen.line([(left, height(chips)), (right, height(chips))], _GRID, 3)
        pen.text((left - 24, height(chips)), f"{chips:,}", _INK, font, anchor="rm")
    pen.line(points, _LINE, 9, joint="curve")
    pen.circle(points[-1], 16, _LINE)
    for x, (moment, _), anchor in ((left, balances[0], "lm"), (right, balances[-1], "rm")):
        day = day_of(moment, zone)
        pen.text((x, bottom + 75), f"{day.day} {day:%b %Y}", _INK, font, anchor=anchor)
    png = io.BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
