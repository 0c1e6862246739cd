"""This module builds the one public message that takes a tournament from sign-up to the podium."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle

from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Duration, Moment, Name, Percent
from bot.model.live import Cause
from bot.model.tournaments.tournament import (
    FINALISTS,
    LEAST_BET,
    MOST_BET,
    STACK,
    Stage,
    TournamentView,
)
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import FELT, GOLD, GREY, Button, Screen, add_lines, dotted
from bot.ui.screens.tournaments.play import add_footer, final_screen, rounds_to_verify
from bot.ui.terms import place_mark

Names = Mapping[int, str]

_CAUSES = {
    Cause.TOO_FEW: Message("It had too few players."),
    Cause.CANCELLED: Message("It was cancelled."),
    Cause.SEASON: Message("A new season began."),
    Cause.RESTORED: Message("The bot was restored from a backup."),
    Cause.CUT_OFF: Message("The bot could no longer show it here."),
}


def tournament_screen(
    t: Translator, view: TournamentView, faces: CardFaces, deadline: float | None
) -> Screen:
    tournament, when = view.tournament, Moment(deadline or view.now)
    names = {account: t.show(Name(player.name)) for account, player in view.players.items()}
    match tournament.stage:
        case Stage.FINAL:
            return final_screen(t, tournament, names, faces, when)
        case Stage.SIGN_UP:
            screen = _sign_up(t, view, names, when)
        case Stage.QUALIFIER:
            screen = _standings(t, view, names)
        case Stage.ARRIVAL:
            screen = _arrival(t, view, names, when)
        case Stage.OVER:
            screen = _podium(t, view, names)
        case Stage.REFUNDED:
            why = t(_CAUSES[tournament.cause or Cause.CANCELLED])
            lines = [t("## The tournament is off"), why, t("Every buy-in went back.")]
            return Screen(embed=discord.Embed(description="\n".join(lines), colour=GREY))
    assert screen.embed is not None
    add_footer(t, screen.embed, tournament, tournament.final.run if tournament.final else None)
    return screen


def _pool(t: Translator, view: TournamentView) -> str:
    entrants = t(Plural("{count} entrant", "{count} entrants", view.entrants))
    return dotted(entrants, t("pool {pool}", pool=Chips(view.tournament.plan.pool(view.entrants))))


def _sign_up(t: Translator, view: TournamentView, names: Names, when: Moment) -> Screen:
    tournament, plan = view.tournament, view.tournament.plan
    play = Plural(
        "Everyone plays {count} hand from {stack} tournament chips, betting {least} to {most}.",
        "Everyone plays {count} hands from {stack} tournament chips, betting {least} to {most}.",
        plan.hands,
        stack=STACK,
        least=LEAST_BET,
        most=MOST_BET,
    )
    cut = Percent(plan.cut / 100, 0)
    terms = [
        t(play),
        t(
            "With more than seven entrants, a qualifier of {time} picks the finalists.",
            time=Duration(60 * plan.minutes),
        ),
        t(
            "The top three get 50, 30 and 20% of the pool. With fewer than five entrants, the "
            "winner takes all."
        ),
        t("The house adds {prize}.", prize=Chips(plan.added_prize)) if plan.added_prize else "",
        t("The house keeps {cut} of the buy-ins.", cut=cut) if plan.cut else "",
    ]
    price = t("Buy-in: **{price}**", price=Chips(plan.buy_in))
    lines = [
        t("## 🏆 Weekly tournament") if plan.weekly else t("## 🏆 Tournament"),
        t(
            "Hosted by **{who}**. It starts {when}.",
            who=names[tournament.host],
            when=when,
        ),
        price if plan.buy_in else t("It is free to enter."),
        *(f"- {term}" for term in terms if term),
    ]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    listed = [names[entrant.account] for entrant in view.leaders]
    if view.entrants > len(listed):
        listed.append("…")
    add_lines(embed, _pool(t, view), [t.series(listed) or t("Be the first.")])
    enter = routes.TournamentButton(tournament.id, "enter")
    buttons = [
        Button(t(Term("button", "Enter")), enter, ButtonStyle.success),
        Button(t(Term("button", "Withdraw")), enter._replace(button="withdraw")),
        Button(t(Term("button", "Start")), enter._replace(button="start")),
    ]
    return Screen(embed=embed, rows=[buttons])


def _standings(t: Translator, view: TournamentView, names: Names) -> Screen:
    tournament, hands = view.tournament, view.tournament.plan.hands
    lines = [
        t("## 🏆 Qualifier"),
        t(
            "Press **Play** and play your hands. It ends {when}, or once all are done.",
            when=Moment(tournament.ends_at),
        ),
        t(
            "Each hand not yet played counts as {least} lost. The top seven reach the final.",
            least=LEAST_BET,
        ),
    ]
    rows = [
        dotted(
            f"`#{t.show(place)}` **{names[entrant.account]}** {t.show(entrant.score(hands))}",
            t("{played} of {hands} played", played=entrant.played, hands=hands),
        )
        for place, entrant in enumerate(view.leaders, 1)
    ]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    add_lines(embed, dotted(_pool(t, view), t("{done} done", done=view.done)), rows[:FINALISTS])
    if rows[FINALISTS:]:
        add_lines(embed, t("Just outside"), rows[FINALISTS:])
    play = routes.TournamentButton(tournament.id, "play")
    return Screen(
        embed=embed, rows=[[Button(t(Term("button", "Play")), play, ButtonStyle.primary)]]
    )


def _arrival(t: Translator, view: TournamentView, names: Names, when: Moment) -> Screen:
    final = view.tournament.final
    assert final is not None
    lines = [
        t("## 🏆 The final"),
        t(
            "It starts {when}, or once all are here, with fresh stacks of {stack}.",
            when=when,
            stack=STACK,
        ),
        t("Whoever is away bets the minimum and stands, until they are back."),
    ]
    embed = discord.Embed(description="\n".join(lines), colour=FELT)
    seats = [
        f"{'⏳' if account in final.away else '✅'} **{names[account]}**"
        for account in final.seated
    ]
    here = routes.TournamentButton(view.tournament.id, "here")
    button = Button(t(Term("button", "I'm here")), here, ButtonStyle.success)
    return Screen(embed=add_lines(embed, _pool(t, view), seats), rows=[[button]])


def _podium(t: Translator, view: TournamentView, names: Names) -> Screen:
    placings, final = view.tournament.placings, view.tournament.final
    assert final is not None
    winners = [names[placing.account] for placing in placings if placing.place == 1]
    if len(winners) == 1:
        headline = t("## 🏆 {who} wins the tournament", who=winners[0])
    else:
        headline = t("## 🏆 {who} share the title", who=winners)
    rows = [
        dotted(
            f"{place_mark(t, place)} **{names[account]}**",
            t("stack {stack}", stack=chips),
            t("wins **{prize}**", prize=Chips(prize)) if prize else "",
        )
        for place, account, chips, prize in placings
    ]
    lines = [headline, *rows, _pool(t, view), *rounds_to_verify(t, final.run)]
    return Screen(embed=discord.Embed(description="\n".join(lines), colour=GOLD))
