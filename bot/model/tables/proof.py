"""This module checks a settled round against its secret, and against what a player kept."""

import re
from enum import StrEnum

from bot.game.shoe import commitment, hash_word, shuffled_shoe
from bot.model.refusal import Refusal
from bot.model.tables.parts import DealtRound


class Check(StrEnum):
    """A check's value is its name in the page that comes with a proof."""

    SECRET = "secret"
    CARDS = "cards"
    WORDS = "words"
    KEPT = "kept"
    WORD = "word"


def check_round(deal: DealtRound, kept: str | None, word: str | None) -> dict[Check, bool]:
    """Return whether each check passes.

    `SECRET` is left out: the bot works a commitment out from its secret, so it could not fail.
    """
    game, secret = deal.round, bytes.fromhex(deal.secret)
    hashes = [bytes.fromhex(each) for each in deal.word_hashes]
    shoe = shuffled_shoe(secret, hashes, game.rules.decks)
    checks = {
        Check.CARDS: all(card == shoe(position) for position, card in enumerate(game.dealt)),
        Check.WORDS: len(hashes) <= len(game.seats),
    }
    if kept:
        checks[Check.KEPT] = _read_commitment(kept) == commitment(secret)
    if word:
        checks[Check.WORD] = hash_word(word) in hashes
    return checks


def _read_commitment(typed: str) -> str:
    digits = re.sub(r"[\s`]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise Refusal(
            "That is not a whole commitment, so nothing was checked. A commitment has 64 letters "
            "and digits. Copy all of it and nothing else, and try again."
        )
    return digits
