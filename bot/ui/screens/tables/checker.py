"""This module builds a web page that checks a round's shuffle, with nothing to install."""

import html
import json
from collections.abc import Mapping
from importlib import resources

from bot.i18n.translator import Translator
from bot.model.tables.parts import DealtRound


def checker_page(
    t: Translator, deal: DealtRound, commitment: str, names: Mapping[int, str]
) -> bytes:
    game = deal.round
    facts = {
        "commitment": commitment,
        "secret": deal.secret,
        "decks": game.rules.decks,
        "wordHashes": deal.word_hashes,
        "cards": game.dealt,
        "seats": [
            {
                "name": names[seat.player] or t("Former player"),
                "gaveWord": seat.player in deal.word_givers,
            }
            for seat in game.seats
        ],
        "language": str(t.locale).replace("_", "-"),
        "text": {
            "title": t("Proof of round {number}", number=str(deal.number)),
            "kept": t("The commitment that you kept before the round"),
            "word": t("Your word, if you gave one"),
            "secret": t("The secret matches the commitment"),
            "cards": t("Its shuffle gives the cards that were dealt"),
            "words": t("There is at most one word for each seat"),
            "keptMatches": t("It is the commitment that you kept"),
            "wordCounts": t("Your word went into the shuffle"),
            "compare": t("Compare with what you saw"),
            "dealer": t("Dealer"),
            "gaveWord": t("gave a word"),
            "drawn": t("Then drawn"),
        },
    }
    template = resources.files(__package__).joinpath("checker.html").read_text(encoding="utf-8")
    # No name can end the script, as no "<" is left in it.
    data = json.dumps(facts, indent=1).replace("<", "\\u003c")
    cannot_run = html.escape(t("This viewer can't run the check. Open the file in a web browser."))
    return template.replace("CANNOT_RUN", cannot_run).replace("FACTS", data).encode()
