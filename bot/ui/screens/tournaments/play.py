"""This module shows a tournament's hands, in an entrant's qualifier and at the final table."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle

from bot.game import Action
from bot.game.round import Phase
from bot.game.seat import Seat
from bot.game.shoe import commitment
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Duration, Moment, Name
from bot.model.tournaments.tournament import (
    LEAST_BET,
    Entrant,
    Final,
    HandSeries,
    QualifierView,
    Tournament,
    TournamentView,
)
from bot.ui import terms
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import routes
from bot.ui.screen import FELT, Button, Screen, add_lines, dotted
from bot.ui.screens.coaching.moves import explain_button
from bot.ui.screens.tables.bet_entry import amount_form
from bot.ui.screens.tables.buttons import MOVE_STYLES
from bot.ui.screens.tables.hands import add_hands
from bot.ui.screens.tables.summary import round_summary, short_name, small_print


def qualifier_screen(t: Translator, view: QualifierView, faces: CardFaces) -> Screen:
    tournament, entrant, run = view.tournament, view.entrant, view.entrant.run
    assert run is not None
    hands, done = tournament.plan.hands, not run.running and entrant.is_done(tournament.plan.hands)
    if done:
        lines = [
            t("## You have finished the qualifier"),
            *_why_forfeited(t, entrant, hands),
            t("Your score is **{score}**.", score=entrant.score(hands)),
            t(
                "You are in place {place} so far. The top seven reach the final. The qualifier "
                "ends {when} at the latest, and the bot will then mention you.",
                place=view.place,
                when=Moment(tournament.ends_at),
            ),
            *rounds_to_verify(t, run),
        ]
    else:
        lines = [
            t("## Hand {hand} of {hands}", hand=entrant.played + 1, hands=hands),
            t(
                "You have **{stack}** tournament chips. The qualifier ends {when}.",
                stack=run.stacks[entrant.account],
                when=Moment(tournament.ends_at),
            ),
            *[t("You are in place {place} so far.", place=view.place)] * bool(run.rounds),
            *([] if run.running else [_what_to_bet(t, run, entrant.account)]),
        ]
    embed = discord.Embed(description="\n".join(lines + _about_the_decision(t, run)), colour=FELT)
    if run.deal:
        names = {entrant.account: t.show(Name(view.name))}
        which = "" if run.running else t("your last hand")
        add_hands(t, embed, run.deal.round, names, faces, lambda _: which)
    add_footer(t, embed, tournament, run)
    about = _hand_summary(run, {entrant.account: short_name(view.name)}) or Message(
        "Choose your bet."
    )
    rows = [] if done else _buttons(t, tournament.id, run, private=True)
    return Screen(small_print(t(about)), embed, rows)


def _why_forfeited(t: Translator, entrant: Entrant, hands: int) -> list[str]:
    unplayed = Plural(
        "You have only {stack} left, which is less than the minimum bet. The {count} hand that "
        "you can't play takes {least} off your score.",
        "You have only {stack} left, which is less than the minimum bet. Each of the {count} "
        "hands that you can't play takes {least} off your score.",
        hands - entrant.played,
        stack=entrant.chips,
        least=LEAST_BET,
    )
    return [t(unplayed)] if unplayed.count else []


def final_screen(
    t: Translator, view: TournamentView, names: Mapping[int, str], faces: CardFaces, when: Moment
) -> Screen:
    tournament = view.tournament
    final, plan = tournament.final, tournament.plan
    assert final is not None
    run, over = final.run, bool(final.run.deal and not final.run.running)
    number = len(run.rounds) + (not over)
    if tournament.is_duel:
        hand = t("This is hand {hand} of {hands} in the duel.", hand=number, hands=plan.hands)
    else:
        hand = t("This is hand {hand} of {hands} in the final.", hand=number, hands=plan.hands)
    lines = [f"## {_prompt(t, final, names)}", hand]
    if final.to_bet is not None:
        lines.append(_what_to_bet(t, run, final.to_bet))
    if over and len(run.rounds) >= plan.hands:
        lines.append(t("That was the last hand. The result follows {when}.", when=when))
    elif over:
        lines.append(t("Play goes on {when}.", when=when))
    else:
        time = Duration(plan.turn_seconds)
        lines.append(
            t(
                "You have {time}. If you don't choose, the bot plays for you {when}.",
                time=time,
                when=when,
            )
        )
    embed = discord.Embed(description="\n".join(lines + _about_the_decision(t, run)), colour=FELT)

    def about(seat: Seat) -> str:
        away = t(Term("a finalist", "away")) if seat.player in final.away else ""
        return dotted(t("has {stack} left", stack=run.stacks[seat.player]), away)

    if run.deal:
        add_hands(t, embed, run.deal.round, names, faces, about)
    else:
        title = t("Duel chips") if tournament.is_duel else t("Tournament chips")
        add_lines(embed, title, [_betting_line(t, final, a, names) for a in final.seated])
    if final.out:
        add_lines(
            embed,
            t(Term("of a tournament", "Knocked out")),
            [t.series(names[a] for a in final.out)],
        )
    add_footer(t, embed, tournament, run)
    rows = [[], []] if over else _buttons(t, tournament.id, run, private=False)
    if set(final.away) - final.out.keys():
        rows[-1].append(
            Button(t(Term("button", "I'm back")), routes.TournamentButton(tournament.id, "here"))
        )
    short = {account: short_name(player.name) for account, player in view.players.items()}
    summary = _hand_summary(run, short) or Message(
        "{who}'s turn to bet.", who=short[final.to_bet or final.seated[0]]
    )
    return Screen(small_print(t(summary)), embed, rows)


def _hand_summary(run: HandSeries, names: dict[int, Name]) -> Message | None:
    return round_summary(run.deal.round, names) if run.deal else None


def _what_to_bet(t: Translator, run: HandSeries, account: int) -> str:
    return t(
        "Press **Min** to bet {least}, **Max** to bet {most}, or **Other bet**.",
        least=LEAST_BET,
        most=run.most_bet(account),
    )


def rounds_to_verify(t: Translator, run: HandSeries) -> list[str]:
    numbers = t.series(map(str, run.rounds))
    return (
        [t("To check the shuffles, give `/verify` these round numbers: {numbers}", numbers=numbers)]
        if numbers
        else []
    )


def bet_form(t: Translator, route: routes.TournamentBetForm, most: int) -> discord.ui.Modal:
    label = t(Term("form's title or label", "Your bet"))
    limits = t("Enter an amount from {least} to {most}.", least=LEAST_BET, most=most)
    return amount_form(t, route, label, limits)


def _prompt(t: Translator, final: Final, names: Mapping[int, str]) -> str:
    deal = final.run.deal
    if deal is None:
        return t("👉 {who}, place your bet", who=names[final.to_bet or final.seated[0]])
    if deal.round.over:
        return (
            t("{who} has the most so far", who=names[max(final.seated, key=final.run.chips_of)])
            if _has_leader(final)
            else t("The leaders are tied")
        )
    if deal.round.phase is Phase.INSURANCE:
        return t("🛡️ Insurance, {who}?", who=[names[seat.player] for seat in deal.round.to_act])
    return t(
        Plural(
            "👉 {who}, your turn", "👉 {who}, your turn", 1, who=names[deal.round.turn[0].player]
        )
    )


def _has_leader(final: Final) -> bool:
    stacks = [final.run.chips_of(account) for account in final.seated]
    return stacks.count(max(stacks)) == 1


def _betting_line(t: Translator, final: Final, account: int, names: Mapping[int, str]) -> str:
    bet = final.run.upcoming.bets.get(account)
    return dotted(
        t("**{who}** has {chips}", who=names[account], chips=final.run.chips_of(account)),
        t("bet {bet}", bet=bet) if bet else "",
        t(Term("a finalist", "away")) if account in final.away else "",
        "👈" * (account == final.to_bet),
    )


def add_footer(
    t: Translator, embed: discord.Embed, tournament: Tournament, run: HandSeries | None
) -> None:
    """Add the round and rules as a footer. Between hands, it commits to the next one's shuffle."""
    deal = run.deal if run else None
    lines = [
        dotted(
            t("Round {number}", number=str(deal.number)) if deal else "",
            terms.rules_in_short(t, tournament.plan.rules),
        )
    ]
    if run and tournament.live and not run.running and len(run.rounds) < tournament.plan.hands:
        digest = commitment(bytes.fromhex(run.upcoming.secret))
        lines.append(
            t(
                "Optional code (commitment) for checking the shuffle of round {number}: {digest}",
                number=str(run.upcoming.number),
                digest=digest,
            )
        )
    embed.set_footer(text="\n".join(lines))


