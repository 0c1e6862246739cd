"""This module stores tournaments and their entrants."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.model.accounts import Kind
from bot.model.live import Place
from bot.model.refusal import DamagedTournament
from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.model.tournaments.tournament import MOST_ENTRANTS, Entrant, Stage, Tournament
from bot.storage.sql import Sql, marks, owned

T = TypeVar("T")

_TOURNAMENT = TypeAdapter(Tournament)
_ENTRANT = TypeAdapter(Entrant)
_LIVE_AND_ENTERED = "live = 1 AND id IN (SELECT tournament FROM entrants WHERE account = ?)"
_KINDS = ", ".join(f"'{kind}'" for kind in Kind if kind.is_of_a_tournament)
_NO_SCORE = -(10**6)  # so that whoever has not played ranks below everyone who has
_BY_RANK = "ORDER BY dropped, score DESC, id"  # of equal scores, the earlier entry comes first


class TournamentStore:
    def __init__(self, db: Sql, shards: ShardSet = ALL_SHARDS) -> None:
        self._db, self._owned = db, owned(shards)

    def get(self, tournament_id: int) -> Tournament | None:
        return next(iter(self._select("id = ?", tournament_id)), None)

    def live_in(self, channel_id: int) -> Tournament | None:
        """Return the channel's tournament. Duels do not count."""
        here = "channel_id = ? AND live = 1 AND opponent IS NULL"
        return next(iter(self._select(here, channel_id)), None)

    def live_entered_by(self, account: int) -> list[Tournament]:
        return self._sound(_LIVE_AND_ENTERED, account)

    def duels_since(self, server_id: int, since: float, *accounts: int) -> list[Tournament]:
        """Return the duels that any of `accounts` sent or was invited to, the oldest first."""
        either = f"challenger IN ({marks(accounts)}) OR opponent IN ({marks(accounts)})"
        condition = f"server_id = ? AND opened_at > ? AND ({either}) ORDER BY id"
        return self._sound(condition, server_id, int(since), *accounts, *accounts)

    def rival_in(self, tournament_id: int, account: int) -> int | None:
        """Return the other player of a duel, even if its state is damaged."""
        sql = "SELECT challenger + opponent - ? FROM tournaments WHERE id = ?"
        rival: int | None = self._db.execute(sql, (account, tournament_id)).fetchone()[0]
        return rival

    def live_of(self, server_id: int) -> list[Tournament]:
        return self._sound("server_id = ? AND live = 1", server_id)

    def live_ids(self, server_id: int) -> set[int]:
        return {place.table_id for place in self._places("server_id = ? AND live = 1", server_id)}

    def buy_ins_of(self, account: int) -> tuple[int, bool]:
        """Return what tournaments hold of an account, and whether it can withdraw a buy-in."""
        held, can_withdraw = 0, False
        for place in self._places(_LIVE_AND_ENTERED, account):
            try:
                tournament, entry = self.get(place.table_id), self.entrant(place.table_id, account)
            except DamagedTournament:
                held += self.held_for(account, place.table_id)
            else:
                assert tournament and entry
                held += entry.held
                can_withdraw |= tournament.stage is Stage.SIGN_UP and tournament.plan.buy_in > 0
        return held, can_withdraw

    def held_for(self, account: int, tournament_id: int) -> int:
        """Return what is held of a buy-in even after damage, by reading the account's ledger."""
        sql = "SELECT coalesce(sum(held), 0) FROM ledger WHERE account = ? AND round = ?"
        return int(self._db.execute(sql, (account, tournament_id)).fetchone()[0])

    def unfinished(self) -> list[Tournament]:
        """Return the live tournaments, and those whose end has not been shown."""
        return self._sound(f"shown = 0 AND {self._owned}")

    def everything(self) -> list[Tournament]:
        return self._sound("TRUE")

    def damaged(self, *, only_live: bool = False) -> list[Place]:
        places = self._places(f"{self._owned} AND live >= ?", only_live)
        return [place for place in places if self._read_whole(place) is None]

    def unexplained_buy_ins(self) -> Counter[int]:
        """Return, by account, what was paid in beyond what the readable tournaments explain."""
        booked = self._db.execute(
            f"""SELECT account, -sum(ledger.chips) FROM ledger
            JOIN accounts ON accounts.id = account JOIN servers ON servers.id = server_id
            WHERE kind IN ({_KINDS}) AND purging = 0 GROUP BY account"""
        )
        paid = Counter[int](dict(booked.fetchall()))
        for tournament in self.everything():
            for entrant in self.ranked(tournament.id, MOST_ENTRANTS):
                paid[entrant.account] += entrant.prize - tournament.plan.buy_in
        return paid

    def delete(self, tournament_id: int) -> None:
        self._db.execute("DELETE FROM entrants WHERE tournament = ?", (tournament_id,))
        self._db.execute("DELETE FROM tournaments WHERE id = ?", (tournament_id,))

    def save(self, tournament: Tournament) -> None:
        self._db.execute(
            """INSERT INTO tournaments (id, server_id, channel_id, live, shown, state,
                challenger, opponent, opened_at, ended_at)
            VALUES (?, ?, ?, ?, 0, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
            SET live = excluded.live, state = excluded.state, ended_at = excluded.ended_at""",
            (
                tournament.id,
                tournament.server_id,
                tournament.channel_id,
                tournament.live,
                _TOURNAMENT.dump_json(tournament).decode(),
                tournament.host if tournament.is_duel else None,
                tournament.opponent,
                tournament.opened_at,
                tournament.ended_at,
            ),
        )

    def note_end_shown(self, tournament_id: int) -> None:
        self._db.execute("UPDATE tournaments SET shown = 1 WHERE id = ?", (tournament_id,))

    def entrant(self, tournament_id: int, account: int) -> Entrant | None:
        return next(
            iter(self._entrants("tournament = ? AND account = ?", tournament_id, account)), None
        )

    def ranked(self, tournament_id: int, most: int) -> list[Entrant]:
        return self._entrants(f"tournament = ? {_BY_RANK} LIMIT ?", tournament_id, most)

    def ranking(self, tournament_id: int) -> list[int]:
        sql = f"SELECT account FROM entrants WHERE tournament = ? {_BY_RANK}"
        return [account for (account,) in self._db.execute(sql, (tournament_id,))]

    def dropped(self, tournament_id: int) -> set[int]:
        sql = "SELECT account FROM entrants WHERE tournament = ? AND dropped = 1"
        return {account for (account,) in self._db.execute(sql, (tournament_id,))}

    def in_a_hand(self, tournament_id: int) -> list[Entrant]:
        return self._entrants("tournament = ? AND in_a_hand = 1", tournament_id)

    def counts(self, tournament_id: int) -> tuple[int, int]:
        """Return how many have entered, and how many of them are done with their qualifier."""
        sql = "SELECT count(*), coalesce(sum(done), 0) FROM entrants WHERE tournament = ?"
        entrants, done = self._db.execute(sql, (tournament_id,)).fetchone()
        return entrants, done

    def save_entrant(self, tournament: Tournament, entrant: Entrant) -> None:
        hands = tournament.plan.hands
        self._db.execute(
            """INSERT INTO entrants
            (tournament, account, score, done, in_a_hand, dropped, place, state)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (tournament, account) DO UPDATE
            SET score = excluded.score, done = excluded.done, in_a_hand = excluded.in_a_hand,
                dropped = excluded.dropped, place = excluded.place, state = excluded.state""",
            (
                tournament.id,
                entrant.account,
                entrant.score(hands) if entrant.has_bet else _NO_SCORE,
                entrant.is_done(hands),
                bool(entrant.run and entrant.run.running),
                entrant.dropped,
                entrant.place,
                _ENTRANT.dump_json(entrant).decode(),
            ),
        )

    def remove_entrants(self, tournament_id: int, accounts: Iterable[int]) -> None:
        sql = "DELETE FROM entrants WHERE tournament = ? AND account = ?"
        self._db.executemany(sql, [(tournament_id, account) for account in accounts])

    def titles(self, account: int) -> int:
        return self._count_places(account, 1, "opponent IS NULL")

    def winners_between(
        self, server_id: int, start: float, end: float, *, duels: bool
    ) -> Counter[int]:
        """Return how many duels, or else tournaments, each account won in that time."""
        sql = f"""SELECT account, count(*)
            FROM tournaments JOIN entrants ON tournament = tournaments.id
            WHERE server_id = ? AND ended_at >= ? AND ended_at < ? AND place = 1
            AND opponent IS {"NOT NULL" if duels else "NULL"} GROUP BY account ORDER BY account"""
        return Counter(dict(self._db.execute(sql, (server_id, start, end)).fetchall()))

    def duel_record(self, account: int) -> tuple[int, int]:
        """Return how many duels an account has won, and how many it has lost."""
        won, lost = (self._count_places(account, n, "opponent IS NOT NULL") for n in (1, 2))
        return won, lost

    def _count_places(self, account: int, place: int, kind: str) -> int:
        sql = f"""SELECT count(*) FROM entrants JOIN tournaments ON tournaments.id = tournament
            WHERE account = ? AND place = ? AND {kind}"""
        return int(self._db.execute(sql, (account, place)).fetchone()[0])

    def _sound(self, condition: str, *values: int) -> list[Tournament]:
        """Leave out those that are damaged, so that they keep no other from being played."""
        return list(filter(None, map(self._read_whole, self._places(condition, *values))))

    def _read_whole(self, place: Place) -> Tournament | None:
        try:
            self.ranked(place.table_id, MOST_ENTRANTS)
            return self.get(place.table_id)
        except DamagedTournament:
            return None

    def _places(self, condition: str, *values: int) -> list[Place]:
        sql = f"SELECT server_id, channel_id, id FROM tournaments WHERE {condition}"
        return [Place(*row) for row in self._db.execute(sql, values)]

    def _select(self, condition: str, *values: int) -> list[Tournament]:
        return self._read(_TOURNAMENT, f"tournaments WHERE {condition}", values)

    def _entrants(self, condition: str, *values: int) -> list[Entrant]:
        return self._read(_ENTRANT, f"entrants WHERE {condition}", values)

    def _read(self, form: TypeAdapter[T], source: str, values: tuple[int, ...]) -> list[T]:
        # As bytes, since a damaged state need not be UTF-8.
        rows = self._db.execute(f"SELECT CAST(state AS BLOB) FROM {source}", values).fetchall()
        try:
            return [form.validate_json(state) for (state,) in rows]
        except ValidationError:
            raise DamagedTournament from None
