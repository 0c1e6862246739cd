"""This module decides whom a tournament pings. Only people who entered or asked are pinged."""

from collections.abc import Collection

from bot.casino.bank import Bank
from bot.model.live import Cause
from bot.model.tournaments.tournament import MOST_ENTRANTS, REMINDER, Stage, Tournament


def who_to_call(bank: Bank, tournament: Tournament) -> tuple[list[int], dict[int, int | None]]:
    """Return the user ids that are due a ping, and the places of those who missed the final."""
    if tournament.announced == tournament.occasion:
        return [], {}
    called = _user_ids(bank, _accounts_to_call(bank, tournament))
    if tournament.stage is not Stage.ARRIVAL or tournament.final is None:
        return [*called.values()], {}
    places = places_outside_the_final(bank, tournament)
    return [*called.values()], {user: places[a] for a, user in _user_ids(bank, places).items()}


def places_outside_the_final(bank: Bank, tournament: Tournament) -> dict[int, int | None]:
    """Return the qualifier's places after the finalists', by account. An absentee has none."""
    finalists = tournament.final.run.stacks if tournament.final else {}
    ranked = bank.store.tournaments.ranked(tournament.id, MOST_ENTRANTS)
    others = [entrant for entrant in ranked if entrant.account not in finalists]
    played = [entrant.account for entrant in others if entrant.has_bet]
    places = {account: place for place, account in enumerate(played, len(finalists) + 1)}
    return {entrant.account: places.get(entrant.account) for entrant in others}


def _accounts_to_call(bank: Bank, tournament: Tournament) -> Collection[int]:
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


def _user_ids(bank: Bank, accounts: Collection[int]) -> dict[int, int]:
    """Return user ids by account, without anyone who is forgotten, blocked or on a break."""
    by_id = bank.store.accounts.by_ids({*accounts})
    found = (by_id[account] for account in accounts if account in by_id)
    return {each.id: each.user_id for each in found if each.user_id and not each.barred(bank.now)}
