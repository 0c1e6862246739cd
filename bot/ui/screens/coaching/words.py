"""This module holds the sentences that several of the coach's screens use."""

from collections.abc import Iterable

from bot.game import Action, Card, Rules
from bot.game.round import Move
from bot.game.scoring import score
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips
from bot.model.coaching.advice import Values
from bot.model.coaching.decision import Decision
from bot.model.coaching.habits import ACE_UP
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.screens.tables.lessons import HIT, STAND

MEANINGS = {
    Action.HIT: HIT,
    Action.STAND: STAND,
    Action.DOUBLE: Message("**Double** doubles your bet, and gives you exactly one more card."),
    Action.SPLIT: Message("**Split** turns a pair into two hands, each with its own bet."),
    Action.SURRENDER: Message("**Surrender** gives up the hand, and returns half of your bet."),
}
SOFT = Message("A **soft** total has an ace that counts as 11.")
INSURANCE = Message("**Insurance** is an extra bet that the dealer has blackjack.")
EVEN_MONEY = Message(
    "You have 21 with two cards, and the dealer may too. **Even money** takes a smaller win for "
    "certain, instead of risking a tie."
)


def cards_heading(t: Translator, hand: Iterable[Card], upcard: Card, faces: CardFaces) -> str:
    own, dealers = faces.line(list(hand)), faces.line([upcard])
    return "## " + t("{hand} against {upcard}", hand=own, upcard=dealers)


def situation(move: Move | Decision, upcard: Card, rules: Rules) -> Message:
    return Message(
        "You have {hand}, and the dealer shows {upcard}.",
        hand=terms.hand_faced(move, rules),
        upcard=terms.upcard(upcard),
    )


def is_called_soft(move: Move | Decision, rules: Rules) -> bool:
    """Return whether the hand is named as a soft total, which then needs explaining."""
    aces = len(move.cards) == 2 and move.cards[0].rank == move.cards[1].rank
    return score(move.cards, rules).soft and not (aces and rules.split)


def averages_heading(bet: int) -> Message:
    return Message("On average, with a bet of {bet}:", bet=Chips(bet))


def if_all_lose(values: Values) -> Message | None:
    """Explain a best move that loses, which would otherwise look like bad advice."""
    if max(values.values()) >= 0:
        return None
    return Message("This hand is at a disadvantage, so the best move is the one that loses least.")


def average(move: Message, chips: float) -> Message:
    amount = Chips(abs(float(chips)))
    if round(chips, 1) > 0:
        return Message("{move} wins {amount}.", move=move, amount=amount)
    if round(chips, 1) < 0:
        return Message("{move} loses {amount}.", move=move, amount=amount)
    return Message("{move} breaks even.", move=move)


def verdict(made: Message, best: Message, *, right: bool) -> Message:
    if made is best:
        return Message("You chose **{made}**, which is the best move.", made=made)
    if right:
        return Message(
            "You chose **{made}**, which is about as good as {best}.", made=made, best=best
        )
    return Message("The best move is **{best}**. You chose {made}.", made=made, best=best)


def score_of(right: int, hands: int) -> Message:
    return Plural(
        "You got **{right} of {count}** hand right.",
        "You got **{right} of {count}** hands right.",
        hands,
        right=right,
    )


def span(least: Message | int, most: Message | int) -> Message | int:
    if least == most:
        return least
    return Term("a range of totals or cards", "{least} to {most}", least=least, most=most)


def upcards(least: int, most: int) -> Message | int:
    """Name a range of the dealer's cards, in which the ace comes last."""
    if least == ACE_UP:
        return terms.upcard(Card.SA)
    return span(least, Term("the end of a range of cards", "ace") if most == ACE_UP else most)
