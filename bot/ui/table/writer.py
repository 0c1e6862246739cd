"""Keeps one table's message showing its newest state, with one request in flight at a time."""

import asyncio
from enum import Enum, IntEnum, auto

import discord

from bot.model.table import TableView
from bot.ui.interactions import failures
from bot.ui.interactions.failures import Failure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.sent import Sent
from bot.ui.screen import Screen
from bot.ui.table.context import WriterContext
from bot.ui.table.message import TableMessage
from bot.ui.table.notes import Notes
from bot.ui.table.pings import Pings
from bot.ui.table.screen import table_screen

_RETRY_SECONDS = (0, 1, 2, 5, 10, 15, *[30] * 20)  # outlasts the wait for an unshown table


class _State(Enum):
    READY = auto()
    SENDING = auto()
    PAUSED = auto()  # until a retry, or the next change
    CUT_OFF = auto()  # Discord refuses for good, until someone clicks again


class _Due(IntEnum):
    """What the channel is owed. Each includes the one before."""

    NOTHING = auto()
    EDIT = auto()
    NEW_COPY = auto()


class TableWriter:
    def __init__(self, context: WriterContext, view: TableView) -> None:
        self._context, self._view, self._place = context, view, view.table.place
        self._drawn: TableView | None = None
        self.message = TableMessage(context, self._place, view.table.message_id)
        self.notes = Notes(view.table, context.tasks)
        self.pings = Pings(context, view.table, self.message, self.notes)
        self._state, self._due = _State.READY, _Due.NOTHING
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def idle(self) -> bool:
        return self._state in (_State.READY, _State.CUT_OFF) and self._view.table.wait is None

    @property
    def _in_use(self) -> bool:
        """If not, it is a finished table from before a restart: worth an edit, but no new post."""
        return self._drawn is not None or self._view.table.wait is not None

    def redraw(self, view: TableView) -> None:
        self._take(view, _Due.EDIT)
        if self._state is not _State.CUT_OFF:
            self._wake()
            self._start()

    def mend(self, view: TableView, clicked: discord.Message) -> None:
        """Someone clicked an outdated screen: see that it is not the one still showing."""
        self._is_live_copy(clicked)
        behind = not self._drawn or self._drawn.table.version < view.table.version
        if behind and self._wake():
            self.redraw(view)

    async def answer_click(self, reply: Reply, view: TableView) -> None:
        """Answer with the new table. If that cannot be done now, acknowledge and draw it after."""
        self._take(view, _Due.EDIT)
        clicked = reply.interaction.message
        live = clicked is not None and self._is_live_copy(clicked)
        if self._wake() and live and reply.claim():
            await self._answer(reply.interaction, self._next_step(may_move=True))
            return
        self._start()
        if await reply.defer() and clicked and clicked.id == self.message.id:
            self.message.keep_token(reply.interaction)

    async def answer_with_new_copy(self, reply: Reply, view: TableView) -> None:
        """Bring the table to the bottom of the channel."""
        self._take(view, _Due.NEW_COPY)
        if self._wake() and reply.claim():
            await self._answer(reply.interaction, _Due.NEW_COPY)
            return
        self._start()
        await reply.private(Screen(reply.t("Done. The table is at the bottom of the channel.")))

    def _take(self, view: TableView, due: _Due) -> None:
        if view.table.version >= self._view.table.version:
            self._view = view
            self.notes.follow(view.table)
        self._owe(due)
        self._failures = 0

    def _owe(self, due: _Due) -> None:
        self._due = max(self._due, due)

    def _wake(self) -> bool:
        """End a pause or a cut-off. False if a request is in flight."""
        if self._retry is not None:
            self._retry.cancel()
        if self._state is not _State.SENDING:
            self._state = _State.READY
        return self._state is _State.READY

    def _screen(self) -> Screen:
        """The newest state. What is due from here on is due again."""
        self._due, context, view = _Due.NOTHING, self._context, self._view
        return table_screen(context.translator, view, context.faces, context.tables.deadline(view))

    async def _answer(self, interaction: discord.Interaction, step: _Due) -> None:
        view, screen = self._view, self._screen()
        self._state = _State.SENDING
        try:
            if step is _Due.NEW_COPY:
                self._moved_to(await _respond_with_message(interaction, screen))
            else:
                await interaction.response.edit_message(**screen.to_edit())
        except failures.DELIVERY_ERRORS as error:
            failures.report("answer with a table", error)
            self._owe(step)
        else:
            self.message.keep_token(interaction)
            self._was_shown(view)
        finally:
            self._state = _State.READY
        self._start()

    def _start(self) -> None:
        if self._state is _State.READY and self._due is not _Due.NOTHING:
            self._state = _State.SENDING
            self._context.tasks.spawn(self._write())

    async def _write(self) -> None:
        try:
            while self._state is _State.SENDING and self._due is not _Due.NOTHING:
                view, step = self._view, self._next_step(may_move=self._in_use)
                token = self.message.token if step is _Due.EDIT else None
                try:
                    await self._draw(step, token)
                except failures.DELIVERY_ERRORS as error:
                    failures.report(f"show the table in channel {self._place.channel_id}", error)
                    self._recover(failures.classify(error), step, by_token=token is not None)
                else:
                    self._was_shown(view)
        finally:
            if self._state is _State.SENDING:
                self._state = _State.READY

    async def _draw(self, step: _Due, token: Sent | None) -> None:
        screen = self._screen()
        if step is _Due.NEW_COPY:
            self._moved_to((await self.message.channel.send(**screen.to_send())).id)
        else:
            await self.message.edit(screen, token)

    def _recover(self, failure: Failure, step: _Due, *, by_token: bool) -> None:
        self.message.drop_token()
        if step is _Due.EDIT and failure in (Failure.MESSAGE_GONE, Failure.MESSAGE_TOO_OLD):
            if failure is Failure.MESSAGE_GONE:
                self.message.id = None
            self._due = _Due.NEW_COPY if self._in_use else _Due.NOTHING
            return
        self._owe(step)
        if failure is Failure.PASSING:
            self._retry_later()
        elif not by_token:
            self._state = _State.CUT_OFF
            if self._view.table.wait is not None:
                self._context.tables.abandon(self._place)

    def _retry_later(self) -> None:
        if self._failures == len(_RETRY_SECONDS):
            self._state = _State.READY
        elif pause := _RETRY_SECONDS[self._failures]:
            self._state = _State.PAUSED
            self._retry = asyncio.get_running_loop().call_later(pause, self._resume)
        self._failures += 1

    def _resume(self) -> None:
        self._wake()
        self._start()

    def _next_step(self, *, may_move: bool) -> _Due:
        if self._due is _Due.NEW_COPY or self.message.id is None:
            return _Due.NEW_COPY
        if may_move and self._starts_a_round():
            # Solo tables stay put, or several in a channel would leapfrog each other.
            buried = self._view.table.owner is None and self.message.is_buried
            if buried or self.message.is_ageing(self._view.now):
                return _Due.NEW_COPY
        return _Due.EDIT

    def _starts_a_round(self) -> bool:
        deal, drawn = self._view.table.deal, self._drawn.table.deal if self._drawn else None
        if deal is None or deal.round.moves or (drawn and drawn.number == deal.number):
            return False
        return deal.settled_at in (None, self._view.now)  # not an old result that had no move

    def _was_shown(self, view: TableView) -> None:
        self._drawn, self._failures = view, 0
        self._context.tables.shown(view)

    def _is_live_copy(self, clicked: discord.Message) -> bool:
        """The newest copy is the live one, even if a crash kept its id from being stored."""
        if clicked.id == self.message.id:
            return True
        if clicked.id > (self.message.id or 0):
            self._moved_to(clicked.id)
            return True
        self.message.retire(clicked.id, keep=False)
        return False

    def _moved_to(self, message_id: int) -> None:
        self.message.move_to(message_id, keep_old=self._old_copy_is_a_record())
        self.notes.follow(self._view.table)

    def _old_copy_is_a_record(self) -> bool:
        """Whether it shows the last result of a sitting, which the new copy does not."""
        old, new = self._drawn.table if self._drawn else None, self._view.table
        if new.deal and any(
            new.last_seats[seat.player].rounds > new.deal.round.over
            for seat in new.deal.round.seats
        ):
            return False
        if old is None:  # it was idle long enough to leave memory
            return new.result is None or not new.result.round.moves
        return old.result is not None and not old.upcoming.bets and old.result != new.result


async def _respond_with_message(interaction: discord.Interaction, screen: Screen) -> int:
    try:
        response = await interaction.response.send_message(**screen.to_send())
        if response.message_id is not None:
            return response.message_id
    except failures.DELIVERY_ERRORS as error:
        if not failures.may_have_landed(error):
            raise
    return (await interaction.original_response()).id
