"""This module shows cards as the application's emoji, or as text until those are uploaded."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, repeat

import discord

from bot.game import Card
from bot.ui.interactions import failures
from bot.ui.pictures.cards import BACK, NAMES, draw_card

log = logging.getLogger(__name__)

_SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦", "H": "♥", "S": "♠\ufe0e"}
_RETRY_SECONDS = (60, 300, 1800)

# As emoji, ♠ and ♣ vanish on the dark theme. Backticks and U+FE0E keep them text.
TEXT_FACES: dict[str, str] = {card: f"`{card.rank}{_SUIT_SIGNS[card.suit]}`" for card in Card}
TEXT_FACES[BACK] = "`??`"


class CardFaces:
    def __init__(self) -> None:
        self.emoji: dict[str, str] | None = None  # all 53, or none: a mix reads badly

    def line(self, cards: Iterable[str], *, as_text: bool = False) -> str:
        look = TEXT_FACES if as_text or not self.emoji else self.emoji
        return " ".join([look[card] for card in cards])

    async def wait_for_upload(self, client: discord.Client) -> None:
        """Wait until another of the bot's processes has uploaded the emoji, and then use them."""
        while True:
            with suppress(*failures.DELIVERY_ERRORS):
                if (found := await _uploaded(client)).keys() >= {*NAMES}:
                    self.emoji = {name: found[name] for name in NAMES}
                    return
            await asyncio.sleep(_RETRY_SECONDS[0])

    async def upload(self, client: discord.Client) -> None:
        """Find the emoji by name, and upload those that are missing, however long it takes."""
        pauses = chain(_RETRY_SECONDS, repeat(_RETRY_SECONDS[-1]))
        while True:
            try:
                self.emoji = await _complete_emoji(client)
                return
            except failures.DELIVERY_ERRORS as error:
                if seconds := failures.retry_after(error):
                    log.info("Discord limits emoji uploads, so they go on in %.0f s.", seconds)
                else:
                    failures.report("upload the card emoji, so cards are shown as text", error)
                if failures.classify(error) is not failures.Failure.PASSING:
                    return
            await asyncio.sleep(seconds or next(pauses))


async def _uploaded(client: discord.Client) -> dict[str, str]:
    return {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}


async def _complete_emoji(client: discord.Client) -> dict[str, str]:
    found = await _uploaded(client)
    missing = [name for name in NAMES if name not in found]
    if missing:
        log.info("Uploading %d card emoji; cards are text until that is done.", len(missing))
    for name in missing:
        image = await asyncio.to_thread(draw_card, name)
        try:
            found[name] = str(await client.create_application_emoji(name=str(name), image=image))
        except discord.HTTPException:
            # A try that seemed to fail may have landed, and then its retry is refused.
            if name not in (found := await _uploaded(client)):
                raise
    return {name: found[name] for name in NAMES}