def _is_short(run: HandSeries) -> bool:
    """Say whether the player to move has a Double or Split that their stack cannot pay for."""
    game = run.running.round if run.running else None
    if game is None or game.phase is not Phase.PLAY:
        return False
    seat = game.to_act[0]
    return any(a.costs_a_bet for a in game.legal_actions) and run.stacks[seat.player] < seat.bet


def _about_the_decision(t: Translator, run: HandSeries) -> list[str]:
    if run.running and run.running.round.phase is Phase.INSURANCE:
        return [
            t(
                "Insurance is an extra bet, half the size of yours. It wins if the dealer's hidden "
                "card is a 10, J, Q or K. If you are unsure, say no."
            )
        ]
    if not (run.deal and _is_short(run)):
        return []
    seat = run.deal.round.to_act[0]
    return [t(terms.too_few_to_raise(seat.bet, run.stacks[seat.player]))]


def _buttons(
    t: Translator, tournament: int, run: HandSeries, *, private: bool
) -> list[list[Button]]:
    if (deal := run.running) is None:
        bet = routes.TournamentBet(tournament, private, run.upcoming.number, "min")
        least = Button(t(Term("button", "Min")), bet, ButtonStyle.primary)
        most = Button(t(Term("button", "Max")), bet._replace(amount="max"))
        return [
            [least, most, Button(t(Term("button", "Other bet")), bet._replace(amount="other"))],
            [],
        ]
    game = deal.round
    if game.phase is Phase.INSURANCE:
        take = routes.TournamentInsure(tournament, private, deal.number, True)
        yes, no = terms.insurance_buttons(all(map(game.offers_even_money, game.to_act)))
        decline = Button(t(no), take._replace(take=False), ButtonStyle.success)
        return [[Button(t(yes), take, ButtonStyle.primary), decline], []]
    rows: list[list[Button]] = [[], []]
    for action in game.rules.actions:
        route = routes.TournamentMove(tournament, private, deal.number, len(game.moves), action)
        style = MOVE_STYLES.get(action, ButtonStyle.secondary)
        closed = action not in game.legal_actions or (action.costs_a_bet and _is_short(run))
        button = Button(t(terms.MOVE_BUTTONS[action]), route, style, closed)
        rows[action is Action.SURRENDER].append(button)
    rows[1].append(explain_button(t))
    return rows
