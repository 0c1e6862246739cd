"""A live message keeps showing a game's newest state, with one request in flight at a time."""

import asyncio
from enum import Enum, IntEnum, auto
from typing import Generic

import discord

from bot.ui.card_faces import CardFaces
from bot.ui.interactions import failures
from bot.ui.interactions.failures import Failure
from bot.ui.interactions.reply import Reply
from bot.ui.live.context import LiveContext
from bot.ui.live.notes import Notes
from bot.ui.live.pings import Pings
from bot.ui.live.posted import PostedMessage
from bot.ui.live.presenter import Showing, View
from bot.ui.live.sightings import Sightings
from bot.ui.screen import Screen

_RETRY_SECONDS = (0, 1, 2, 5, 10, 15, *[30] * 20)  # a game with a wait is tried for longer
_REFUSED_SECONDS = 60  # between two tries in a channel that is closed to the bot
_REST_SECONDS = 5  # between two edits that change only names and figures
_SETTLED_SECONDS = 10  # after a move or a new copy, thumbs are still on their way to its buttons
_ANSWER_SECONDS = 4  # an interaction's route has no global limit, so it is safe to give up on
_SHOWING_SECONDS = 10  # that a command waits to tell how it went


class _State(Enum):
    READY = auto()
    SENDING = auto()
    WAITING = auto()  # for a retry, or for a slot with the bot's token
    CUT_OFF = auto()  # Discord refuses for good, until someone clicks again


class _Due(IntEnum):
    """A value says what the channel is owed, and each includes the one before."""

    NOTHING = auto()
    EDIT = auto()
    NEW_COPY = auto()


