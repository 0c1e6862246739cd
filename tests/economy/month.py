"""Runs the members' visits in the order of the clock, on a new SQLite file."""

import heapq
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bot.casino import table_transaction
from bot.casino.economy import standings
from bot.game.shoe import SECRET_BYTES
from bot.model.accounts import Kind, Person
from bot.model.calendar import DAY, HOUR
from bot.model.economy.rankings import Board
from bot.storage.sqlite.backend import SqliteBackend
from tests.casino.harness import NOON, SERVER, House
from tests.database import connect, create
from tests.economy.habits import ALTERNATE, HABITS, MAIN
from tests.economy.member import Member

DAYS = 30
_START = NOON + 12 * HOUR


class Figures(NamedTuple):
    growth: float  # all chips at the end, over everyone's starting chips
    top_ten: Counter  # by kind of member
    never_played: int  # of the top ten
    main_balance: int
    fed_to_main: int  # in gifts and duel stakes
    left_in_alternates: int
    longest_wait: float  # in seconds
    rounds: int
    moved: Counter  # the ledger's net chips, by kind of entry


def simulate(preset, seed, days=DAYS):
    secrets = Random(seed)
    with (
        TemporaryDirectory() as folder,
        patch.object(
            table_transaction, "new_secret", lambda: secrets.randbytes(SECRET_BYTES).hex()
        ),
    ):
        create(backend := SqliteBackend(Path(folder) / "blackjack.db"))
        with connect(backend) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")  # saves a lock for every job
            house = House(db)
            house.configure(economy_preset=preset)
            kinds = [kind for kind, habit in HABITS.items() for _ in range(habit.members)]
            everyone = [
                Member(house, Person(SERVER, user_id, f"member {user_id}"), kind)
                for user_id, kind in enumerate(kinds, 1_000)
            ]
            _run(house, [_life(member, everyone, seed, days) for member in everyone], days)
            figures = _measure(house, everyone)
        assert (problems := backend.audit().problems) == [], problems
    return figures


def _life(member, everyone, seed, days):
    habit = HABITS[member.kind]
    for day in range(days):
        # A generator for each day, so that people come at the same times under every preset.
        rng = Random(f"{seed} {member.person.user_id} {day}")
        if rng.random() < habit.share_of_days:
            arrival = _START + day * DAY + rng.randrange(8 * HOUR, 21 * HOUR)
            yield max(0, arrival - member.house.clock.now)
            yield from habit.visit(member, rng, everyone)


def _run(house, lives, days):
    due = [(_START, index) for index in range(len(lives))]
    while due and due[0][0] < _START + days * DAY:
        house.clock.now, index = heapq.heappop(due)
        if (seconds := next(lives[index], None)) is not None:
            heapq.heappush(due, (house.clock.now + seconds, index))


def _measure(house, everyone):
    by_id = {member.person.user_id: member for member in everyone}
    main = next(member for member in everyone if member.kind == MAIN)
    board = house.bank(standings.leaderboard, main.person.user_id, Board.CHIPS, 1)
    leaders = [by_id[row.user_id] for row in board.rows]
    moved = Counter(dict(house.db.execute("SELECT kind, sum(chips) FROM ledger GROUP BY kind")))
    started_with = len(everyone) * house.open_bank().settings.starting_chips
    transfers = (Kind.GIFT_RECEIVED, Kind.DUEL_STAKE, Kind.DUEL_WON, Kind.DUEL_BACK)
    return Figures(
        growth=sum(member.chips for member in everyone) / started_with,
        top_ten=Counter(member.kind for member in leaders),
        never_played=sum(not member.rounds for member in leaders),
        main_balance=main.chips,
        fed_to_main=sum(e.chips for e in house.entries(main.person) if e.kind in transfers),
        left_in_alternates=sum(m.chips for m in everyone if m.kind == ALTERNATE),
        longest_wait=max(member.longest_wait for member in everyone),
        rounds=sum(member.rounds for member in everyone),
        moved=moved,
    )
