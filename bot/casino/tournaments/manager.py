"""All the tournaments: commits each change to one, and keeps its clock."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from bot.casino.tables.manager import HearsFrom, TableManager
from bot.casino.tournaments import ending, final, qualifier, signing_up
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import Transaction
from bot.model.refusal import NotSaved, Refusal, ShardTakenOver
from bot.model.tournaments.tournament import Cause, Stage, Tournament, TournamentView
from bot.storage.database import Database
from bot.storage.store import Store
from bot.tasks import Tasks

T = TypeVar("T")

_LEADERS = 10
_RETRY_SECONDS = 10
_UNSHOWN_SECONDS = 600


@dataclass(slots=True)
class _Clock:
    tournament: Tournament
    timer: asyncio.TimerHandle | None = None
    shown: bool = False  # whether its step has reached the channel, which starts its wait
    deadline: float | None = None
    back_at: float = 0  # from the last outage

    def set(self, seconds: float, callback: Callable[["_Clock"], None]) -> None:
        self.stop()
        self.timer = asyncio.get_running_loop().call_later(seconds, callback, self)

    def stop(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None


class TournamentManager:
    def __init__(
        self,
        database: Database,
        tables: TableManager,
        now: Callable[[], float],
        tasks: Tasks,
        hears_from: HearsFrom,
    ) -> None:
        self._database, self._tables, self._now = database, tables, now
        self._tasks, self._hears_from = tasks, hears_from
        self._is_connected: Callable[[int], bool] = lambda server_id: False
        self._clocks: dict[int, _Clock] = {}
        self._listeners: list[Callable[[Tournament], None]] = []
        tables.follow_tournaments(self._changed)

    def subscribe(self, redraw: Callable[[Tournament], None]) -> None:
        self._listeners.append(redraw)

    async def change(
        self, server_id: int, tournament_id: int, work: Callable[[TournamentTransaction], T]
    ) -> T:
        try:
            return await self._tables.change_several(
                lambda tx: work(TournamentTransaction.open(tx, server_id, tournament_id))
            )
        except NotSaved:
            if (clock := self._clocks.get(tournament_id)) and clock.deadline:
                self._start_afresh(clock)  # the player could not move
            raise

    async def look(self, tournament_id: int) -> TournamentView | None:
        def job(store: Store) -> TournamentView | None:
            if (tournament := store.tournaments.get(tournament_id)) is None:
                return None
            best = store.tournaments.ranked(tournament_id, _LEADERS)
            leaders = [entrant for entrant in best if not entrant.dropped]
            finalists = tournament.final.run.stacks if tournament.final else ()
            named = {tournament.host, *finalists, *(entrant.account for entrant in leaders)}
            return TournamentView(
                tournament,
                *store.tournaments.counts(tournament_id),
                leaders,
                store.accounts.by_ids(named),
                store.servers.get(tournament.server_id).settings,
            )

        return await self._database.reader.run(job)

    async def live_in(self, channel_id: int) -> Tournament | None:
        return await self._database.reader.run(lambda store: store.tournaments.live_in(channel_id))

    async def recover(self) -> None:
        for tournament in await self._database.reader.run(
            lambda store: store.tournaments.unfinished()
        ):
            self._changed(tournament)

    def connection_changed(self, is_connected: Callable[[int], bool]) -> None:
        """No clock runs while a server's clicks cannot reach the bot."""
        self._is_connected = is_connected
        for clock in self._clocks.values():
            if clock.timer is None or not is_connected(clock.tournament.server_id):
                self._start_afresh(clock)

    async def to_ping(self, tournament: Tournament) -> list[int]:
        """The user ids of those who play in its present stage."""

        def job(store: Store) -> list[int]:
            final = tournament.final
            accounts = final.seated if final else store.tournaments.ranking(tournament.id)
            found = store.accounts.by_ids(accounts).values()
            dropped = store.tournaments.dropped(tournament.id)
            return [a.user_id for a in found if a.user_id and a.id not in dropped]

        return await self._database.reader.run(job)

    def deadline(self, tournament: Tournament) -> float:
        """When its wait ends, if it is shown now."""
        clock = self._clocks.get(tournament.id)
        return (clock and clock.deadline) or self._now() + (tournament.wait_seconds or 0)

    async def shown(self, tournament: Tournament) -> None:
        clock = self._clocks.get(tournament.id)
        if not tournament.live:
            await self._database.writer.run(
                lambda store: store.tournaments.note_end_shown(tournament.id)
            )
        elif clock and not clock.shown and clock.tournament.step == tournament.step:
            clock.shown = True
            self._wind(clock)

    async def remember(self, tournament_id: int, **facts: Any) -> None:
        """What the screens have done, which changes nothing on them."""

        def job(store: Store) -> None:
            if tournament := store.tournaments.get(tournament_id):
                store.tournaments.save(replace(tournament, **facts))

        await self._database.writer.run(job)

    async def cut_off(self, channel_id: int) -> None:
        """Refund the tournament of a channel that is gone, or closed to the bot."""

        def job(tx: Transaction) -> None:
            if tournament := tx.store.tournaments.live_in(channel_id):
                ending.refund(TournamentTransaction(tx, tournament), Cause.CUT_OFF)

        await self._tables.change_several(job, even_if_closed=True)

    def _changed(self, tournament: Tournament) -> None:
        clock = self._clocks.pop(tournament.id, None)
        if clock and tournament.live and clock.tournament.step == tournament.step:
            clock.tournament, self._clocks[tournament.id] = tournament, clock
        else:
            if clock:
                clock.stop()
            if tournament.live:
                self._wind(self._clocks.setdefault(tournament.id, _Clock(tournament)))
        self._redraw(tournament)

    def _redraw(self, tournament: Tournament) -> None:
        for redraw in self._listeners:
            redraw(tournament)

    def _wind(self, clock: _Clock) -> None:
        tournament, clock.deadline = clock.tournament, None
        if not self._is_connected(tournament.server_id):
            clock.stop()
        elif tournament.stage is Stage.SIGN_UP:
            due = max(tournament.sign_up_ends_at, clock.back_at + _RETRY_SECONDS)
            clock.set(due - self._now(), self._expire)
        elif not clock.shown:
            clock.set(_UNSHOWN_SECONDS, self._start_afresh)
        elif seconds := tournament.wait_seconds:
            clock.deadline = self._now() + seconds
            clock.set(seconds, self._expire)
        else:
            clock.set(qualifier.TICK_SECONDS, self._expire)

    def _start_afresh(self, clock: _Clock) -> None:
        clock.shown, clock.back_at = False, self._now()
        self._wind(clock)
        if clock.timer:
            self._redraw(clock.tournament)

    def _expire(self, clock: _Clock) -> None:
        self._tasks.spawn(self._time_out(clock))

    async def _time_out(self, clock: _Clock) -> None:
        waited = clock.tournament

        def job(tournament_tx: TournamentTransaction) -> None:
            if tournament_tx.tournament.step != waited.step:
                return
            if waited.stage is Stage.SIGN_UP:
                signing_up.time_out(tournament_tx, clock.back_at)
            elif waited.stage is Stage.QUALIFIER:
                qualifier.tick(tournament_tx)
            else:
                final.time_out(tournament_tx)

        go_on = self._start_afresh
        try:
            with suppress(Refusal, ShardTakenOver):
                if await self._hears_from(waited.server_id):
                    await self.change(waited.server_id, waited.id, job)
                    go_on = self._wind
        finally:
            if self._clocks.get(waited.id) is clock:
                go_on(clock)
