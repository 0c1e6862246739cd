"""Commitments, and the proof of a settled round."""

import discord

from bot.game.shoe import commitment
from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.table import Deal, Table, Upcoming
from bot.ui.screen import FELT, Screen, add_lines


def _commitment(round_: Deal | Upcoming) -> str:
    return commitment(bytes.fromhex(round_.secret))


def commitments_screen(t: Translator, table: Table) -> Screen:
    embed = discord.Embed(
        title=t("This channel's commitments"),
        description=t(
            "Each round is shuffled from a secret that is fixed before it takes a bet. A "
            "commitment is that secret's SHA-256.\n"
            "1. Keep a copy of the next one.\n"
            "2. Bet with a word of your own: `/blackjack bet:100 seed:…`\n"
            "3. Afterwards, `/verify round:…` shows the secret."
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


def proof_screen(t: Translator, deal: Deal) -> Screen:
    """The command is the message's text, where a phone can copy it."""
    game = deal.round
    command = (
        f"blackjack-bot verify --commitment {_commitment(deal)} --secret {deal.secret} "
        f"--decks {game.rules.decks} {''.join(f'--word-hash {h} ' for h in deal.word_hashes)}"
        f"--cards {','.join(game.dealt)}"
    )
    embed = discord.Embed(
        title=t("Proof of round {number}", number=str(deal.number)),
        description=t(
            "Compare the commitment with the one that you kept. To check the cards, install this "
            "bot's program, which needs no token for it, and run the line above. Add `--word` "
            "and your word to check that too."
        ),
        colour=FELT,
    )
    words = [f"`{digest}`" for digest in deal.word_hashes] or [t(Term("no words", "None"))]
    add_lines(embed, t("Commitment"), [f"`{_commitment(deal)}`"])
    add_lines(embed, t("Secret"), [f"`{deal.secret}`"])
    add_lines(embed, t("Hashes of players' words"), words)
    add_lines(embed, t("Decks"), [t.show(game.rules.decks)])
    add_lines(embed, t("Cards in the order dealt"), [" ".join(game.dealt)])
    return Screen(f"```\n{command}\n```", embed)
