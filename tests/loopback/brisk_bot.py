"""The real command, except that a duel's next hand follows at once, and so between two kills."""

from bot import cli
from bot.model.tournaments import tournament


def main():
    tournament.RESULT_SECONDS = 0.1
    cli.main()
