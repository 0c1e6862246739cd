"""The real command, except that every round is 2, 2 against the dealer's 9, 9, then twos.

STACKED_HAND gives the player another hand, and STACKED_NEXT puts cards before the twos.
"""

import os
from functools import partial

from bot import cli, client
from bot.hosting import run
from tests.shoes import stacked


def main():
    hand, following = os.environ.get("STACKED_HAND", "2 2"), os.environ.get("STACKED_NEXT", "")
    shoe = stacked(hand, dealer="9 9", then=following + " 2" * 60)
    run.BlackjackBot = partial(client.BlackjackBot, shuffler=lambda *_: shoe)
    cli.main()
