"""The game's own words, where more than one screen uses them."""

from bot.game import Action, Card, Rules, value_of_card
from bot.game.round import Move
from bot.game.scoring import score
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.ui.screen import dotted

MOVE_BUTTONS = {
    Action.HIT: Term("button", "Hit"),
    Action.STAND: Term("button", "Stand"),
    Action.DOUBLE: Term("button", "Double"),
    Action.SPLIT: Term("button", "Split"),
    Action.SURRENDER: Term("button", "Surrender"),
}
MOVES = {
    Action.HIT: Term("a move, in a sentence", "hit"),
    Action.STAND: Term("a move, in a sentence", "stand"),
    Action.DOUBLE: Term("a move, in a sentence", "double"),
    Action.SPLIT: Term("a move, in a sentence", "split"),
    Action.SURRENDER: Term("a move, in a sentence", "surrender"),
}
INSURANCE_ANSWERS = {
    True: Term("a move, in a sentence", "insurance"),
    False: Term("a move, in a sentence", "no insurance"),
}


def move_made(move: Move) -> Message:
    return Term("a move, in a sentence", "auto-stand") if move.automatic else MOVES[move.action]


def total(cards: list[Card], rules: Rules) -> Message | int:
    points, soft = score(cards, rules)
    if rules.aces == "always 11" and [value_of_card(card) for card in cards] == [1, 1]:
        return Message("{total} (two aces, 11 each)", total=points)
    if soft and points < 21:
        return Message("soft {total}", total=points)
    fell_back = rules.has_blackjack and points < 21 and 1 in map(value_of_card, cards)
    return Message("hard {total}", total=points) if fell_back else points


def upcard(card: Card) -> Message | int:
    value = value_of_card(card)
    return Term("the dealer's card", "an ace") if value == 1 else value


def rules_in_short(t: Translator, rules: Rules) -> str:
    return dotted(
        t("Blackjack pays {odds}", odds=rules.blackjack_pays or "1:1")
        if rules.has_blackjack
        else t("Aces always {ace}", ace=11 if rules.aces == "always 11" else 1),
        t("Dealer hits soft 17") if rules.dealer_hits_soft_17 else t("Dealer stands on 17"),
        t(Plural("{count} deck", "{count} decks", rules.decks)),
    )
