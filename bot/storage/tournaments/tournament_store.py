"""This module stores tournaments and their entrants."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.model.shard_set import ALL_SHARDS, ShardSet
from bot.model.tournaments.tournament import Entrant, Stage, Tournament
from bot.storage.sql import Sql, owned

_TOURNAMENT = TypeAdapter(Tournament)
_ENTRANT = TypeAdapter(Entrant)
_BY_RANK = "ORDER BY dropped, score DESC, id"  # of equal scores, the earlier entry comes first


class TournamentStore:
    def __init__(self, db: Sql, shards: ShardSet = ALL_SHARDS) -> None:
        self._db, self._owned = db, owned(shards)

    def get(self, tournament_id: int) -> Tournament | None:
        return next(iter(self._select("id = ?", tournament_id)), None)

    def live_in(self, channel_id: int) -> Tournament | None:
        return next(iter(self._select("channel_id = ? AND live = 1", channel_id)), None)

    def live_of(self, server_id: int) -> list[Tournament]:
        return self._select("server_id = ? AND live = 1", server_id)

    def can_withdraw_chips(self, account: int) -> bool:
        theirs = "live = 1 AND id IN (SELECT tournament FROM entrants WHERE account = ?)"
        return any(
            t.stage is Stage.SIGN_UP and t.plan.buy_in for t in self._select(theirs, account)
        )

    def unfinished(self) -> list[Tournament]:
        """Return this process's tournaments that have not ended, or whose end is not yet shown."""
        return self._select(f"shown = 0 AND {self._owned}")

    def everything(self) -> list[Tournament]:
        return self._select("TRUE")

    def save(self, tournament: Tournament) -> None:
        self._db.execute(
            """INSERT INTO tournaments VALUES (?, ?, ?, ?, 0, ?)
            ON CONFLICT (id) DO UPDATE SET live = excluded.live, state = excluded.state""",
            (
                tournament.id,
                tournament.server_id,
                tournament.channel_id,
                tournament.live,
                _TOURNAMENT.dump_json(tournament).decode(),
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
                entrant.score(hands),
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
        sql = "SELECT count(*) FROM entrants WHERE account = ? AND place = 1"
        return int(self._db.execute(sql, (account,)).fetchone()[0])

    def _select(self, condition: str, *values: int) -> list[Tournament]:
        rows = self._db.execute(f"SELECT state FROM tournaments WHERE {condition}", values)
        return [_TOURNAMENT.validate_json(state) for (state,) in rows]

    def _entrants(self, condition: str, *values: int) -> list[Entrant]:
        rows = self._db.execute(f"SELECT state FROM entrants WHERE {condition}", values)
        return [_ENTRANT.validate_json(state) for (state,) in rows]
