"""This module shows `/help` with no embed, as it must reach someone who cannot see embeds."""

from bot.i18n.translator import Translator
from bot.ui.screen import Screen


def help_screen(t: Translator) -> Screen:
    parts = [
        t(
            "## Blackjack\n"
            "Type `/blackjack bet:100`, then play with the buttons. Add `solo:True` for a table "
            "of your own, or leave the bet out to gather friends. All bets are play money."
        ),
        t("**Learn:** `/rules`, `/strategy`, `/coach`, and the table's **Hint** and **Review**"),
        t("**Your balance:** `/balance`, `/daily`, `/give`, `/shop`"),
        t("**Compete:** `/tournament`, `/challenge`"),
        t("**Look back:** `/leaderboard`, `/stats`, `/history`, `/verify`"),
        t("**Step back:** `/break`, `/forget-me`"),
        t("**Admins:** `/casino`"),
        t(
            "Buttons but no cards? The table needs link previews: turn them on in Discord's "
            "settings, under **Chat**."
        ),
    ]
    return Screen("\n".join(parts))
