"""The real command, except that every round is 2, 2 against the dealer's 9, 9, then twos."""

from functools import partial

from bot import cli, client
from bot.hosting import run
from tests.shoes import stacked


def main():
    shoe = stacked("2 2", dealer="9 9", then="2 " * 60)
    run.BlackjackBot = partial(client.BlackjackBot, shuffler=lambda *_: shoe)
    cli.main()
