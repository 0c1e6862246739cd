"""This module holds what a proof says, both in Discord and on the page that comes with it."""

from bot.i18n.message import Message
from bot.model.tables.proof import Check

SECRET = Message(
    "The secret is a long random code that decides the order of the cards. The bot picks it before "
    "anyone bets, and shows it after the round."
)
COMMITMENT = Message(
    "The commitment is a fingerprint of the secret, which you can see before you bet. It gives "
    "nothing away, but a different secret would have a different fingerprint."
)
SEED_WORD = Message(
    "A seed word is any word that you add to your bet. It changes the shuffle, so the bot can't "
    "pick a secret that is bad for you."
)

PASSED = {
    Check.SECRET: Message(
        "The shuffle matches the code (commitment) that was shown before the round."
    ),
    Check.CARDS: Message("Shuffling again with the secret gives the cards that were dealt."),
    Check.WORDS: Message("Nobody outside the table had any effect on the shuffle."),
    Check.KEPT: Message("The code that you copied before the round is this round's."),
    Check.WORD: Message("The word that you added to your bet was used in this shuffle."),
}
FAILED = {
    Check.SECRET: Message(
        "The shuffle does not match the code (commitment) that was shown before the round."
    ),
    Check.CARDS: Message("The cards that were dealt do not match this round's shuffle."),
    Check.WORDS: Message(
        "More words were mixed into the shuffle than there were players. Someone who was not "
        "playing could have changed the shuffle."
    ),
    Check.KEPT: Message(
        "The code that you entered is not this round's. Either it is from another round or table, "
        "or the shuffle was changed after you copied it."
    ),
    Check.WORD: Message(
        "The word that you entered was not used in this shuffle. Either you gave it for another "
        "round, you typed it differently (capital letters count), or it was left out."
    ),
}

ALL_PASSED = Message("This round passed every check below.")
NOT_PROVEN = Message(
    "This round is not proven fair. If you entered a code or a word, check it for a typing "
    "mistake. Otherwise, show this result to an admin."
)
NOTHING_KEPT = Message(
    "For a full check, you also need a code (the commitment) that you copied from `/verify` "
    "before the round."
)


def title(number: int, *, passed: bool) -> Message:
    if passed:
        return Message("Proof of round {number}", number=str(number))
    return Message("Round {number} failed the check", number=str(number))
