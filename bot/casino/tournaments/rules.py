"""This module decides whether `/rules` is about a tournament or a duel."""

from bot.casino.bank import Bank
from bot.casino.tables.arriving import is_in_a_round
from bot.model.live import Place
from bot.model.tournaments.tournament import Stage, Tournament


def tournament_ahead(bank: Bank, channel: Place, user_id: int) -> Tournament | None:
    """Return the game in this channel that a person has entered, or else its tournament.

    A sign-up may last all week, so for someone outside it, it counts only if its rules differ.
    Someone with a bet on an ordinary table is asking about that table.
    """
    rows, account = bank.store.tournaments, bank.find(user_id)
    if account and is_in_a_round(bank, channel, account):
        return None
    entered = rows.live_entered_by(account.id) if account else []
    if here := [each for each in entered if each.channel_id == channel.channel_id]:
        return max(here, key=lambda each: (each.stage is not Stage.SIGN_UP, each.id))
    live = (each for each in rows.live_of(channel.server_id) if not each.is_duel)
    for each in live:
        stands_out = each.stage is not Stage.SIGN_UP or each.plan.rules != bank.settings.rules
        if each.channel_id == channel.channel_id and stands_out:
            return each
    return None
