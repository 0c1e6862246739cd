"""This module shows commitments, and the proof of a settled round."""

from collections.abc import Mapping

import discord

from bot.game.shoe import commitment
from bot.i18n.message import Message, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import Name
from bot.model.accounts import Account
from bot.model.tables.parts import DealtRound, NextRound
from bot.model.tables.proof import Check
from bot.model.tables.table import Table
from bot.ui.screen import FELT, RED, Screen, add_lines
from bot.ui.screens.tables.proof import words
from bot.ui.screens.tables.proof.checker import checker_page


def _commitment(round_: DealtRound | NextRound) -> str:
    return commitment(bytes.fromhex(round_.secret))


def commitments_screen(t: Translator, table: Table) -> Screen:
    steps = t(
        "**To check the next round**\n1. Copy the long code at the bottom (its commitment), and "
        "keep it.\n2. Make up a word that nobody could guess (a seed word), and add it to your "
        "bet: `/blackjack bet:100 solo:{solo} seed:…`\n3. After the round, enter that code and "
        "your word: `/verify round:{number} commitment:… seed:…`",
        solo=str(table.owner is not None),
        number=str(table.upcoming.number),
    )
    meanings = (words.SECRET, words.COMMITMENT, words.SEED_WORD)
    embed = discord.Embed(
        title=t("Check the shuffle at your solo table")
        if table.owner
        else t("Check the shuffle at this channel's table"),
        description="\n".join(
            [
                t("You can check that nobody changes the cards after you bet."),
                steps,
                "",
                t("**Why this works**"),
                *(f"- {t(meaning)}" for meaning in meanings),
            ]
        ),
        colour=FELT,
    )
    if deal := table.running:
        title = t("Commitment for round {number}, which is being played", number=str(deal.number))
        add_lines(embed, title, [f"`{_commitment(deal)}`"])
    title = t("Commitment for round {number}, which is next", number=str(table.upcoming.number))
    return Screen(embed=add_lines(embed, title, [f"`{_commitment(table.upcoming)}`"]))


def word_receipt(t: Translator, table: Table, word_hash: str) -> Screen:
    upcoming, number = table.upcoming, str(table.upcoming.number)
    givers = {account for account, given in upcoming.word_hashes.items() if given == word_hash}
    if table.deal and not givers:
        return Screen(
            t("Your seed word was used to shuffle round {number}.", number=str(table.deal.number))
        )
    if givers & upcoming.bets.keys():
        return Screen(t("Your seed word will be used to shuffle round {number}.", number=number))
    return Screen(
        t(
            "Your seed word will be used to shuffle round {number}, if you bet on that round.",
            number=number,
        )
    )


def moved_word_receipt(t: Translator, table: Table, word_hash: str) -> Screen:
    moved = t(
        "Your bet moved to your solo table, together with the seed word that you gave for the "
        "shuffle."
    )
    return Screen(f"{moved} {word_receipt(t, table, word_hash).content}")


def proof_screen(
    t: Translator, deal: DealtRound, players: Mapping[int, Account], checks: Mapping[Check, bool]
) -> Screen:
    """Show a round's proof. The command is the whole text, so that a phone copies just that."""
    game = deal.round
    command = (
        f"blackjack-bot verify --commitment {_commitment(deal)} --secret {deal.secret} "
        f"--decks {game.rules.decks} --seats {len(game.seats)} "
        f"{''.join(f'--word-hash {h} ' for h in deal.word_hashes)}--cards {','.join(game.dealt)}"
    )
    passed = all(checks.values())
    embed = discord.Embed(
        title=t(words.title(deal.number, passed=passed)),
        description=_results(t, deal.number, checks),
        colour=FELT if passed else RED,
    )
    yourself = t(
        "1. Download the attached page, and open it in a browser. It works offline.\n2. If you "
        "copied the commitment before the round, enter it. If you gave a seed word, enter that "
        "too.\n3. Compare the players, the cards and who gave a seed word with what you saw.\nThe "
        "long line above this message is for people who have installed the bot's program, and "
        "can run it instead. At its end, add `--kept` with your commitment, and `--word` with "
        "your seed word."
    )
    add_lines(embed, t("Check it yourself, outside Discord"), [yourself])
    names = {account: player.name for account, player in players.items()}
    givers = [Name(names[account]) for account in deal.word_givers]
    unknown = [t("One of the players")] * (len(deal.word_hashes) - len(givers))
    given = [
        f"**{t.show(giver)}** `{digest}`"
        for giver, digest in zip([*givers, *unknown], deal.word_hashes, strict=True)
    ]
    add_lines(embed, t("Commitment (the secret's fingerprint)"), [f"`{_commitment(deal)}`"])
    add_lines(embed, t("Secret (the code that decided the shuffle)"), [f"`{deal.secret}`"])
    add_lines(
        embed,
        t("Players, in the order dealt"),
        [t.series(Name(names[seat.player]) for seat in game.seats)],
    )
    add_lines(
        embed,
        t("Fingerprints of the seed words that players added to the shuffle"),
        given or [t("Nobody gave a seed word.")],
    )
    add_lines(embed, t("Number of decks"), [t.show(game.rules.decks)])
    add_lines(embed, t("Cards in the order dealt"), [" ".join(game.dealt)])
    page = checker_page(t, deal, _commitment(deal), names)
    return Screen(command, embed, files=[(f"round-{deal.number}.html", page)])


def _results(t: Translator, number: int, checks: Mapping[Check, bool]) -> str:
    failed = [f"❌ {t(words.FAILED[check])}" for check, holds in checks.items() if not holds]
    if failed:
        return "\n".join([*failed, "", t(words.NOT_PROVEN)])
    lines = [t(words.ALL_PASSED), *(f"✅ {t(words.PASSED[check])}" for check in checks)]
    if Check.KEPT not in checks:
        how = Message(
            "If you have one, enter it with `/verify round:{number} commitment:…`. If not, "
            "`/verify` alone shows how to check your next round.",
            number=str(number),
        )
        lines += ["", t(sentences(words.NOTHING_KEPT, how))]
    return "\n".join(lines)
