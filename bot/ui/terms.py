"""This module holds the game's own words, where more than one screen uses them."""

from bot.game import Action, Card, Rules, value_of_card
from bot.game.round import Move
from bot.game.scoring import legal_actions, score
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.model.coaching.decision import Decision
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


def insurance_buttons(even_money: bool) -> tuple[Message, Message]:
    """Return the labels of the buttons for yes and no, in that order."""
    if even_money:
        return Term("button", "Even money"), Term("button", "No thanks")
    return Term("button", "Insurance"), Term("button", "No insurance")


def insurance_answer(yes: bool, even_money: bool) -> Message:
    if even_money:
        if yes:
            return Term("a move, in a sentence", "even money")
        return Term("a move, in a sentence", "no even money")
    if yes:
        return Term("a move, in a sentence", "insurance")
    return Term("a move, in a sentence", "no insurance")


def too_few_to_raise(price: int, balance: object) -> Message:
    return Message(
        "Doubling or splitting costs {price}, and you have only {balance}.",
        price=price,
        balance=balance,
    )


def place_mark(t: Translator, place: int, *, earned: bool = True) -> str:
    medal = {1: "🥇", 2: "🥈", 3: "🥉"}.get(place) if earned else None
    return medal or f"`#{t.show(place)}`"


def move_made(move: Move) -> Message:
    return (
        Term("a move, in a sentence", "automatic stand") if move.automatic else MOVES[move.action]
    )


def total(cards: list[Card], rules: Rules) -> Message | int:
    count, soft = score(cards, rules)
    if rules.aces == "always 11" and [value_of_card(card) for card in cards] == [1, 1]:
        return Message("{total} (two aces, 11 each)", total=count)
    if soft and count < 21:
        return Message("soft {total}", total=count)
    fell_back = rules.has_blackjack and count < 21 and 1 in map(value_of_card, cards)
    return Message("{total} (ace as 1)", total=count) if fell_back else count


def final_total(cards: list[Card], rules: Rules) -> Message | int:
    """Return a finished hand's total: soft no longer matters, but two aces that bust still do."""
    count = score(cards, rules).total
    return total(cards, rules) if count > 21 else count


def hand_faced(move: Move | Decision, rules: Rules) -> Message | int:
    """Name what a decision was about: a pair if it could be split, or else a total."""
    if Action.SPLIT not in legal_actions(move.cards, rules, move.hands):
        return total(list(move.cards), rules)
    return pair(value_of_card(move.cards[0]))


def pair(value: int) -> Message:
    return Message("a pair of aces") if value == 1 else Message("a pair of {value}s", value=value)


def upcard(card: Card) -> Message | int:
    value = value_of_card(card)
    return Term("the dealer's card", "an ace") if value == 1 else value


def main_rule(t: Translator, rules: Rules) -> str:
    if not rules.has_blackjack:
        return t("Aces count as {ace}", ace=11 if rules.aces == "always 11" else 1)
    won, per = rules.blackjack_odds
    return t("Blackjack pays {won} to {per}", won=won, per=per)


def rules_in_short(t: Translator, rules: Rules, *, with_decks: bool = True) -> str:
    return dotted(
        main_rule(t, rules),
        t("Dealer hits soft 17") if rules.dealer_hits_soft_17 else t("Dealer stands on 17"),
        t(Plural("{count} deck", "{count} decks", rules.decks)) if with_decks else "",
    )


def past_result(who: str, net: int) -> Message:
    if net > 0:
        return Message("{who} won {amount}.", who=who, amount=net)
    if net < 0:
        return Message("{who} lost {amount}.", who=who, amount=-net)
    return Message("{who} ended even.", who=who)
