"""This module builds the one public message that takes a tournament from sign-up to the podium."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, DateAndTime, Duration, Moment, Name, Percent
from bot.model.tournaments.tournament import (
    FINALISTS,
    LEAST_BET,
    STACK,
    Stage,
    TournamentView,
)
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Screen, add_lines, dotted
from bot.ui.screens.tables.summary import small_print
from bot.ui.screens.tournaments.endings import called_off_screen, pool_line, result_screen
from bot.ui.screens.tournaments.invitation import invitation_screen
from bot.ui.screens.tournaments.play import add_footer, final_screen

Names = Mapping[int, str]


def tournament_screen(
    t: Translator, view: TournamentView, faces: CardFaces, deadline: float | None
) -> Screen:
    tournament, when = view.tournament, Moment(deadline or view.now)
    names = {account: t.show(Name(player.name)) for account, player in view.players.items()}
    match tournament.stage:
        case Stage.FINAL:
            return final_screen(t, view, names, faces, when)
        case Stage.SIGN_UP if tournament.is_duel:
            screen = invitation_screen(t, tournament, names, when)
        case Stage.SIGN_UP:
            starts_at = when.timestamp if tournament.reminded else tournament.starts_at
            screen = _sign_up(t, view, names, Moment(starts_at))
        case Stage.QUALIFIER:
            screen = _standings(t, view, names)
        case Stage.ARRIVAL:
            screen = _arrival(t, view, names, when)
        case Stage.OVER:
            screen = result_screen(t, view, names)
        case Stage.REFUNDED:
            return called_off_screen(t, view, names)
    assert screen.embed is not None
    add_footer(t, screen.embed, tournament, tournament.final.run if tournament.final else None)
    return screen


def _sign_up(t: Translator, view: TournamentView, names: Names, when: Moment) -> Screen:
    tournament, plan = view.tournament, view.tournament.plan
    play = Plural(
        "Everyone gets {stack} tournament chips, and plays {count} hand against the dealer. "
        "Whoever ends with the most wins.",
        "Everyone gets {stack} tournament chips, and plays {count} hands against the dealer. "
        "Whoever ends with the most wins.",
        plan.hands,
        stack=STACK,
    )
    cut = Percent(plan.cut / 100, 0)
    terms = [
        t(play),
        t(
            "If more than seven enter, you first get {time} to play a qualifier on your own. The "
            "best seven reach the final.",
            time=Duration(60 * plan.minutes),
        ),
        t(
            "The top three get 50%, 30% and 20% of the prize pool. If fewer than five enter, the "
            "winner gets it all."
        ),
        t("If you play no hand, you win nothing."),
        t("The server adds {prize} to the prize pool.", prize=Chips(plan.added_prize))
        if plan.added_prize
        else "",
        t("{cut} of the entry fees is left out of the prize pool.", cut=cut) if plan.cut else "",
    ]
    price = t(
        "Press **Enter** to take part. The entry fee is **{price}**.", price=Chips(plan.buy_in)
    )
    lines = [
        t("## 🏆 Weekly tournament") if plan.weekly else t("## 🏆 Tournament"),
        t(
            "It starts on {date} ({when}). The host is **{who}**.",
            date=DateAndTime(when.timestamp),
            who=names[tournament.host],
            when=when,
        ),
        price if plan.buy_in else t("Press **Enter** to take part. It is free."),
        *(f"- {term}" for term in terms if term),
    ]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    listed = [names[entrant.account] for entrant in view.leaders]
    if view.entrants > len(listed):
        listed.append("…")
    add_lines(embed, pool_line(t, view), [t.series(listed) or t("Nobody has entered yet.")])
    enter = routes.TournamentButton(tournament.id, "enter")
    buttons = [
        Button(t(Term("button", "Enter")), enter, ButtonStyle.success),
        Button(t(Term("button", "Withdraw")), enter._replace(button="withdraw")),
        Button(t(Term("button", "Start")), enter._replace(button="start")),
    ]
    about = t(
        "A tournament starts {when}. The entry fee is {price}.", when=when, price=Chips(plan.buy_in)
    )
    remind = Button(t(Term("button", "Remind me")), enter._replace(button="remind"))
    return Screen(small_print(about), embed, [buttons, [remind] if plan.weekly else []])


def _standings(t: Translator, view: TournamentView, names: Names) -> Screen:
    tournament, hands = view.tournament, view.tournament.plan.hands
    lines = [
        t("## 🏆 Qualifier"),
        t(
            "If you entered, press **Play** to play your hands privately and see your place. The "
            "qualifier ends "
            "{when}, or when everyone has finished.",
            when=Moment(tournament.ends_at),
        ),
        t(
            "The seven highest scores reach the final. Your score is your tournament chips. Each "
            "hand that you have not played yet lowers it by {least}.",
            least=LEAST_BET,
        ),
        t("If you play no hand, you win nothing."),
    ]
    rows = [
        dotted(
            f"`#{t.show(place)}` **{names[entrant.account]}**",
            t("score {score}", score=entrant.score(hands)) if entrant.has_bet else "",
            t("played {played} of {hands}", played=entrant.played, hands=hands),
        )
        for place, entrant in enumerate(view.leaders, 1)
    ]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    add_lines(
        embed, dotted(pool_line(t, view), t("Finished: {done}", done=view.done)), rows[:FINALISTS]
    )
    if rows[FINALISTS:]:
        add_lines(embed, t("Not in the top seven"), rows[FINALISTS:])
    play = routes.TournamentButton(tournament.id, "play")
    about = t(
        "The qualifier ends {when}. If you entered, press Play.", when=Moment(tournament.ends_at)
    )
    return Screen(
        small_print(about), embed, [[Button(t(Term("button", "Play")), play, ButtonStyle.primary)]]
    )


def _arrival(t: Translator, view: TournamentView, names: Names, when: Moment) -> Screen:
    final = view.tournament.final
    assert final is not None
    lines = [
        t("## 🏆 The final"),
        t(
            "Finalists, press **I'm here**. The final starts {when}, or when all of you are here. "
            "Everyone starts again with {stack} tournament chips.",
            when=when,
            stack=STACK,
        ),
        t("While you are away, the bot bets the minimum and stands for you."),
    ]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    seats = [
        f"{'⏳' if account in final.away else '✅'} **{names[account]}**"
        for account in final.seated
    ]
    here = routes.TournamentButton(view.tournament.id, "here")
    button = Button(t(Term("button", "I'm here")), here, ButtonStyle.success)
    about = t("The final starts {when}. Finalists, press I'm here.", when=when)
    return Screen(small_print(about), add_lines(embed, pool_line(t, view), seats), [[button]])
