"""The game manager commits every change to a game, and keeps clocks and screens in step with it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from bot.casino.live.game import Game
from bot.casino.live.wait_clock import WaitClock
from bot.casino.table_transaction import Shuffler
from bot.casino.transaction import OpenGame, Transaction
from bot.model.live import LiveView, Place, Wait
from bot.model.refusal import NotSaved, Refusal, ShardTakenOver
from bot.storage.database import Database
from bot.storage.store import Store
from bot.tasks import Tasks

T = TypeVar("T")
V = TypeVar("V", bound=LiveView)

HearsFrom = Callable[[int], Awaitable[bool]]
"""This callback finds out, by a server's id, whether its clicks are reaching the bot right now."""


class Listener(Protocol):
    """A listener is told of whatever happens to a game that no click will be answered with."""

    def redraw(self, view: LiveView) -> None: ...

    def nudge(self, view: LiveView) -> None: ...

    def drop(self, place: Place) -> None: ...


class GameManager:
    def __init__(
        self,
        games: Sequence[Game[Any, Any]],
        database: Database,
        now: Callable[[], float],
        shuffler: Shuffler,
        tasks: Tasks,
        hears_from: HearsFrom,
    ) -> None:
        self._games, self._hears_from = {game.view_type: game for game in games}, hears_from
        self._database, self._now, self._shuffler, self._tasks = database, now, shuffler, tasks
        self._unshown: dict[Place, LiveView] = {}
        self.listeners: list[Listener] = []
        self._clock = WaitClock(
            now, expired=self._expire, halfway=self._nudge, never_shown=self._never_shown
        )
        self.shown, self.deadline = self._clock.shown, self._clock.deadline
        self.count_waiting = self._clock.count

    async def commit(self, work: Callable[[Transaction], T], *, even_if_closed: bool = False) -> T:
        """Commit `work`, and show every game that it passed to `Transaction.save`."""
        now = self._now()

        def job(store: Store) -> tuple[T, Transaction]:
            tx = Transaction(store, now, self._shuffler, even_if_closed=even_if_closed)
            result = work(tx)
            tx.show_new_balances()
            return result, tx

        result, done = await self._database.writer.run(job)
        for place in done.gone:  # or the next game there would seem older than this one
            self._clock.drop(place)
            for listener in self.listeners:
                listener.drop(place)
        for view in done.saved.values():
            self._clock.changed(view)
        for view in done.changed.values():
            self.redraw(view)
        return result

    async def change(
        self, work: Callable[[Transaction], OpenGame[V]], pressed: Place | None = None
    ) -> V:
        """Commit the game that `work` opens and changes. The caller shows the view."""
        try:
            return await self.commit(lambda tx: tx.save_to_answer_with(work(tx)))
        except NotSaved:
            if pressed:  # the player could not move, so the time that has passed does not count
                self._start_afresh(pressed)
            raise

    async def read(self, work: Callable[[Transaction], T]) -> T:
        now = self._now()
        return await self._database.reader.run(
            lambda store: work(Transaction(store, now, self._shuffler))
        )

    async def look(self, game: Game[Any, V], place: Place) -> V | None:
        return await self.read(lambda tx: game.view(tx, place))

    async def drop_channel(self, server_id: int, channel_id: int) -> None:
        def job(tx: Transaction) -> bool:
            return all(g.drop_channel(tx, server_id, channel_id) for g in self._games.values())

        while not await self.commit(job, even_if_closed=True):
            pass

    async def recover(self) -> None:
        """Take up the games that the database has in play. They are shown once Discord is there."""
        games = self._games.values()
        for view in await self.commit(
            lambda tx: [each for game in games for each in game.unfinished(tx)], even_if_closed=True
        ):
            self._clock.changed(view)
            self._unshown[view.state.place] = view
        self.connection_changed(self._clock.is_connected)

    def connection_changed(self, is_connected: Callable[[int], bool]) -> None:
        """Stop the clocks of servers that are cut off, and redraw the games of those that are back.

        `is_connected` tells, by server id, whether clicks can reach the bot.
        """
        self._unshown |= {v.state.place: v for v in self._clock.connection_changed(is_connected)}
        for place in [place for place in self._unshown if is_connected(place.server_id)]:
            self.redraw(self._unshown.pop(place))

    def redraw(self, view: LiveView) -> None:
        for listener in self.listeners:
            listener.redraw(view)

    def remember(self, view: LiveView, **fields: Any) -> None:
        """Store what is known of a game's messages, so that a restart finds them again."""
        game, place = self._games[type(view)], view.state.place

        async def remember() -> None:
            with suppress(Refusal):  # the next click on the message tells us again
                await self.commit(lambda tx: game.remember(tx, place, **fields))

        self._tasks.spawn(remember())

    def abandon(self, view: LiveView, unseen_round: int | None = None) -> None:
        game, place = self._games[type(view)], view.state.place
        self._tasks.spawn(self._unasked(place, lambda tx: game.abandon(tx, place, unseen_round)))

    def _never_shown(self, view: LiveView) -> None:
        if self._games[type(view)].ends_if_never_shown:
            self.abandon(view)
        else:
            self._start_afresh(view.state.place)

    def _expire(self, view: LiveView, wait: Wait) -> None:
        game, place = self._games[type(view)], view.state.place

        async def expire_if_heard() -> None:
            if await self._hears_from(place.server_id):
                await self._unasked(place, lambda tx: game.expire(tx, place, wait))
                self._clock.repeat(place, wait)
            else:  # the player may be pressing in vain
                self._start_afresh(place)

        self._tasks.spawn(expire_if_heard())

    async def _unasked(self, place: Place, work: Callable[[Transaction], None]) -> None:
        try:
            await self.commit(work)
        except ShardTakenOver:
            self._clock.drop(place)
        except Refusal:
            self._start_afresh(place)  # and come back to it
        except Exception:
            self._start_afresh(place)
            raise

    def _nudge(self, view: LiveView) -> None:
        for listener in self.listeners:
            listener.nudge(view)

    def _start_afresh(self, place: Place) -> None:
        if view := self._clock.start_afresh(place):
            self.redraw(view)
