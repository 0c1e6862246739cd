"""Stacked shoes, written hand by hand rather than in deal order."""

from bot.game import Card


def cards(text):
    """Cards from "H6 SQ"; a bare rank such as "6" is a spade."""
    return [Card.parse(word if word[0] in "CDHS" else "S" + word) for word in text.split()]


def stacked(*seats, dealer, then=""):
    """A shoe that deals each seat and the dealer their two cards, then `then` in order."""
    hands = [cards(hand) for hand in (*seats, dealer)]
    order = [hand[i] for i in (0, 1) for hand in hands] + cards(then)
    return order.__getitem__
