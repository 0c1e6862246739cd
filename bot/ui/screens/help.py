"""This module shows `/help` with no embed, as it must reach someone who cannot see embeds."""

from bot.i18n.message import sentences
from bot.i18n.translator import Translator
from bot.ui.screen import Screen
from bot.ui.screens.tables.lessons import AIM, HIT, STAND


def help_screen(t: Translator, *, is_admin: bool, is_moderator: bool) -> Screen:
    parts = [
        "## " + t("How to play blackjack"),
        t(sentences(AIM, HIT, STAND)),
        "",
        t("**To start,** use `/blackjack bet:100`, then press the buttons. It is all play money."),
        t("To wait for friends, leave out the bet. For a table of your own, add `solo:True`."),
        "",
        t("**Learn to play:** `/rules`, `/strategy`, `/coach`"),
        t("**Your balance:** `/balance`, `/daily`, `/give`, `/shop`"),
        t("**Compete:** `/duel`, `/leaderboard`, `/challenge`, `/tournament show`"),
        t("**Your results:** `/stats`, `/history`, `/verify`"),
        t("**Set a limit, take a break or erase your data:** `/limit`, `/break`, `/forget-me`"),
    ]
    if is_admin:
        parts.append(
            t("**For admins:** `/casino settings`, `/casino report`, `/tournament create`")
        )
    elif is_moderator:
        parts.append(
            t("**For moderators:** `/casino close`, `/casino block`, `/tournament create`")
        )
    previews = t(
        "If you see buttons but no cards, turn on link previews in Discord's Chat settings."
    )
    return Screen("\n".join([*parts, "", f"-# {previews}"]))
