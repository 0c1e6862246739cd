"""This module answers How to play with the moves that are open now, and an example."""

from bot.game import Action, Card, Rules
from bot.game.round import Phase, Round
from bot.game.scoring import score
from bot.game.seat import Seat
from bot.i18n.message import Message, Term, sentences
from bot.i18n.translator import Translator
from bot.model.tables.table import TableView
from bot.ui import terms
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen
from bot.ui.screens.tables import lessons

HOW_TO_PLAY = Term("button", "How to play")
_EXAMPLE_CARDS = {value: Card.parse(f"S{value}") for value in range(2, 11)}


def how_to_play_screen(t: Translator, rules: Rules, view: TableView | None, user_id: int) -> Screen:
    """Explain the decision that the reader faces at this table, or else the game in general."""
    game = view.table.running.round if view and view.table.running else None
    account = view.account_of(user_id) if view else None
    seat = game.seat_of(account.id) if game and account else None
    rules = game.rules if game and seat else rules
    if game and seat and account and view and seat in game.to_act:
        now = _decision(t, game, seat, view.stakeable(account))
    else:
        has_bet = bool(view and account and account.id in view.table.upcoming.bets)
        now = [*_in_general(t), t(_next_step(view, has_cards=seat is not None, has_bet=has_bet))]
    lines = [
        "### " + t("How to play"),
        t(sentences(lessons.AIM, lessons.card_values(rules))),
        *now,
    ]
    return Screen(
        "\n".join(lines), rows=[[Button(t(Term("button", "All the rules")), routes.ShowRules())]]
    )


def _decision(t: Translator, game: Round, seat: Seat, chips: int) -> list[str]:
    if game.phase is Phase.INSURANCE:
        return ["", t(lessons.insurance(game, seat))]
    assert seat.open_hand is not None
    cards, rules = seat.open_hand.cards, game.rules
    affordable = [a for a in game.actions_of(seat) if chips >= seat.bet or not a.costs_a_bet]
    moves = [
        sentences(lessons.HIT, _hit_example(cards, rules)),
        sentences(lessons.STAND, lessons.how_the_dealer_plays(rules)),
        *(
            lessons.extra_move(a, seat.bet)
            for a in affordable
            if a not in (Action.HIT, Action.STAND)
        ),
    ]
    heading = t("You have **{total}**. These moves are open now:", total=terms.total(cards, rules))
    return ["", heading, *(f"- {t(move)}" for move in moves)]


def _hit_example(cards: list[Card], rules: Rules) -> Message:
    totals = {value: score([*cards, card], rules).total for value, card in _EXAMPLE_CARDS.items()}
    best = max(totals, key=lambda value: totals[value] * (totals[value] <= 21))
    good = Message(
        "For example, drawing {card} would give you {total}.", card=best, total=totals[best]
    )
    if totals[10] <= 21:
        return sentences(
            good,
            Message("Only an ace could take you over 21.")
            if _ace_busts(cards, rules)
            else Message("No card can take you over 21 now."),
        )
    bad = Message("Drawing 10 would give you {total}, and you would lose.", total=totals[10])
    return sentences(good, bad) if totals[best] <= 21 else bad


def _ace_busts(cards: list[Card], rules: Rules) -> bool:
    return score([*cards, Card.parse("SA")], rules).bust


def _in_general(t: Translator) -> list[str]:
    example = t(
        "For example, you have 14, press **Hit** and draw a 5. You stand on 19, and the dealer "
        "ends on 18. You are closer to 21, so a bet of 100 gets you 200 back."
    )
    return [f"- {t(lessons.HIT)}", f"- {t(lessons.STAND)}", example, ""]


def _next_step(view: TableView | None, *, has_cards: bool, has_bet: bool) -> Message:
    if has_cards:
        return Message("You have nothing to decide right now. The table shows whose turn it is.")
    if has_bet:
        return Message("Your bet is placed. Wait for your cards.")
    if view and view.table.is_open and view.table.owner is None:
        return Message("To play, press **Join** on the table and enter a bet.")
    return Message("To play, use `/blackjack bet:100`.")
