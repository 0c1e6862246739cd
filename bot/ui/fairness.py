"""Commitments, and the proof of a settled round."""

import discord

from bot.game.shoe import commitment
from bot.model.table import Deal, Table, Upcoming
from bot.ui.screen import FELT, Screen, add_lines


def _commitment(round_: Deal | Upcoming) -> str:
    return commitment(bytes.fromhex(round_.secret))


def commitments_screen(table: Table) -> Screen:
    embed = discord.Embed(
        title="This channel's commitments",
        description=(
            "Each round is shuffled from a secret that is fixed before it takes a bet. A "
            "commitment is that secret's SHA-256.\n"
            "1. Keep a copy of the next one.\n"
            "2. Bet with a word of your own: `/blackjack bet:100 seed:…`\n"
            "3. Afterwards, `/verify round:…` shows the secret."
        ),
        colour=FELT,
    )
    for title, round_ in (("In play", table.running), ("Next", table.upcoming)):
        if round_:
            add_lines(embed, f"{title}: round {round_.number}", [f"`{_commitment(round_)}`"])
    return Screen(embed=embed)


def word_receipt(table: Table, word_hash: str) -> Screen:
    upcoming = table.upcoming
    givers = {account for account, given in upcoming.word_hashes.items() if given == word_hash}
    if table.deal and not givers:
        return Screen(f"Your word went into round {table.deal.number}.")
    condition = "" if givers & upcoming.bets.keys() else ", if you bet on it"
    return Screen(f"Your word goes into round {upcoming.number}{condition}.")


def proof_screen(deal: Deal) -> Screen:
    """The command is the message's text, where a phone can copy it."""
    game = deal.round
    command = (
        f"blackjack-bot verify --commitment {_commitment(deal)} --secret {deal.secret} "
        f"--decks {game.rules.decks} {''.join(f'--word-hash {h} ' for h in deal.word_hashes)}"
        f"--cards {','.join(game.dealt)}"
    )
    embed = discord.Embed(
        title=f"Proof of round {deal.number}",
        description=(
            "Compare the commitment with the one that you kept. To check the cards, install this "
            "bot's program, which needs no token for it, and run the line above. Add `--word` "
            "and your word to check that too."
        ),
        colour=FELT,
    )
    add_lines(embed, "Commitment", [f"`{_commitment(deal)}`"])
    add_lines(embed, "Secret", [f"`{deal.secret}`"])
    add_lines(embed, "Hashes of players' words", [f"`{h}`" for h in deal.word_hashes] or ["None"])
    add_lines(embed, "Decks", [str(game.rules.decks)])
    add_lines(embed, "Cards in the order dealt", [" ".join(game.dealt)])
    return Screen(f"```\n{command}\n```", embed)
