"""A settled round, shown again."""

import textwrap
from collections.abc import Mapping

import discord

from bot.game.round import Round
from bot.game.seat import Seat
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Name, Signed
from bot.model.accounts import Account
from bot.model.table_parts import Deal
from bot.ui import terms
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Screen
from bot.ui.table.card_faces import CardFaces
from bot.ui.table.hands import add_hands

_MOVES_LENGTH = 1_900  # what the fullest table leaves of an embed


def past_round_screen(
    t: Translator,
    deal: Deal,
    players: Mapping[int, Account],
    faces: CardFaces,
    back: routes.HistoryPage,
) -> Screen:
    game = deal.round
    names = {account: t.show(Name(player.name)) for account, player in players.items()}
    embed = discord.Embed(title=t("Round {number}", number=str(deal.number)), colour=FELT)
    add_hands(t, embed, game, names, faces)
    moves = [
        t(
            "**{who}** {net}: {moves}",
            who=names[seat.player],
            net=Signed(seat.net),
            moves=_moves(t, game, seat),
        )
        for seat in game.seats
    ]
    embed.description = "\n".join([f"<t:{round(deal.settled_at or 0)}:f>", *moves])
    embed.set_footer(text=terms.rules_in_short(t, game.rules))
    buttons = [Button(t(Term("button", "Back")), back)]
    if game.rules.can_be_coached:
        review = routes.Review(deal.number, back.user_id)
        buttons.append(Button(t(Term("button", "Review")), review))
    buttons.append(Button(t(Term("button", "Verify")), routes.Proof(deal.number)))
    return Screen(embed=embed, rows=[buttons])


def _moves(t: Translator, game: Round, seat: Seat) -> str:
    made = []
    if seat.insured is not None:
        made.append(t(terms.insurance_answer(seat.insured, game.offers_even_money(seat))))
    made += [
        t("{move} on {hand}", move=terms.move_made(move), hand=terms.hand_faced(move, game.rules))
        for move in game.moves
        if move.player == seat.player
    ]
    room = _MOVES_LENGTH // len(game.seats)
    return textwrap.shorten(t.series(made), room, placeholder=" …") or t("no move to make")
