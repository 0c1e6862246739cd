"""This module builds a web page that checks a round's shuffle, with nothing to install."""

import html
import json
from collections.abc import Mapping
from importlib import resources

from bot.i18n.message import Term
from bot.i18n.translator import Translator
from bot.model.tables.parts import DealtRound
from bot.ui.screens.tables.proof import words


def checker_page(
    t: Translator, deal: DealtRound, commitment: str, names: Mapping[int, str]
) -> bytes:
    game, t = deal.round, t.plain
    facts = {
        "commitment": commitment,
        "secret": deal.secret,
        "decks": game.rules.decks,
        "wordHashes": deal.word_hashes,
        "cards": game.dealt,
        "seats": [
            {
                "name": names[seat.player] or t("Deleted player"),
                "gaveWord": seat.player in deal.word_givers,
            }
            for seat in game.seats
        ],
        "language": str(t.locale).replace("_", "-"),
        "passed": {check: t(text) for check, text in words.PASSED.items()},
        "failed": {check: t(text) for check, text in words.FAILED.items()},
        "text": {
            "title": t(words.title(deal.number, passed=True)),
            "failedTitle": t(words.title(deal.number, passed=False)),
            "allPassed": t(words.ALL_PASSED),
            "notProven": t(words.NOT_PROVEN),
            "nothingKept": t(words.NOTHING_KEPT),
            "kept": t("The long code (commitment) that you copied before the round"),
            "word": t("The word that you added to your bet, if you added one"),
            "compare": t("Compare this shuffle's cards with what you saw"),
            "dealer": t("Dealer"),
            "gaveWord": t(Term("after a player's name", "gave a seed word")),
            "drawn": t("Cards drawn after the deal"),
            "meanings": t("What the words mean"),
            "aboutSecret": t(words.SECRET),
            "aboutCommitment": t(words.COMMITMENT),
            "aboutWord": t(words.SEED_WORD),
        },
    }
    template = resources.files(__package__).joinpath("checker.html").read_text(encoding="utf-8")
    # No name can end the script, as no "<" is left in it.
    data = json.dumps(facts, indent=1).replace("<", "\\u003c")
    cannot_run = html.escape(t("This viewer can't run the check. Open the file in a web browser."))
    return template.replace("CANNOT_RUN", cannot_run).replace("FACTS", data).encode()
