"""This module shows how a tournament or a duel ended: with a winner, or called off."""

from collections.abc import Mapping

import discord

from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name
from bot.model.live import Cause
from bot.model.tournaments.tournament import Tournament, TournamentView
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, GREY, Button, Screen, dotted
from bot.ui.screens.tables.summary import small_print
from bot.ui.screens.tournaments.play import rounds_to_verify
from bot.ui.terms import place_mark

Names = Mapping[int, str]

_CAUSES = {
    Cause.TOO_FEW: Message("There were not enough players."),
    Cause.NOBODY_PLAYED: Message("Nobody played a hand."),
    Cause.CANCELLED: Message("An admin or a moderator cancelled it."),
    Cause.SEASON: Message("A new season began."),
    Cause.RESTORED: Message("The bot was restored from a backup."),
    Cause.CUT_OFF: Message("The bot lost access to this channel."),
    Cause.DECLINED: Message("The challenge was declined."),
    Cause.WITHDRAWN: Message("The challenge was withdrawn."),
    Cause.UNANSWERED: Message("The challenge was not answered in time."),
}


def why_it_is_off(tournament: Tournament) -> Message:
    if tournament.is_duel and tournament.cause is Cause.TOO_FEW:
        return Message("One of the two can no longer play.")
    return _CAUSES[tournament.cause or Cause.CANCELLED]


def headline(view: TournamentView) -> Message:
    winners = [Name(view.players[account].name) for account in view.tournament.winners]
    if len(winners) > 1:
        if view.tournament.is_duel:
            return Message("The duel is a tie")
        return Message("{who} share first place", who=winners)
    if view.tournament.is_duel:
        return Message("{who} wins the duel", who=winners[0])
    return Message("{who} wins the tournament", who=winners[0])


def called_off_screen(t: Translator, view: TournamentView, names: Names) -> Screen:
    tournament, paid = view.tournament, view.tournament.plan.buy_in
    if tournament.opponent:
        title = t(
            "No duel between {first} and {second}",
            first=names[tournament.host],
            second=names[tournament.opponent],
        )
        back = t("Every stake was returned.")
    else:
        title, back = t("The tournament is cancelled"), t("Every entry fee was returned.")
    lines = [f"### {title}", t(why_it_is_off(tournament)), *[back] * bool(paid)]
    return Screen(small_print(title), discord.Embed(description="\n".join(lines), colour=GREY))


def result_screen(t: Translator, view: TournamentView, names: Names) -> Screen:
    tournament, final, title = view.tournament, view.tournament.final, t(headline(view))
    assert final is not None
    lines = [f"## {'🤝' if tournament.is_duel and len(tournament.winners) > 1 else '🏆'} {title}"]
    for place, account, chips, prize in tournament.placings:
        if not tournament.is_duel:
            ended = t("ended with {stack}", stack=chips)
        elif final.walked_away(account):
            ended = t("stopped playing")
        else:
            ended = t("ended with {stack} duel chips", stack=chips)
        lines.append(
            dotted(
                f"{place_mark(t, place)} **{names[account]}**",
                ended,
                t("wins **{prize}**", prize=Chips(prize))
                if prize and not tournament.is_duel
                else "",
            )
        )
    placed = {placing.account for placing in tournament.placings}
    if absent := [names[account] for account in final.run.stacks if account not in placed]:
        unplaced = Plural(
            "{who} did not play or dropped out, and wins nothing.",
            "{who} did not play or dropped out, and win nothing.",
            len(absent),
            who=absent,
        )
        lines.append(t(unplaced))
    lines += _stakes(t, tournament, names) if tournament.is_duel else [pool_line(t, view)]
    embed = discord.Embed(
        description="\n".join(lines + rounds_to_verify(t, final.run)), colour=GOLD
    )
    again = routes.DuelButton(tournament.id, "rematch")
    rematch = Button(t(Term("button", "Rematch")), again, discord.ButtonStyle.primary)
    return Screen(small_print(title), embed, [[rematch]] if tournament.is_duel else [])


def pool_line(t: Translator, view: TournamentView) -> str:
    entrants = t(Plural("{count} player", "{count} players", view.entrants))
    pool = Chips(view.tournament.plan.pool(view.entrants))
    return dotted(entrants, t("Prize pool: {pool}", pool=pool))


def _stakes(t: Translator, duel: Tournament, names: Names) -> list[str]:
    if not (stake := duel.plan.buy_in):
        return [t("This duel was free, so no balance changed.")]
    winner, *tied = duel.winners
    loser = duel.rival_of(winner)
    assert loser is not None
    outcome = t(
        "**{winner}** wins {stake} from **{loser}**.",
        winner=names[winner],
        loser=names[loser],
        stake=Chips(stake),
    )
    again = t("A rematch is for {stake} again.", stake=Chips(stake))
    return [t("Every stake was returned.") if tied else outcome, again]
