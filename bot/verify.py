"""`blackjack-bot verify` checks a round's shuffle, with no database and no token."""

import argparse
import sys

from bot.game import Card
from bot.game.rules import MAX_DECKS
from bot.game.shoe import SECRET_BYTES, commitment, hash_word, shuffled_shoe
from bot.model.settings import MAX_SEATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--commitment", type=_digest, required=True, help="as shown before the round")
    add("--secret", type=_digest, required=True, help="as shown after it")
    add("--decks", type=int, choices=range(1, MAX_DECKS + 1), required=True, metavar="1-8")
    add("--word-hash", type=_digest, action="append", default=[], help="one each, in seat order")
    add("--cards", type=_cards, nargs="+", required=True, help="in the order dealt: H6,D10,SQ")
    add(
        "--seats",
        type=int,
        choices=range(1, MAX_SEATS + 1),
        metavar="1-7",
        help="who were dealt in",
    )
    add("--word", nargs="+", help="your own word, to check that it went into the shuffle")


def verify(given: argparse.Namespace) -> None:
    if commitment(given.secret) != given.commitment.hex():
        sys.exit("FAILED: the secret does not match the commitment.")
    dealt = [card for cards in given.cards for card in cards]
    words, most_seats = len(given.word_hash), len(dealt) // 2 - 1
    if (given.seats or 0) > most_seats:
        sys.exit(f"FAILED: {len(dealt)} cards are too few for {given.seats} seat(s).")
    if words > max(0, seats := given.seats or most_seats):
        sys.exit(
            f"FAILED: there are {words} words for {seats} seat(s), and each seat has one at most."
        )
    if given.word is not None and hash_word(" ".join(given.word)) not in given.word_hash:
        sys.exit("FAILED: that word's hash is not among the word hashes.")
    shoe = shuffled_shoe(given.secret, given.word_hash, given.decks)
    for position, card in enumerate(dealt):
        if card != shoe(position):
            sys.exit(
                f"FAILED: card {position + 1} is {card}, but the shuffle gives {shoe(position)}."
            )
    print(f"OK: the secret matches the commitment, and its shuffle gives these {len(dealt)} cards.")
    if given.word is not None:
        print("Your word went into that shuffle.")
    seated = f"{given.seats} seat(s) and " if given.seats else ""
    print(f"Compare with what you saw at the table: {seated}{words} player(s) who gave a word.")


def _digest(typed: str) -> bytes:
    try:
        if len(digest := bytes.fromhex(typed.strip("` "))) == SECRET_BYTES:
            return digest
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("expected 64 hexadecimal digits")


def _cards(typed: str) -> list[Card]:
    try:
        if cards := [Card.parse(word) for word in typed.replace(",", " ").split()]:
            return cards
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    raise argparse.ArgumentTypeError("expected cards, such as H6,D10")
