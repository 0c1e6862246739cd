"""`blackjack-bot verify` checks a round's shuffle, with no database and no token."""

import argparse
import sys
from typing import NoReturn

from bot.game import Card
from bot.game.rules import MAX_DECKS
from bot.game.shoe import SECRET_BYTES, commitment, hash_word, shuffled_shoe
from bot.model.settings import MAX_SEATS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--commitment", type=_digest, required=True, help="the secret's fingerprint, from the proof"
    )
    add("--secret", type=_digest, required=True, help="the code that decided the shuffle")
    add("--decks", type=int, choices=range(1, MAX_DECKS + 1), required=True, metavar="1-8")
    add(
        "--word-hash",
        type=_digest,
        action="append",
        default=[],
        help="a seed word's fingerprint; repeat it for each word, in seat order",
    )
    add("--cards", type=_cards, nargs="+", required=True, help="in the order dealt: H6,D10,SQ")
    add(
        "--seats",
        type=int,
        choices=range(1, MAX_SEATS + 1),
        metavar="1-7",
        help="how many players were dealt cards",
    )
    add("--kept", type=_digest, help="the commitment that you copied before the round")
    add("--word", nargs="+", help="your seed word, to check that it went into the shuffle")


def verify(given: argparse.Namespace) -> None:
    if commitment(given.secret) != given.commitment.hex():
        _fail("the secret does not match the commitment.", "One of the two was changed.")
    if given.kept not in (None, given.commitment):
        _fail(
            "this round's commitment is not the one that you kept.",
            "Either yours is from another round or table, or the secret was changed after you "
            "saw it.",
        )
    dealt = [card for cards in given.cards for card in cards]
    words, most_seats = len(given.word_hash), len(dealt) // 2 - 1
    if (given.seats or 0) > most_seats:
        _fail(
            f"{len(dealt)} cards are too few for {given.seats} seat(s).",
            "Cards are missing, or a seat was added.",
        )
    if words > max(0, seats := given.seats or most_seats):
        _fail(
            f"there are {words} seed words for {seats} seat(s), and each seat has one at most.",
            "Someone who was not playing could have changed the shuffle.",
        )
    if given.word is not None and hash_word(" ".join(given.word)) not in given.word_hash:
        _fail(
            "your seed word is not among those used in this shuffle.",
            "Either you gave it for another round, you typed it differently (capital letters "
            "count), or it was left out.",
        )
    shoe = shuffled_shoe(given.secret, given.word_hash, given.decks)
    for position, card in enumerate(dealt):
        if card != shoe(position):
            _fail(
                f"card {position + 1} is {card}, but the shuffle gives {shoe(position)}.",
                "The cards, the secret or the seed words were changed.",
            )
    print(f"OK: the secret matches the commitment, and its shuffle gives these {len(dealt)} cards.")
    if given.kept is None:
        print(
            "To check that the secret was picked before you bet, add --kept and the commitment "
            "that you copied before the round."
        )
    else:
        print("The commitment is the one that you kept, so the secret was not changed since then.")
    if given.word is None:
        print("If you gave a seed word, add --word and that word to check that it was used.")
    else:
        print("Your seed word went into that shuffle.")
    seated = f"{given.seats} seat(s) and " if given.seats else ""
    print(f"Compare with what you saw at the table: {seated}{words} player(s) who gave a word.")


def _fail(finding: str, meaning: str) -> NoReturn:
    sys.exit(
        f"FAILED: {finding}\n{meaning}\nThis round is not proven fair. Check that you copied "
        "everything exactly. If you did, save this result and show it to the server's admins."
    )


def _digest(typed: str) -> bytes:
    try:
        if len(digest := bytes.fromhex(typed.strip("` "))) == SECRET_BYTES:
            return digest
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(
        "expected 64 letters and digits (0-9, a-f); copy the whole code"
    )


def _cards(typed: str) -> list[Card]:
    try:
        if cards := [Card.parse(word) for word in typed.replace(",", " ").split()]:
            return cards
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    raise argparse.ArgumentTypeError("expected cards, such as H6,D10")
