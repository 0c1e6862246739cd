"""This module builds the private answers about tournaments and duels."""

from bot.i18n.message import Message, Term, sentences
from bot.i18n.translator import Translator
from bot.i18n.values import DateAndTime
from bot.model.tournaments.tournament import Tournament
from bot.ui.interactions import routes
from bot.ui.live.presenter import Showing
from bot.ui.screen import Button, Screen


def whereabouts_screen(t: Translator, showing: Showing, link: str) -> Screen:
    if showing is Showing.ON_ITS_OWN:
        return Screen(t("[Go to the tournament or duel]({link})", link=link))
    return Screen(
        t(
            "Discord hasn't shown the game yet, and the bot is still trying. Please wait. If it "
            "can't be shown here, it is cancelled, and everyone gets back what they paid."
        )
    )


def scheduled_screen(t: Translator, tournament: Tournament, zone: str) -> Screen:
    text = sentences(
        Message(
            "The tournament starts on {date}, by your own clock.",
            date=DateAndTime(tournament.starts_at),
        ),
        Message(
            "The bot read your time in the server's time zone, which is `{zone}`. If that is "
            "wrong, an admin can "
            "change the zone with `/casino economy`. Then use `/tournament cancel`, and create "
            "the tournament again.",
            zone=zone,
        ),
    )
    return Screen(t(text))


def following_screen(t: Translator, *, is_new: bool) -> Screen:
    text = t(
        "The bot will mention you here shortly before this tournament starts each week. To play, "
        "you still need to press **Enter** each week."
    )
    if not is_new:
        text = t(
            "You have already asked for a reminder each week. To stop them, press **Stop "
            "reminding me**."
        )
    return Screen(
        text, rows=[[Button(t(Term("button", "Stop reminding me")), routes.StopReminders())]]
    )


def not_following_screen(t: Translator) -> Screen:
    return Screen(
        t(
            "Your weekly reminders are off. If you enter a tournament, the bot still mentions you "
            "for that one."
        )
    )
