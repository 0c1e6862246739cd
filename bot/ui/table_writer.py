"""Keeps one table's message showing its newest state, with one request in flight at a time."""

import asyncio

import discord

from bot.model.table import TableView
from bot.ui import failures
from bot.ui.failures import Failure
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from bot.ui.stage import Stage
from bot.ui.table_message import TableMessage
from bot.ui.table_screen import table_screen

_RETRY_SECONDS = (0, 1, 2, 5, 10, 15, *[30] * 20)  # outlasts the wait for an unshown table


class TableWriter:
    def __init__(self, stage: Stage, view: TableView) -> None:
        self._stage, self._view, self._place = stage, view, view.table.place
        self._drawn: TableView | None = None
        self.message = TableMessage(stage, self._place, view.table.message_id)
        self._dirty = self._busy = self._repost = self._cut_off = False
        self._failures = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def idle(self) -> bool:
        return not self._busy and self._retry is None and self._view.table.wait is None

    @property
    def _in_use(self) -> bool:
        """If not, it is a finished table from before a restart: worth an edit, but no new post."""
        return self._drawn is not None or self._view.table.wait is not None

    def redraw(self, view: TableView) -> None:
        self._take(view)
        self._start()

    def mend(self, view: TableView, clicked: discord.Message) -> None:
        """Someone clicked an outdated screen: see that it is not the one still showing."""
        self._is_live_copy(clicked)
        if not self._busy and (not self._drawn or self._drawn.table.version < view.table.version):
            self._cut_off = False
            self.redraw(view)

    async def answer_click(self, reply: Reply, view: TableView) -> None:
        """Answer with the new table. If that cannot be done now, acknowledge and draw it after."""
        self._take(view)
        self._cut_off = False
        clicked = reply.interaction.message
        live = clicked is not None and self._is_live_copy(clicked)
        if live and not self._busy and reply.claim():
            await self._answer(
                reply.interaction, in_place=not self._wants_new_message(for_age=True)
            )
            return
        self._start()
        if await reply.defer() and clicked and clicked.id == self.message.id:
            self.message.keep_token(reply.interaction)

    async def answer_with_new_copy(self, reply: Reply, view: TableView) -> None:
        """Bring the table to the bottom of the channel."""
        self._take(view)
        self._cut_off, self._repost = False, True
        if not self._busy and reply.claim():
            await self._answer(reply.interaction, in_place=False)
            return
        self._start()
        await reply.private(Screen("Done. The table is at the bottom of the channel."))

    def _take(self, view: TableView) -> None:
        if view.table.version >= self._view.table.version:
            self._view = view
        self._dirty, self._failures = True, 0

    def _screen(self) -> Screen:
        self._dirty = False
        stage = self._stage
        return table_screen(self._view, stage.faces, stage.tables.deadline(self._view))

    async def _answer(self, interaction: discord.Interaction, *, in_place: bool) -> None:
        view, screen = self._view, self._screen()
        self._busy = True
        try:
            if in_place:
                arguments = screen.to_edit()
                await interaction.response.edit_message(**arguments)
                arguments["view"].clear_items()  # a cycle, which would keep the collector busy
            else:
                self._repost = False
                self._moved_to(await _respond_with_message(interaction, screen))
        except failures.DELIVERY_ERRORS as error:
            failures.report("answer with a table", error)
            self._dirty = True
            self._repost |= not in_place
        else:
            self.message.keep_token(interaction)
            self._was_shown(view)
        finally:
            self._busy = False
        self._start()

    def _start(self) -> None:
        if self._retry is not None:
            self._retry.cancel()
            self._retry = None
        if self._dirty and not self._busy and not self._cut_off:
            self._busy = True
            self._stage.tasks.spawn(self._write())

    async def _write(self) -> None:
        try:
            while self._dirty and self._retry is None and not self._cut_off:
                view, post = self._view, self._wants_new_message(for_age=self._in_use)
                token = None if post else self.message.token
                try:
                    await self._draw(post, token)
                except failures.DELIVERY_ERRORS as error:
                    failures.report(f"show the table in channel {self._place.channel_id}", error)
                    self._repost |= post
                    self._recover(
                        failures.classify(error), posting=post, by_token=token is not None
                    )
                else:
                    self._was_shown(view)
        finally:
            self._busy = False

    async def _draw(self, post: bool, token: discord.Interaction | None) -> None:
        screen = self._screen()
        if post:
            self._repost = False
            self._moved_to((await self.message.channel.send(**screen.to_send())).id)
        else:
            await self.message.edit(screen, token)

    def _recover(self, failure: Failure, *, posting: bool, by_token: bool) -> None:
        self._dirty = True
        self.message.drop_token()
        if failure is Failure.PASSING:
            self._retry_later()
        elif failure is Failure.MESSAGE_GONE and not posting:
            self.message.id, self._dirty = None, self._in_use
        elif failure is Failure.MESSAGE_TOO_OLD and not posting:
            self._repost = self._dirty = self._in_use
        elif not by_token:
            self._cut_off = True
            if self._view.table.wait is not None:
                self._stage.tables.abandon(self._place)

    def _retry_later(self) -> None:
        if self._failures == len(_RETRY_SECONDS):
            self._dirty = False
        elif pause := _RETRY_SECONDS[self._failures]:
            self._retry = asyncio.get_running_loop().call_later(pause, self._start)
        self._failures += 1

    def _wants_new_message(self, *, for_age: bool) -> bool:
        if self._repost or self.message.id is None:
            return True
        deal, drawn = self._view.table.deal, self._drawn.table.deal if self._drawn else None
        if deal is None or deal.round.moves or (drawn and drawn.number == deal.number):
            return False  # not between rounds
        return for_age and self.message.is_ageing(self._view.now)

    def _was_shown(self, view: TableView) -> None:
        self._drawn, self._failures = view, 0
        self._stage.tables.shown(view)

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

    def _old_copy_is_a_record(self) -> bool:
        """Whether it shows a result that the new copy does not."""
        old, new = self._drawn.table if self._drawn else None, self._view.table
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
