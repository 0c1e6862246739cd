"""This module shows commitments, and the proof of a settled round."""

from collections.abc import Mapping

import discord

from bot.game.shoe import commitment
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.i18n.values import Name
from bot.model.accounts import Account
from bot.model.tables.parts import DealtRound, NextRound
from bot.model.tables.table import Table
from bot.ui.screen import FELT, Screen, add_lines
from bot.ui.screens.tables.checker import checker_page


def _commitment(round_: DealtRound | NextRound) -> str:
    return commitment(bytes.fromhex(round_.secret))


def commitments_screen(t: Translator, table: Table) -> Screen:
    embed = discord.Embed(
        title=t("Your solo table's commitments")
        if table.owner
        else t("This channel's commitments"),
        description=t(
            "Each round is shuffled from a secret that is fixed before it takes a bet. A "
            "commitment is that secret's SHA-256.\n"
            "1. Keep a copy of the next one.\n"
            "2. Bet with a word of your own: `/blackjack bet:100 solo:{solo} seed:…`\n"
            "3. Afterwards, `/verify round:…` shows the secret.",
            solo=str(table.owner is not None),
        ),
        colour=FELT,
    )
    if deal := table.running:
        title = t("In play: round {number}", number=str(deal.number))
        add_lines(embed, title, [f"`{_commitment(deal)}`"])
    title = t("Next: round {number}", number=str(table.upcoming.number))
    return Screen(embed=add_lines(embed, title, [f"`{_commitment(table.upcoming)}`"]))


def word_receipt(t: Translator, table: Table, word_hash: str) -> Screen:
    upcoming, number = table.upcoming, str(table.upcoming.number)
    givers = {account for account, given in upcoming.word_hashes.items() if given == word_hash}
    if table.deal and not givers:
        return Screen(t("Your word went into round {number}.", number=str(table.deal.number)))
    if givers & upcoming.bets.keys():
        return Screen(t("Your word goes into round {number}.", number=number))
    return Screen(t("Your word goes into round {number}, if you bet on it.", number=number))


def moved_word_receipt(t: Translator, table: Table, word_hash: str) -> Screen:
    moved = t("Your word moved to your solo table, together with your bet.")
    return Screen(f"{moved} {word_receipt(t, table, word_hash).content}")


def proof_screen(t: Translator, deal: DealtRound, players: Mapping[int, Account]) -> Screen:
    """Show a round's proof. The command is the whole text, so that a phone copies just that."""
    game = deal.round
    command = (
        f"blackjack-bot verify --commitment {_commitment(deal)} --secret {deal.secret} "
        f"--decks {game.rules.decks} --seats {len(game.seats)} "
        f"{''.join(f'--word-hash {h} ' for h in deal.word_hashes)}--cards {','.join(game.dealt)}"
    )
    embed = discord.Embed(
        title=t("Proof of round {number}", number=str(deal.number)),
        description=t(
            "1. Download the attached page and open it in a browser. It repeats the shuffle, "
            "with nothing to install and no connection.\n"
            "2. Enter the commitment that you kept, and your word.\n"
            "3. Compare the seats, the cards and who gave a word with what you saw.\n"
            "The line above does the same with this bot's program."
        ),
        colour=FELT,
    )
    names = {account: player.name for account, player in players.items()}
    givers = [Name(names[account]) for account in deal.word_givers]
    unknown = [t("One of the players")] * (len(deal.word_hashes) - len(givers))
    words = [
        f"**{t.show(giver)}** `{digest}`"
        for giver, digest in zip([*givers, *unknown], deal.word_hashes, strict=True)
    ]
    add_lines(embed, t("Commitment"), [f"`{_commitment(deal)}`"])
    add_lines(embed, t("Secret"), [f"`{deal.secret}`"])
    add_lines(embed, t("Seats"), [t.series(Name(names[seat.player]) for seat in game.seats)])
    add_lines(embed, t("Hashes of players' words"), words or [t(Term("no words", "None"))])
    add_lines(embed, t("Decks"), [t.show(game.rules.decks)])
    add_lines(embed, t("Cards in the order dealt"), [" ".join(game.dealt)])
    page = checker_page(t, deal, _commitment(deal), names)
    return Screen(command, embed, files=[(f"round-{deal.number}.html", page)])
