"""Stacked shoes, written hand by hand rather than in deal order."""

from bot.game import Card
from bot.game.shoe import shuffled_shoe


def cards(text):
    """Cards from "H6 SQ"; a bare rank such as "6" is a spade."""
    return [Card.parse(word if word[0] in "CDHS" else "S" + word) for word in text.split()]


def stacked(*seats, dealer, then=""):
    """A shoe that deals each seat and the dealer their two cards, then `then` in order."""
    hands = [cards(hand) for hand in (*seats, dealer)]
    order = [hand[i] for i in (0, 1) for hand in hands] + cards(then)
    return order.__getitem__


class Shoes:
    """A shuffler that gives each new round the next stacked shoe, or else a real one."""

    def __init__(self):
        self._waiting, self._by_secret = [], {}

    def stack(self, *seats, dealer, then=""):
        self._waiting.append(stacked(*seats, dealer=dealer, then=then))

    def __call__(self, secret, word_hashes, decks):
        if secret not in self._by_secret and self._waiting:
            self._by_secret[secret] = self._waiting.pop(0)
        return self._by_secret.setdefault(secret, shuffled_shoe(secret, word_hashes, decks))
