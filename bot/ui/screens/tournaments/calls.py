"""This module words the pings of tournaments and duels."""

from bot.i18n.message import Message, sentences
from bot.i18n.values import Chips, Moment, Name
from bot.model.tournaments.tournament import Stage, TournamentView
from bot.ui.live.presenter import Call
from bot.ui.screens.tournaments.endings import headline, why_it_is_off

_LINK = ""  # the ping fills it in, and again whenever the game's message moves


def calls_for(view: TournamentView) -> list[Call]:
    calls = []
    if missed := view.missed_the_final:
        text = Message(
            "The qualifier is over, and you did not reach the final. Thanks for playing!"
        )
        places = {user: Message("place {place}", place=place) for user, place in missed.items()}
        calls.append(Call(text, places))
    if view.to_call:
        is_duel = view.tournament.is_duel
        text = _in_a_duel(view) if is_duel else _in_a_tournament(view)
        calls.append(Call(text, dict.fromkeys(view.to_call), fleeting=is_duel))
    return calls


def _in_a_duel(view: TournamentView) -> Message:
    duel = view.tournament
    assert duel.opponent is not None
    if duel.stage is Stage.SIGN_UP:
        who = Name(view.players[duel.host].name)
        return Message(
            "**{who}** challenges you to a duel. [Accept or decline]({link})", who=who, link=_LINK
        )
    who = Name(view.players[duel.opponent].name)
    return Message(
        "**{who}** accepted your challenge. [Go to the duel]({link})", who=who, link=_LINK
    )


def _in_a_tournament(view: TournamentView) -> Message:
    tournament = view.tournament
    match tournament.stage:
        case Stage.SIGN_UP:
            when = Moment(max(tournament.starts_at, tournament.ends_at))
            if tournament.followers:
                return Message(
                    "The weekly tournament starts {when}. [Go to the tournament]({link}) to enter, "
                    "or press **Remind me** there to stop these reminders.",
                    when=when,
                    link=_LINK,
                )
            return Message(
                "The tournament starts {when}. [Go to the tournament]({link})",
                when=when,
                link=_LINK,
            )
        case Stage.QUALIFIER:
            return Message("Your tournament has begun. [Play your hands]({link})")
        case Stage.ARRIVAL:
            return Message("You are in the final, which starts now. [Go to the table]({link})")
        case Stage.OVER:
            return Message(
                "🏆 {result}. [See the results]({link})", result=headline(view), link=_LINK
            )
    fee = tournament.plan.buy_in
    back = Message("Your entry fee of {price} was returned.", price=Chips(fee)) if fee else None
    return sentences(Message("The tournament is cancelled."), why_it_is_off(tournament), back)
