"""The tour's stops at duels, and at a tournament's schedule and reminders."""

from bot.model.calendar import DAY
from bot.ui.interactions import routes
from tests.duels import resolving
from tests.room import Answer


async def _play_out(tour, first, second, *, tie=False):
    """Both bet the most, and whoever bets first on the first hand loses two hands."""
    for order in ((first, second), (second, first)):
        tour.stack(*("K 7" if tie or each is first else "K Q" for each in order), dealer="9 9")
        for label in ("Max", "Stand"):
            for player in order:
                await tour.press(player, label)
        await tour.wait(7)


async def a_staked_duel(tour):
    ann, bo = tour.ann, tour.bo
    await ann.slash("duel", opponent=bo, stake="2000")
    for player in (ann, bo):
        await tour.play_round(player)
        await tour.wait(601)
    await tour.wait(DAY)
    menu = await ann.actor.context_menu(tour.room.channel, "Challenge to a duel", bo.actor)
    await ann.submit(Answer(menu), 2000)
    await ann.slash("duel", opponent=bo, stake="3000")
    await tour.press(tour.cy, "Accept")
    await tour.press(bo, "Accept")
    await ann.slash("rules")
    await ann.slash("history")
    await _play_out(tour, ann, bo)
    await bo.slash("stats")
    await bo.slash("history")
    await tour.press(ann, "Rematch")
    await tour.press(bo, "Decline")
    await tour.admin.slash("casino report")


async def a_free_duel(tour):
    ann, bo = tour.ann, tour.bo
    await ann.slash("duel", opponent=ann)
    with resolving(tour.room, lambda found: found.pop("members")):
        await ann.slash("duel", opponent=bo)
    await ann.slash("duel", opponent=bo)
    await tour.press(bo, "Accept")
    await _play_out(tour, ann, bo, tie=True)
    unknown = routes.custom_id(routes.DuelButton(10**6, "rematch"))
    await ann.press_old(unknown, tour.newest_with("Rematch"))
    await tour.press(ann, "Rematch")
    await tour.press(ann, "Withdraw")
    await tour.press(bo, "Rematch")
    await tour.wait(121)
    await ann.slash("duel", opponent=tour.cy)
    await tour.press(ann, "Start my break", await ann.slash("break", days=1))


async def a_tournament_by_the_clock(tour):
    admin = tour.admin
    await admin.slash("tournament create", day=4)
    await admin.slash("tournament create", day=4, time="20:00", repeat=True, buy_in="2000")
    await tour.press(tour.ann, "Enter")
    await tour.press(tour.ann, "Rules of ordinary tables", await tour.ann.slash("rules"))
    await tour.press(tour.bo, "Stop reminding me", await tour.press(tour.bo, "Remind me"))
    await tour.press(tour.cy, "Remind me")
    await tour.wait(7 * DAY)


async def a_qualifier_with_a_short_stack(tour):
    tour.expect_data(r"\bguest\d+")
    players = [tour.ann, *(tour.room.player(f"guest{number}") for number in range(7))]
    await tour.admin.slash("tournament create", hands=3, minutes=2)
    for player in players:
        await tour.press(player, "Enter")
    await tour.press(tour.admin, "Start")
    private = await tour.press(tour.ann, "Play")
    for _ in range(2):
        tour.stack("K 7", dealer="9 9")
        await tour.press(tour.ann, "Max", private)
        await tour.press(tour.ann, "Stand", private)
    await tour.wait(600)


DUEL_STOPS = [a_staked_duel, a_free_duel, a_tournament_by_the_clock, a_qualifier_with_a_short_stack]
