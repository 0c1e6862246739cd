"""Two users who duel in a channel of the loopback Discord."""

import asyncio

from discord import Permissions

from bot.game.round import Phase
from bot.storage.tournaments.tournament_store import TournamentStore
from bot.ui.interactions import routes
from tests.database import connect, query
from tests.loopback.seat import Seat, buttons

_BETTING, _INSURANCE = -2, -1


def duellists(discord, channel, *users):
    allowed = Permissions(view_channel=True).value
    return [Seat(discord, channel, user, permissions=allowed) for user in users]


def allow_stakes(backend):
    """Date everyone's first round back, as stakes open a day after it."""
    query(backend, "UPDATE accounts SET first_round_at = 1 WHERE user_id IS NOT NULL")


def duel_progress(message):
    """How far the duel shown has come, as (round, step), or None if it asks for nothing."""
    for button in buttons(message).values():
        match routes.read_custom_id(button["custom_id"]):
            case routes.DuelButton(duel=number, button="accept"):
                return number, 0
            case routes.TournamentBet(number=number):
                return number, _BETTING
            case routes.TournamentInsure(number=number):
                return number, _INSURANCE
            case routes.TournamentMove(number=number, turn=turn):
                return number, turn
    return None


def stored_duel_progress(backend):
    """How far the newest duel of each channel has come."""

    def of(duel):
        if duel.final is None:
            return duel.id, 0
        if (deal := duel.final.run.running) is None:
            return duel.final.run.upcoming.number, _BETTING
        insuring = deal.round.phase is Phase.INSURANCE
        return deal.number, _INSURANCE if insuring else len(deal.round.moves)

    with connect(backend) as db:
        duels = sorted(TournamentStore(db).everything(), key=lambda duel: duel.id)
    return {duel.channel_id: of(duel) for duel in duels}


async def take_a_step(pair, stake, rng):
    """Both press the same button, so one press is out of turn. At times one types `/duel`."""
    seat, rival = rng.sample(pair, 2)
    screen = seat.table
    wanted = ("Accept", "Rematch", "Min", "Max", "Hit", "Stand", "No insurance", "No thanks")
    labels = [label for label in wanted if label in buttons(screen)]
    if labels and rng.random() < 0.95:
        label = rng.choice(labels)
        await asyncio.gather(seat.click(label, screen), rival.click(label, screen))
    else:
        await seat.slash("duel", opponent=rival, stake=str(stake))
