"""This module draws the card emoji. They show some 22 pixels high, so the rank fills the card."""

import io
import math

from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.game import Card

BACK = "back"
NAMES = (*Card, BACK)

_EMOJI_SIZE = 128
_MARGIN = 4  # or the cards of two lines touch
_CANVAS = 512  # drawn large and scaled down, for smooth edges
_OUTLINE = (30, 2, 482, 510)
_INK = {"C": "#15171a", "S": "#15171a", "D": "#d81e2c", "H": "#d81e2c"}
_PIP_CENTRE, _PIP_RADIUS = (256, 392), 98

_Point = tuple[float, float]


def draw_card(name: str) -> bytes:
    """Return a PNG of a card, given its name in `NAMES`."""
    image = Image.new("RGBA", (_CANVAS, _CANVAS))
    pen = ImageDraw.Draw(image)
    # The grey edge keeps a white card visible on the light theme.
    pen.rounded_rectangle(_OUTLINE, 52, fill="white", outline="#8a8f98", width=10)
    if name == BACK:
        _draw_back(pen)
    else:
        _draw_face(pen, Card(name))
    png = io.BytesIO()
    side = _EMOJI_SIZE - 2 * _MARGIN
    ImageOps.expand(image.resize((side, side), Image.Resampling.LANCZOS), _MARGIN).save(png, "PNG")
    return png.getvalue()


def _draw_back(pen: ImageDraw.ImageDraw) -> None:
    pen.rounded_rectangle((64, 36, 448, 476), 30, fill="#2b4fb3")
    for radius, colour in ((170, "#9db6f7"), (128, "#2b4fb3"), (62, "#9db6f7")):
        pen.polygon([(256 + x * radius, 256 + y * radius) for x, y in _diamond()], fill=colour)


def _draw_face(pen: ImageDraw.ImageDraw, card: Card) -> None:
    ink = _INK[card.suit]
    font = ImageFont.load_default(310)
    pen.text((256, 262), card.rank, ink, font, anchor="ms", stroke_width=11, stroke_fill=ink)
    (left, top), radius = _PIP_CENTRE, _PIP_RADIUS
    for shape in _pip(card.suit):
        pen.polygon([(left + x * radius, top + y * radius) for x, y in shape], fill=ink)


def _pip(suit: str) -> list[list[_Point]]:
    """Return a suit's shapes, within a square from -1 to 1."""
    stem = [(0.0, -0.1), (0.1, 0.6), (0.42, 1.0), (-0.42, 1.0), (-0.1, 0.6)]
    if suit == "D":
        return [_diamond()]
    if suit == "H":
        return [_heart()]
    if suit == "S":
        return [[(x * 0.95, -y * 0.82 - 0.2) for x, y in _heart()], stem]
    return [_disc(0, -0.54), _disc(-0.56, 0.2), _disc(0.56, 0.2), _disc(0, 0, 0.25), stem]


def _angles() -> list[float]:
    return [step * math.tau / 96 for step in range(96)]


def _diamond() -> list[_Point]:
    return [(0, -1), (0.8, 0), (0, 1), (-0.8, 0)]


def _disc(x: float, y: float, radius: float = 0.45) -> list[_Point]:
    return [(x + radius * math.cos(t), y + radius * math.sin(t)) for t in _angles()]


def _heart() -> list[_Point]:
    def height(t: float) -> float:
        return 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)

    return [(1.05 * math.sin(t) ** 3, -(height(t) + 2.5) / 14.5) for t in _angles()]
