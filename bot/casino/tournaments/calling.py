"""This module decides whom a tournament pings. Only people who entered or asked are pinged."""

from collections.abc import Iterable

from bot.casino.bank import Bank
from bot.model.live import Cause
from bot.model.tournaments.tournament import REMINDER, Stage, Tournament


def who_to_call(bank: Bank, tournament: Tournament) -> tuple[list[int], dict[int, int]]:
    """Return the user ids that are due a ping, and the places of those who missed the final."""
    if tournament.announced == tournament.occasion:
        return [], {}
    called = _user_ids(bank, _accounts_to_call(bank, tournament))
    if tournament.stage is not Stage.ARRIVAL or tournament.final is None:
        return [*called.values()], {}
    ranking, finalists = bank.store.tournaments.ranking(tournament.id), tournament.final.run.stacks
    order = [*finalists, *(account for account in ranking if account not in finalists)]
    others = _user_ids(bank, order[len(finalists) :])
    return [*called.values()], {others[a]: n for n, a in enumerate(order, 1) if a in others}


def _accounts_to_call(bank: Bank, tournament: Tournament) -> Iterable[int]:
    rows, occasion = bank.store.tournaments, tournament.occasion
    if tournament.opponent:
        return {Stage.SIGN_UP: [tournament.opponent], Stage.FINAL: [tournament.host]}.get(
            tournament.stage, []
        )
    if occasion == REMINDER:
        return {*rows.ranking(tournament.id), *tournament.followers}
    if occasion == Stage.QUALIFIER:
        return rows.ranking(tournament.id)
    if occasion in (Stage.ARRIVAL, Stage.OVER) and tournament.final:
        return tournament.final.run.stacks
    return tournament.refunded if tournament.cause is not Cause.CUT_OFF else []


def _user_ids(bank: Bank, accounts: Iterable[int]) -> dict[int, int]:
    """Return user ids by account, without anyone who is forgotten, blocked or on a break."""
    found = bank.store.accounts.by_ids({*accounts}).values()
    return {each.id: each.user_id for each in found if each.user_id and not each.barred(bank.now)}
