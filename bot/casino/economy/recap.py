"""This module compiles the weekly recap, for which it reads a week of a server's ledger."""

from collections import Counter

from bot.casino.bank import Bank
from bot.model.calendar import week_end
from bot.model.economy.recap import Score, WeeklyRecap
from bot.model.tournaments.tournament import Stage

_NAMED = 3
_CANDIDATES = 25  # as some may be blocked or forgotten


def compile_recap(bank: Bank, week: int) -> WeeklyRecap | None:
    """Return None for a week in which nobody played."""
    store, server_id, zone = bank.store, bank.server.id, bank.settings.time_zone
    span = week_end(week - 1, zone), week_end(week, zone)
    played = store.ledger.rounds_between(server_id, *span)
    duels = store.tournaments.winners_between(server_id, *span, duels=True)
    titles = store.tournaments.winners_between(server_id, *span, duels=False)
    if not (played or duels or titles):
        return None
    biggest = _best(bank, Counter({each.account: each.biggest_win for each in played}))
    upcoming = [
        tournament
        for tournament in store.tournaments.live_of(server_id)
        if tournament.stage is Stage.SIGN_UP and not tournament.is_duel
    ]
    return WeeklyRecap(
        len(played),
        sum(each.rounds for each in played),
        _best(bank, Counter({each.account: each.net for each in played})),
        biggest[0] if biggest else None,
        _best(bank, duels),
        _best(bank, titles),
        min(upcoming, key=lambda tournament: tournament.starts_at, default=None),
    )


def _best(bank: Bank, scores: Counter[int]) -> list[Score]:
    """Return the highest scores above zero, of people who may be on a leaderboard."""
    best = (+scores).most_common(_CANDIDATES)
    accounts = bank.store.accounts.by_ids([account for account, _ in best])
    named = [(accounts[account], score) for account, score in best]
    return [(who.name, score) for who, score in named if who.user_id and not who.blocked][:_NAMED]
