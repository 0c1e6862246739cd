"""This module implements the shuffle that anyone can check. docs/fairness.md specifies it."""

import hashlib
import hmac
import struct
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from bot.game.cards import DECK, Card

SECRET_BYTES = 32
_LABEL = b"blackjack-shoe-v1"
_RANGE = 2**32

Shoe = Callable[[int], Card]
"""A shoe gives the card at a position, counted from 0 at the start of the round."""


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def hash_word(word: str) -> bytes:
    return hashlib.sha256(unicodedata.normalize("NFC", word.strip(" ")).encode()).digest()


def shuffled_shoe(secret: bytes, word_hashes: Sequence[bytes], decks: int) -> Shoe:
    """Return a shoe that shuffles only as far as it is dealt. Another follows if it runs dry."""
    cards = (card for index in count() for card in _shuffle(secret, word_hashes, decks, index))
    drawn: list[Card] = []

    def card_at(position: int) -> Card:
        while len(drawn) <= position:
            drawn.append(next(cards))
        return drawn[position]

    return card_at


def _shuffle(secret: bytes, word_hashes: Sequence[bytes], decks: int, index: int) -> Iterator[Card]:
    numbers = _random_numbers(secret, word_hashes, index)
    cards = list(DECK * decks)
    for position in range(len(cards)):
        other = position + uniform_below(len(cards) - position, numbers)
        cards[position], cards[other] = cards[other], cards[position]
        yield cards[position]


def _random_numbers(secret: bytes, word_hashes: Sequence[bytes], index: int) -> Iterator[int]:
    prefix = _LABEL + struct.pack(">I", len(word_hashes)) + b"".join(word_hashes)
    for block in count():
        message = prefix + struct.pack(">II", index, block)
        yield from struct.unpack(">8I", hmac.digest(secret, message, "sha256"))


def uniform_below(bound: int, numbers: Iterator[int]) -> int:
    # The uneven tail of the range is skipped: it would favour low results.
    limit = _RANGE - _RANGE % bound
    while (number := next(numbers)) >= limit:
        pass
    return number % bound
