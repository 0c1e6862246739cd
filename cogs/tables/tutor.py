"""The tutor tells a newcomer privately about each new word or move, when it first comes up."""

import time
from contextlib import suppress

from cachetools import TTLCache

from bot.casino.casino import Casino
from bot.casino.tables.teaching import take_lessons
from bot.model.accounts import Account
from bot.model.live import LiveView, Place
from bot.model.refusal import Refusal
from bot.model.tables.lessons import Lesson, lessons_due
from bot.model.tables.table import TableView
from bot.tasks import Tasks
from bot.ui.interactions.reply import TOKEN_SECONDS, Reply
from bot.ui.live.messages import LiveMessages
from bot.ui.screens.tables.lessons import tip_screen

_MOST_NEWCOMERS = 500


class Tutor:
    """A private message needs an interaction, so the tutor keeps each newcomer's latest one.

    That lets it speak when someone else's press, or the clock, deals the newcomer a pair.
    """

    def __init__(self, casino: Casino, messages: LiveMessages, tasks: Tasks) -> None:
        self._casino, self._messages, self._tasks = casino, messages, tasks
        self._replies = TTLCache[tuple[Place, int], Reply](
            _MOST_NEWCOMERS, TOKEN_SECONDS, lambda: time.monotonic()
        )
        messages.on_shown.append(self._follow)

    def note_press(self, reply: Reply, view: TableView) -> None:
        """Take note of a press or command that has been answered with `view`."""
        account = view.account_of(reply.person.user_id)
        if account and account.is_a_newcomer:
            self._replies[view.table.place, account.id] = reply
            self._follow(view)

    def _follow(self, view: LiveView) -> None:
        if not isinstance(view, TableView):
            return
        for account in filter(lambda player: player.is_a_newcomer, view.players.values()):
            reply = self._replies.get((view.table.place, account.id))
            if reply and (lessons := lessons_due(view.table, account)):
                self._tasks.spawn(self._explain(reply, view, account, lessons))

    async def _explain(
        self, reply: Reply, view: TableView, account: Account, lessons: list[Lesson]
    ) -> None:
        user_id, progress = reply.person.user_id, view.table.progress_of(account.id)
        with suppress(Refusal):  # they stay due
            new = await self._casino.write(
                reply.server_id, lambda bank: take_lessons(bank, user_id, lessons)
            )
            if new and (sent := await reply.private(tip_screen(reply.t, view, account, new))):
                self._messages.of(view).notes.add(
                    ("tip", account.id, *new),
                    lambda newer: newer.table.progress_of(account.id) == progress,
                    sent.delete,
                )
