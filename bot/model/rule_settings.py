"""This module declares the rules as settings. Their fields and defaults are those of `Rules`."""

from bot.game.rules import MAX_DECKS
from bot.i18n.message import Message
from bot.model.setting_kinds import Choice, Group, Number, Option, Setting, Switch

RULE_SETTINGS = (
    Setting(
        Group.RULES,
        Number(1, MAX_DECKS),
        Message("Decks of cards"),
        Message("How many decks are shuffled together"),
        key="decks",
    ),
    Setting(
        Group.RULES,
        Choice(
            {
                "1 or 11": Option("1 or 11", Message("1 or 11")),
                "always 11": Option("always 11", Message("always 11")),
                "always 1": Option("always 1", Message("always 1")),
            }
        ),
        Message("Aces count as"),
        Message("What an ace counts as"),
        key="aces",
    ),
    Setting(
        Group.RULES,
        Choice(
            {
                "one card": Option("one card", Message("one card")),
                "no card": Option("no card", Message("no card")),
            }
        ),
        Message("Dealer shows"),
        Message("How many of the dealer's cards are face up"),
        key="dealer_shows",
    ),
    Setting(
        Group.RULES,
        Switch(),
        Message("Dealer hits soft 17"),
        Message("Whether the dealer takes a card on a 17 with an ace as 11"),
        key="dealer_hits_soft_17",
    ),
    Setting(
        Group.RULES,
        Choice(
            {
                "3:2": Option("3:2", "3:2"),
                "6:5": Option("6:5", "6:5"),
                "none": Option(None, Message("nothing extra")),
            }
        ),
        Message("Blackjack pays"),
        Message("A blackjack on a bet of 100 wins 150 at 3:2, or 120 at 6:5"),
        key="blackjack_pays",
    ),
    Setting(
        Group.RULES,
        Choice(
            {
                "9-11": Option("9-11", Message("on totals of 9 to 11")),
                "any": Option("any", Message("on any two cards")),
                "off": Option(None, Message("never")),
            }
        ),
        Message("Players may double"),
        Message("When a player may double the bet for one last card"),
        key="double",
    ),
    Setting(
        Group.RULES,
        Switch(),
        Message("Splitting"),
        Message("Whether a player may split a pair into two hands"),
        key="split",
    ),
    Setting(
        Group.RULES,
        Switch(),
        Message("Doubling after a split"),
        Message("Whether a player may double after splitting"),
        key="double_after_split",
    ),
    Setting(
        Group.RULES,
        Switch(),
        Message("Surrendering"),
        Message("Whether a player may give up a hand and get half the bet back"),
        key="surrender",
    ),
    Setting(
        Group.RULES,
        Switch(),
        Message("Insurance bets"),
        Message("Whether players may bet that a dealer's ace makes 21"),
        key="insurance",
    ),
)
