"""A seeded run of everything at once, with the books checked after each step.

`python -m pytest tests/test_simulation.py` runs the usual seeds; SEEDS=100-199 picks others.
"""

import random
import re
from collections import Counter
from contextlib import AsyncExitStack

from simcord import actors

from bot.game import PRESETS
from bot.model.calendar import DAY, HOUR, made_at, week_of
from bot.model.tournaments.tournament import Stage
from bot.storage.tables.table_store import TableStore
from bot.storage.tournaments.tournament_store import TournamentStore
from tests.database import connect
from tests.disk import failing_commits
from tests.duels import Duel, make_regulars
from tests.gift_limits import GiftLimits
from tests.loopback.duellists import allow_stakes
from tests.loss_limits import LossLimits
from tests.moving_on import RECAP, month_end, posts, wait_until
from tests.room import buttons_of, last_answer, text_of

AMOUNTS = ("10", "25", "100", "100", "half", "all", "15%", "5k", "0")
_ENTRANTS = "SELECT count(*) FROM entrants WHERE tournament = ?"


def _ending_of(game):
    if not game.is_duel:
        return f"tournament {game.stage}"
    return f"{'staked' if game.plan.buy_in else 'free'} duel {game.stage}"


class Simulation:
    def __init__(self, room, seed):
        self.room, self.rng = room, random.Random(seed)
        self.players = [room.ann, room.bo, room.cy, room.player("dee")]
        self.channels = [room.channel, room.server.create_text_channel("second")]
        self.crowd = [room.player(f"guest{number}") for number in range(5)]
        self.log = room.server.create_text_channel("log")
        self.moderators = room.server.create_role("Moderators")
        self.old_buttons = []
        self.roles = [room.server.create_role(name) for name in ("Gold", "Silver")]
        self.solo_rounds = set()
        self.gift_limits, self.loss_limits = GiftLimits(), LossLimits()
        self.news = room.server.create_text_channel("news")
        self.steps = {
            self.click: 50,
            self.blackjack: 10,
            self.gather: 3,
            self.click_something_old: 8,
            self.pass_time: 8,
            self.use_the_economy: 8,
            self.manage: 5,
            self.shop: 4,
            self.challenge: 2,
            self.run_a_tournament: 3,
            self.play_a_tournament: 8,
            self.start_a_duel: 4,
            self.play_a_duel: 6,
            self.ask_the_coach: 2,
            self.import_balances: 2,
            self.step_back: 1,
            self.set_a_limit: 2,
            self.plan_ahead: 2,
            self.skip_ahead: 2,
            self.room.restart: 1,
            self.delete_a_table: 1,
        }

    async def begin(self):
        """Start late in a month, so that a season's end and a recap are only days away."""
        await wait_until(self.room, month_end(self.room) - 5 * DAY)
        await self.room.admin.slash("casino economy", recap_channel=self.news, season_ends="month")
        await self._play_what_is_rare()

    async def _play_what_is_rare(self):
        """Chance would need thousands of steps to finish each of these once."""
        room, (first, second, *_) = self.room, self.crowd
        await make_regulars(room, first, second)
        await first.slash("limit", daily_loss="500")
        for stake in (0, 25):
            await (await Duel.begin(first, second, stake)).play_out(first)
            self.check()
        await first.slash("blackjack", solo=False)
        await first.press("All at once")
        for player in (first, second):
            await player.join(25)
        await first.press("Deal")
        self.check()

    async def step(self):
        rng, env = self.rng, self.room.env
        (action,) = rng.choices(list(self.steps), self.steps.values())
        self.answer_may_fail = self.disk_fails = False
        async with AsyncExitStack() as faults:
            # A bot that cannot commit does not start.
            if (luck := rng.random()) < 0.05 and action != self.room.restart:
                self.disk_fails = True
                await faults.enter_async_context(failing_commits(self.room.database))
            elif luck < 0.1:
                self.answer_may_fail = True
                env.inject_error("POST", "/interactions/*", status=500)
            elif luck < 0.2:
                path = rng.choice(("/webhooks/*", "/channels/*"))
                env.inject_error("PATCH", path, status=rng.choice((500, 403)))
                env.inject_error("PATCH", "/channels/*", status=403)
            await action()
        env.backend.faults.clear()
        self.check()

    def check(self):
        assert self.room.backend.audit().problems == []
        # Whatever the zone, a recap comes nearer to its own Monday than to any other.
        weeks = [week_of(made_at(m.id) + 3 * DAY, "UTC") for m in posts(self.news, RECAP)]
        assert len(weeks) == len(set(weeks))
        with connect(self.room.backend) as db:
            gifts = db.execute("SELECT coalesce(sum(chips), 0) FROM ledger WHERE kind LIKE 'gift%'")
            assert gifts.fetchone() == (0,)
            self.gift_limits.check(db, self.room.server.id)
            self.loss_limits.check(db)
            for number, account, chips, held in db.execute(
                """SELECT round, account, sum(chips), sum(held) FROM ledger
                WHERE round IN (SELECT number FROM rounds) GROUP BY round, account"""
            ).fetchall():
                seat = (
                    TableStore(db).settled_round(self.room.server.id, number).round.seat_of(account)
                )
                assert (chips, held) == (seat.net if seat else 0, 0)
            store = TableStore(db)
            for table in map(store.get, store.places()):
                if table.owner:
                    assert table.accounts == {table.owner}
                    self.solo_rounds.update([table.deal.number] if table.deal else [])

    async def finish(self):
        """Left alone, every table must settle. Counts the kinds of round and tournament."""
        await self.room.wait(HOUR)
        self.check()
        with connect(self.room.backend) as db:
            # Next week's tournament may rightly hold the fees of those who have entered it.
            fees = sum(
                t.plan.buy_in * db.execute(_ENTRANTS, (t.id,)).fetchone()[0]
                for t in TournamentStore(db).everything()
                if t.plan.weekly and t.stage is Stage.SIGN_UP
            )
            assert db.execute("SELECT coalesce(sum(held), 0) FROM accounts").fetchone() == (fees,)
            assert db.execute("SELECT count(*) FROM long_work").fetchone() == (0,)
            assert db.execute("SELECT count(*) FROM purchases WHERE pending = 1").fetchone() == (0,)
            endings = Counter(map(_ending_of, TournamentStore(db).everything()))
            sql = "SELECT number FROM rounds WHERE number IN (SELECT round FROM ledger)"
            by_itself = "SELECT 1 FROM ledger WHERE kind = 'season' AND actor IS NULL LIMIT 1"
            endings["automatic season"] = len(db.execute(by_itself).fetchall())
            endings["recap"] = len(posts(self.news, RECAP))
            endings["bet within a limit"] = self.loss_limits.checked
            return endings + Counter(
                self._kind_of(TableStore(db).settled_round(self.room.server.id, number))
                for (number,) in db.execute(sql).fetchall()
            )

    def _kind_of(self, deal):
        if deal.number in self.solo_rounds:
            return "solo"
        return "all at once" if deal.round.all_at_once else "in turn"

    async def blackjack(self):
        options = {"bet": self.rng.choice(AMOUNTS)} if self.rng.random() < 0.8 else {}
        if self.rng.random() < 0.4:
            options["solo"] = self.rng.random() < 0.6
        await self._slash(self.rng.choice(self.players), "blackjack", **options)

    async def gather(self):
        """Friends fill a lobby, flip its switch and deal: single steps seldom add up to that."""
        channel = self.rng.choice(self.channels)
        # Guests lead, as the regulars are often broke, blocked or on a break.
        friends = self.rng.sample(self.crowd, 2) + self.rng.sample(self.players, 2)
        await friends[0].actor.slash(channel, "blackjack", solo=False)
        for friend in friends:
            await friend.actor.slash(channel, "blackjack", bet="25", solo=False)
        for table in self.room.tables_in(channel):
            if switch := buttons_of(table).get("All at once"):
                await self._press(friends[0], table, switch)
        for table in self.room.tables_in(channel):
            if (deal := buttons_of(table).get("Deal")) and self.rng.random() < 0.5:
                await self._press(friends[0], table, deal)

    async def click(self):
        if table := self._some_table():
            await self._click_on(table)

    async def _click_on(self, table):
        buttons = [button for button in buttons_of(table).values() if not button.disabled]
        headline = text_of(table).partition("\n")[0]
        due = [each for each in self.players + self.crowd if each.actor.name in headline]
        player = self.rng.choice(self.players + due * 8)
        button = self.rng.choice(buttons)
        self.old_buttons.append((player, table, button))
        for _ in range(self.rng.choice((1, 1, 1, 2))):
            await self._press(player, table, button)

    async def click_something_old(self):
        if self.old_buttons:
            await self._press(*self.rng.choice(self.old_buttons[-10:]))

    async def pass_time(self):
        seconds = self.rng.choice((3, 16, 21, 46, 46, 601, DAY))
        # Deadlines that fail start afresh, and hours of that are too slow to simulate.
        await self.room.wait(min(seconds, 46) if self.disk_fails else seconds)

    async def skip_ahead(self):
        """Go to just before whatever is next on the schedule, or just after."""
        with connect(self.room.backend) as db:
            (due,) = db.execute("SELECT min(due_at) FROM schedule").fetchone()
        if due and not self.disk_fails:
            await wait_until(self.room, due + self.rng.choice((-20, 5, 5)))

    async def plan_ahead(self):
        options = self.rng.choice(
            [
                *[{"recap_channel": self.news, "season_ends": "month"}] * 4,
                {"remove": "recap_channel"},
                {"season_ends": self.rng.choice(("off", "quarter"))},
                *[{"preset": name} for name in ("balanced", "classic")],
                {"top_up": self.rng.choice(("0", "20", "200"))},
            ]
        )
        await self._slash(self.room.admin, "casino economy", **options)

    async def set_a_limit(self):
        amount = self.rng.choice(("50", "300", "2000", "off", "off"))
        await self._slash(self.rng.choice(self.players), "limit", daily_loss=amount)

    async def use_the_economy(self):
        player, other = self.rng.sample(self.players, 2)
        command = self.rng.choice(
            ("daily", "give", "give", "balance", "history", "leaderboard", "stats")
        )
        options = (
            {"member": other.actor, "amount": self.rng.choice(AMOUNTS)} if command == "give" else {}
        )
        await self._slash(player, command, **options)

    async def manage(self):
        rng = self.rng
        member = {"member": rng.choice(self.players).actor}
        amount = member | {"amount": rng.choice(AMOUNTS)}
        command, options = rng.choice(
            [
                *[(name, amount) for name in ("grant", "grant", "take", "set")],
                *[(name, member) for name in ("block", "unblock", "unblock", "unblock", "ledger")],
                *[(name, {}) for name in ("close", "new-season", "export")],
                ("preset", {"name": rng.choice(list(PRESETS))}),
                ("rules", {"surrender": rng.random() < 0.5}),
                ("limits", {"seats": rng.randint(1, 7), "min_bet": rng.choice(("2", "25"))}),
                ("tables", {"solo": rng.random() < 0.3, "all_at_once": rng.random() < 0.6}),
                ("economy", {"time_zone": rng.choice(("UTC", "Asia/Tokyo", "UTC-3:30"))}),
                ("economy", {"currency": rng.choice(("chips", "gold coins", "🪙"))}),
                ("economy", {"receive_limit": rng.choice(("0", "50"))}),
                ("economy", {"gift_limit": rng.choice(("0", "100", "100", "1000"))}),
                ("tables", {"duels": rng.random() < 0.8}),
                ("economy", {"account_age_days": rng.choice((0, 0, 1))}),
                ("language", {"name": rng.choice(("en", "automatic"))}),
                ("grant-all", {"amount": rng.choice(AMOUNTS)}),
                ("log", {}),
                ("staff", {"log_channel": self.log, "moderator_role": self.moderators}),
                ("staff", {"remove": rng.choice(("log_channel", "moderator_role"))}),
                ("channels", {rng.choice(("add", "remove")): rng.choice(self.channels)}),
                ("channels", {"everywhere": True}),
            ]
        )
        await self._slash(self.room.admin, f"casino {command}", **options)

    async def shop(self):
        rng, admin, role = self.rng, self.room.admin, self.rng.choice(self.roles)
        if (luck := rng.random()) < 0.1:
            await self._slash(admin, "casino shop unlist", role=role)
        elif luck < 0.2:
            await self._slash(admin, "casino report")
        elif luck < 0.6:
            days = rng.choice(({}, {"days": 1}, {"days": 1}))
            await self._slash(admin, "casino shop list", role=role, price="50", **days)
        player = rng.choice(self.players)
        front = (await player.actor.slash(self.room.channel, "shop")).response
        if front and f"<@&{role.id}>" in text_of(front):
            if rng.random() < 0.4:
                self.room.env.inject_error("PUT", "/guilds/*", status=rng.choice((403, 503)))
            await self._follow(player, await player.actor.select(front, [str(role.id)]))

    async def ask_the_coach(self):
        await self._slash(self.rng.choice(self.players), "coach")

    async def challenge(self):
        player = self.rng.choice(self.players)
        # The hands differ with each database, so nothing that is chosen here may depend on them.
        labels = ["Share", "Next hand", "See my score", self.rng.choice(("Hit", "Stand"))]
        presses = self.rng.choice((1, 4, 11))
        if screen := (await player.actor.slash(self.room.channel, "challenge")).response:
            for _ in range(presses):
                buttons = buttons_of(screen)
                for button in [buttons[label] for label in labels if label in buttons]:
                    if not button.disabled:
                        await player.actor.click(screen, custom_id=button.custom_id)

    async def run_a_tournament(self):
        rng, admin, channel = self.rng, self.room.admin, self.rng.choice(self.channels)
        if rng.random() < 0.2:
            await self._slash(admin, f"tournament {rng.choice(('cancel', 'show'))}")
            return
        options = {"buy_in": rng.choice(("0", "33")), "cut": 7, "added_prize": "50", "minutes": 2}
        await admin.actor.slash(
            channel, "tournament create", hands=2, repeat=rng.random() < 0.2, **options
        )
        for message in self._tournaments_in(channel):
            if enter := buttons_of(message).get("Enter"):
                for player in self.players + self.crowd * (rng.random() < 0.4):
                    await self._press(player, message, enter)
                await self._press(admin, message, buttons_of(message)["Start"])
        # Without a bet by somebody, a tournament has no winner.
        for label in ("I'm here", "Min")[: rng.choice((0, 2, 2))]:
            for player in self.players:
                for message in self._tournaments_in(channel):
                    if button := buttons_of(message).get(label):
                        await self._press(player, message, button)

    async def play_a_tournament(self):
        for _ in range(5):
            for message in self._tournaments_in(self.rng.choice(self.channels)):
                await self._click_on(message)

    def _tournaments_in(self, channel):
        shown = [m for m in channel.history() if re.search("ournament|the final", text_of(m))]
        return [message for message in shown if message.components][-1:]

    async def start_a_duel(self):
        rng, channel = self.rng, self.rng.choice(self.channels)
        challenger, opponent = rng.sample(self.players + self.crowd[:2], 2)
        if rng.random() < 0.3 and not self.disk_fails:
            allow_stakes(self.room.backend)
        stake = rng.choice(("0", "25", "40", "all", "all"))
        await challenger.actor.slash(channel, "duel", opponent=opponent.actor, stake=stake)
        for message in self._duels_in(channel)[-1:]:
            if (accept := buttons_of(message).get("Accept")) and rng.random() < 0.8:
                await self._press(opponent, message, accept)
                await self.play_a_duel(channel)

    async def play_a_duel(self, channel=None):
        channel = channel or self.rng.choice(self.channels)
        for _ in range(4):
            if duels := self._duels_in(channel)[-2:]:
                await self._click_on(self.rng.choice(duels))

    def _duels_in(self, channel):
        return [m for m in channel.history() if m.components and "duel" in text_of(m)]

    async def import_balances(self):
        rng, admin = self.rng, self.room.admin
        people = [*(player.id for player in self.players), 310000000000004567]
        rows = [f"{each},{rng.choice((-5, 40, 900, 7000))}" for each in rng.sample(people, 3)]
        file = ("balances.csv", "\n".join(["user_id,amount", *rows]).encode())
        mode, channel = rng.choice(("replace", "add", "keep-higher")), rng.choice(self.channels)
        result = await admin.actor.slash(channel, "casino import", file=file, mode=mode)
        await self._follow(admin, result)
        if preview := result.response:
            # Its buttons may be pressed again, after anything else has happened.
            self.old_buttons += [(admin, preview.message, b) for b in buttons_of(preview).values()]

    async def step_back(self):
        command, options = self.rng.choice([("break", {"days": 1}), ("forget-me", {})])
        await self._slash(self.rng.choice(self.players), command, **options)

    async def delete_a_table(self):
        if table := self._some_table():
            self.room.env.backend.delete_message(table.channel.id, table.id)

    def _some_table(self):
        tables = self.room.tables_in(self.rng.choice(self.channels))
        tables = [table for table in tables if table.components]
        return self.rng.choice(tables + tables[-1:] * 3) if tables else None

    async def _slash(self, player, command, **options):
        channel = self.rng.choice(self.channels)
        await self._follow(player, await player.actor.slash(channel, command, **options))

    async def _press(self, player, message, button):
        stored = self.room.env.backend.messages[message.channel.id].get(message.id)
        if stored is not None:
            data = {"custom_id": button.custom_id, "component_type": 2}
            await self._follow(
                player, await actors._component_interaction(player.actor, stored, data)
            )

    async def _follow(self, player, result):
        """Fill in a form, or take up what a private answer offers."""
        assert result.acknowledged or self.answer_may_fail
        if result.modal:
            amount = {"amount": self.rng.choice(AMOUNTS)}
            await self._follow(player, await player.actor.submit_modal(result, amount))
        elif (answer := last_answer(result)) and answer.ephemeral:
            offers = [button for button in buttons_of(answer).values() if not button.disabled]
            if offers and self.rng.random() < 0.8:
                await self._press(player, answer.message, offers[0])
