"""This module shows a settled round again."""

from collections.abc import Callable, Mapping
from functools import partial

import discord

from bot.game.round import Round
from bot.game.seat import Seat
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.accounts import Account
from bot.model.tables.parts import DealtRound
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import FELT, LONGEST_EMBED, Button, Screen
from bot.ui.screens.tables.hands import add_hands, fitted

_LONGEST_MOVES = 1_900


def past_round_screen(
    t: Translator,
    deal: DealtRound,
    players: Mapping[int, Account],
    faces: CardFaces,
    back: routes.HistoryPage,
) -> Screen:
    buttons = [Button(t(Term("button", "Back")), back)]
    if deal.round.rules.can_be_coached:
        review = routes.Review(deal.number, back.user_id)
        buttons.append(Button(t(Term("button", "Review")), review))
    buttons.append(Button(t(Term("button", "Verify")), routes.Proof(deal.number)))
    return Screen(embed=fitted(t, players, faces, partial(_embed, deal)), rows=[buttons])


def _embed(
    deal: DealtRound, t: Translator, names: Mapping[int, str], faces: CardFaces
) -> discord.Embed:
    game = deal.round
    embed = discord.Embed(title=t("Round {number}", number=str(deal.number)), colour=FELT)
    add_hands(t, embed, game, names, faces)
    dealer = embed.description or ""
    embed.set_footer(text=terms.rules_in_short(t, game.rules))

    def describe(moves: Callable[[Seat], str]) -> None:
        lines = [
            t(
                "{result} Moves: {moves}",
                result=terms.past_result(f"**{names[s.player]}**", s.net),
                moves=moves(s),
            )
            for s in game.seats
        ]
        embed.description = "\n".join([f"<t:{round(deal.settled_at or 0)}:f>", *lines, "", dealer])

    describe(lambda _: "")  # to see what room the rest leaves
    room = min(_LONGEST_MOVES, LONGEST_EMBED - len(embed)) // len(game.seats)
    describe(lambda seat: _moves(t, game, seat, room))
    return embed


def _moves(t: Translator, game: Round, seat: Seat, room: int) -> str:
    made = []
    if seat.insured is not None:
        made.append(t(terms.insurance_answer(seat.insured, game.offers_even_money(seat))))
    made += [
        t("{move} with {hand}", move=terms.move_made(move), hand=terms.hand_faced(move, game.rules))
        for move in game.moves
        if move.player == seat.player
    ]
    while len(made) > 1 and len(t.series(made)) > room:
        made[-2:] = ["…"]
    return t.series(made) or t("none were needed")
