"""The real command, except that everyone counts as experienced, as most players are."""

from bot import cli
from bot.model.accounts import Account


def main():
    Account.is_a_newcomer = False
    cli.main()