class LiveMessage(Generic[View]):
    def __init__(self, context: LiveContext, view: View) -> None:
        self._context, self._view, self._place = context, view, view.state.place
        self._presenter = context.presenters[type(view)]
        self._drawn: View | None = None
        self.message = PostedMessage(context, self._place, view.state.message_id)
        self.notes = Notes(view, context.tasks)
        self.pings = Pings(context, view, self.message, self.notes)
        self._state, self._due = _State.READY, _Due.NOTHING
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None
        self._watchers: list[asyncio.Future[Showing]] = []
        self._touched_at = 0.0  # by a click or a new copy
        self._rests_until = 0.0
        self._stays_put = False  # since Discord has just refused a new copy
        self._refused_since: float | None = None
        self._sightings = Sightings()

    @property
    def idle(self) -> bool:
        return self._state in (_State.READY, _State.CUT_OFF) and self._view.state.wait is None

    @property
    def _worth_a_post(self) -> bool:
        in_use = bool(self._drawn or self._touched_at)
        return self._presenter.is_worth_a_post(self._view, in_use=in_use)

    def redraw(self, view: View) -> None:
        self._take(view, _Due.EDIT)
        if self.message.id is None and not self._worth_a_post:
            self._due = _Due.NOTHING
        if self._state is not _State.CUT_OFF:
            self._wake()
            self._start()
        elif view.state.wait:
            self._pause(_REFUSED_SECONDS)

    def stop(self) -> None:
        """Draw nothing more, as the game is gone."""
        self._wake()
        self._due = _Due.NOTHING

    def mend(self, view: View, clicked: discord.Message) -> None:
        """Make sure that an outdated screen, which someone has clicked, is not still showing."""
        self._is_live_copy(clicked)
        behind = not self._drawn or self._drawn.state.version < view.state.version
        if behind and self._wake():
            self.redraw(view)

    async def answer_click(self, reply: Reply, view: View, clicked: discord.Message) -> None:
        """Answer with the new screen. If that cannot be done now, acknowledge and draw it after."""
        self._take(view, _Due.EDIT)
        self._touched_at, live = view.now, self._is_live_copy(clicked)
        if self._wake() and live and reply.claim():
            await self._answer(reply, self._next_step())
            return
        self._start()
        if await reply.defer() and clicked.id == self.message.id:
            self.message.keep_token(reply.interaction)

    async def bring_down(self, reply: Reply, view: View) -> Showing:
        """Show the game at the bottom of the channel, unless people are pressing it."""
        busy = view.now - self._touched_at < _SETTLED_SECONDS
        stays = busy and self._presenter.keeps_its_buttons(self._drawn or self._view, view)
        self._take(view, _Due.EDIT if stays else _Due.NEW_COPY)
        if not stays:
            self._touched_at = view.now
        if self._wake() and not stays and reply.claim():
            await self._answer(reply, _Due.NEW_COPY)
            return Showing.AS_THE_ANSWER
        self._watchers.append(shown := asyncio.get_running_loop().create_future())
        self._start()
        done, _ = await asyncio.wait([shown], timeout=_SHOWING_SECONDS)
        return shown.result() if done else Showing.NOT_YET

    def _take(self, view: View, due: _Due) -> None:
        if view.state.version >= self._view.state.version:
            self._view = view
            self.notes.follow(view)
            if dealt := self._presenter.dealt(view):
                self._sightings.note_round(*dealt)
        self._owe(due)
        self._failures = 0

    def _owe(self, due: _Due) -> None:
        self._due = max(self._due, due)

    def _wake(self) -> bool:
        """End a wait or a cut-off, and return False if a request is in flight."""
        if self._retry is not None:
            self._retry.cancel()
        if self._state is not _State.SENDING:
            self._state = _State.READY
        return self._state is _State.READY

    def _screen(self) -> Screen:
        """Draw the newest state and clear what is due, so that a later change is due again."""
        self._due, context, view = _Due.NOTHING, self._context, self._view
        self._rests_until = asyncio.get_running_loop().time() + _REST_SECONDS
        t, deadline = context.translator(view), context.games.deadline(view)
        if self._sightings.rejected_version == view.state.version:
            return self._presenter.screen(t, view, CardFaces(), deadline).without_embed()
        return self._presenter.screen(t, view, context.faces, deadline)

    async def _answer(self, reply: Reply, step: _Due) -> None:
        view, screen, interaction = self._view, self._screen(), reply.interaction
        self._state, again = _State.SENDING, False
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                if step is _Due.NEW_COPY:
                    self._moved_to(await self.message.send_as_answer(interaction, screen))
                else:
                    await interaction.response.edit_message(**screen.to_edit())
        except failures.DELIVERY_ERRORS as error:
            failures.report("answer with a game", error)
            again = self._note_failure(error, view, step)
        else:
            reply.note_answered()
            self.message.keep_token(interaction)
            self._was_shown(view)
        finally:
            self._state = _State.READY
        if again:
            await self._answer(reply, self._next_step())
        self._start()

    def _start(self) -> None:
        if self._state is not _State.READY or self._due is _Due.NOTHING:
            return
        step, rest = self._next_step(), self._rests_until - asyncio.get_running_loop().time()
        slight = self._drawn and self._presenter.can_wait(self._drawn, self._view)
        if step is _Due.EDIT and slight and rest > 0:
            self._pause(rest)
        elif step is _Due.EDIT and self.message.token:
            self._state = _State.SENDING
            self._context.tasks.spawn(self._write(has_slot=False))
        else:
            self._state = _State.WAITING
            self._context.slots.ask(self._take_slot, first=bool(self._touched_at))

    def _take_slot(self) -> bool:
        if needed := self._state is _State.WAITING:
            self._wake()
            self._state = _State.SENDING
            self._context.tasks.spawn(self._write(has_slot=True))
        return needed

    async def _write(self, *, has_slot: bool) -> None:
        view, step = self._view, self._next_step()
        token = self.message.token if step is _Due.EDIT else None
        try:
            if step is _Due.NEW_COPY:
                self._moved_to((await self.message.channel.send(**self._screen().to_send())).id)
            else:
                await self.message.edit(self._screen(), token)
        except failures.DELIVERY_ERRORS as error:
            failures.report(f"show the game in channel {self._place.channel_id}", error)
            if not self._note_failure(error, view, step):
                self._recover(failures.classify(error), step, by_token=token is not None)
        else:
            self._was_shown(view)
        finally:
            if self._state is _State.SENDING:
                self._state = _State.READY
            if has_slot:
                self._context.slots.give_back()
        self._start()

    def _note_failure(self, error: Exception, view: View, step: _Due) -> bool:
        """Record a failed request, and return True if it is clear what to send instead."""
        failure = failures.classify(error)
        if failures.may_have_landed(error):
            self._note_maybe_seen(view)
        reopen = self._presenter.reopens_threads and failures.is_archived(error)
        if step is _Due.EDIT and (
            reopen or failure in (Failure.MESSAGE_GONE, Failure.MESSAGE_TOO_OLD)
        ):
            if failure is Failure.MESSAGE_GONE:
                self.message.id = None
            self._due = _Due.NEW_COPY if self._worth_a_post else _Due.NOTHING
            return True
        self._owe(step)
        if failure is not Failure.INVALID or self._sightings.rejected_version == view.state.version:
            return False
        self._sightings.rejected_version = view.state.version
        return True

    def _note_maybe_seen(self, view: View) -> None:
        if dealt := self._presenter.dealt(view):
            self._sightings.note_maybe_seen(dealt[0])

    def _recover(self, failure: Failure, step: _Due, *, by_token: bool) -> None:
        self.message.drop_token()
        if failure is Failure.PASSING:
            self._refused_since = None
            self._retry_later()
        elif step is _Due.NEW_COPY and self.message.id and not self._stays_put:
            self._stays_put, self._due = True, _Due.EDIT  # it may still be allowed to edit
        elif not by_token:
            self._bear_refusal()

    def _bear_refusal(self) -> None:
        now = asyncio.get_running_loop().time()
        self._refused_since = self._refused_since or now
        if now - self._refused_since < self._presenter.patience:
            self._pause(_REFUSED_SECONDS)
            return
        self._state = _State.CUT_OFF
        self._tell_watchers(Showing.IMPOSSIBLE)
        if self._view.state.wait or self._sightings.unseen_round:
            self._context.games.abandon(self._view, self._sightings.unseen_round)

    def _retry_later(self) -> None:
        if self._failures >= len(_RETRY_SECONDS) and not self._view.state.wait:
            self._state = _State.CUT_OFF
        elif pause := _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)]:
            self._pause(pause)
        self._failures += 1

    def _pause(self, seconds: float) -> None:
        self._state = _State.WAITING
        self._retry = asyncio.get_running_loop().call_later(seconds, self._resume)

    def _resume(self) -> None:
        self._wake()
        self._start()

    def _next_step(self) -> _Due:
        if self._due is _Due.NEW_COPY or self.message.id is None:
            return _Due.NEW_COPY
        may_move = self._worth_a_post and not self._stays_put
        if may_move and self._presenter.may_move(self._drawn, self._view):
            buried = self._presenter.follows_chat(self._view) and self.message.is_buried
            if buried or self.message.is_ageing(self._view.now):
                return _Due.NEW_COPY
        return _Due.EDIT

    def _was_shown(self, view: View) -> None:
        self._drawn, self._failures, self._refused_since, self._stays_put = view, 0, None, False
        self._note_maybe_seen(view)
        self._context.games.shown(view)
        self.pings.call_if_due(view)
        for listener in self._context.on_shown:
            listener(view)
        if self._due is not _Due.NEW_COPY:
            self._tell_watchers(Showing.ON_ITS_OWN)

    def _tell_watchers(self, showing: Showing) -> None:
        while self._watchers:
            self._watchers.pop().set_result(showing)

    def _is_live_copy(self, clicked: discord.Message) -> bool:
        """Say whether `clicked` is the live copy, and retire it if not.

        The newest copy is the live one, even if a crash kept its id from being stored.
        """
        if clicked.id == self.message.id:
            return True
        if clicked.id > (self.message.id or 0):
            self._moved_to(clicked.id)
            return True
        self.message.retire(clicked.id, keep=False)
        return False

    def _moved_to(self, message_id: int) -> None:
        if message_id != self.message.id:
            keep_old = self._presenter.is_a_record(self._drawn, self._view)
            self.message.move_to(message_id, keep_old=keep_old)
            self._context.games.remember(self._view, message_id=message_id)
            self.notes.follow(self._view)
            self.pings.relink()
