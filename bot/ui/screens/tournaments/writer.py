"""Keeps a tournament's message current, with one request in flight and at a bounded rate."""

import asyncio
from contextlib import suppress
from typing import Any, Protocol

import discord

from bot.i18n.languages import Languages
from bot.i18n.translator import Translator
from bot.model.refusal import Refusal, ShardTakenOver
from bot.model.tournaments.tournament import Stage, Tournament, TournamentView
from bot.tasks import Tasks
from bot.ui.card_faces import CardFaces
from bot.ui.interactions import failures
from bot.ui.interactions.failures import Failure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.screen import Screen
from bot.ui.screens.tournaments.presenter import PINGS, pings
from bot.ui.screens.tournaments.screen import tournament_screen

STANDINGS_SECONDS = 5  # between two edits that change only names and figures
_RETRY_SECONDS = 10
_REFUSED_TRIES, _REFUSED_RETRY_SECONDS = 5, 60  # a channel may be locked for only a moment
_PING_PAUSES = (0, 3, 10)


class TournamentControl(Protocol):
    """What a writer asks the casino's Director, and tells it."""

    async def look(self, tournament_id: int) -> TournamentView | None: ...

    async def to_ping(self, tournament: Tournament) -> list[int]: ...

    def deadline(self, tournament: Tournament) -> float: ...

    async def shown(self, tournament: Tournament) -> None: ...

    async def remember(self, tournament_id: int, **facts: Any) -> None: ...

    async def cut_off(self, channel_id: int) -> None: ...


class TournamentWriters:
    def __init__(
        self,
        client: discord.Client,
        control: TournamentControl,
        faces: CardFaces,
        languages: Languages,
        tasks: Tasks,
    ) -> None:
        self.client, self.control, self.faces = client, control, faces
        self._languages, self.tasks = languages, tasks
        self.by_id: dict[int, TournamentWriter] = {}

    def translator(self, view: TournamentView) -> Translator:
        return LanguageChoice(self._languages, view.settings, view.tournament.language).public

    def of(self, tournament: Tournament) -> "TournamentWriter":
        if tournament.id not in self.by_id:
            self.by_id[tournament.id] = TournamentWriter(self, tournament)
        return self.by_id[tournament.id]

    def redraw(self, tournament: Tournament) -> None:
        self.of(tournament).redraw(tournament)


class TournamentWriter:
    def __init__(self, writers: TournamentWriters, tournament: Tournament) -> None:
        self._writers, self._control, self._id = writers, writers.control, tournament.id
        self._channel = writers.client.get_partial_messageable(
            tournament.channel_id, guild_id=tournament.server_id
        )
        self._message_id, self._announced = tournament.message_id, tournament.announced
        self._one_request = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None  # of a draw that is due
        self._drawn_step: int | None = None
        self._rests_until = 0.0
        self._refusals = 0

    def redraw(self, tournament: Tournament) -> None:
        """In a moment, so that whoever caused the change can answer with it instead."""
        loop = asyncio.get_running_loop()
        crowd = (
            tournament.stage in (Stage.SIGN_UP, Stage.QUALIFIER)
            and tournament.step == self._drawn_step
        )
        if not (crowd and self._timer):
            self._draw_in(max(0.1, self._rests_until - loop.time() if crowd else 0))

    async def answer(self, reply: Reply, *, new_copy: bool = False) -> bool:
        """With the message itself. False if it had to be drawn some other way."""
        async with self._one_request:
            view, interaction = None, reply.interaction
            with suppress(Refusal):  # the change was made, so it must not be reported as refused
                view = await self._look()
            live = new_copy or (interaction.message and interaction.message.id == self._message_id)
            if view is None or not live or not reply.claim():
                if not new_copy:
                    await reply.defer()
                await self._draw(new_copy=new_copy)
                return False
            try:
                if new_copy:
                    answer = await interaction.response.send_message(**self._screen(view).to_send())
                    await self._moved_to(
                        answer.message_id or (await interaction.original_response()).id
                    )
                else:
                    await interaction.response.edit_message(**self._screen(view).to_edit())
            except failures.DELIVERY_ERRORS as error:
                failures.report("answer with a tournament", error)
                self._draw_in(0)
            else:
                reply.note_answered()
                await self._was_shown(view)
            return True

    def _draw_in(self, seconds: float) -> None:
        self._cancel_timer()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._start)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _start(self) -> None:
        async def draw() -> None:
            async with self._one_request:
                if self._timer is timer:  # or an answer has drawn it meanwhile
                    await self._draw()

        timer = self._timer
        self._writers.tasks.spawn(draw())

    def _screen(self, view: TournamentView) -> Screen:
        t, deadline = self._writers.translator(view), self._control.deadline(view.tournament)
        return tournament_screen(t, view, self._writers.faces, deadline)

    async def _look(self) -> TournamentView | None:
        """What changes from here on is due again."""
        self._cancel_timer()
        self._rests_until = asyncio.get_running_loop().time() + STANDINGS_SECONDS
        return await self._control.look(self._id)

    async def _draw(self, *, new_copy: bool = False) -> None:
        view = None
        try:
            if (view := await self._look()) is None:
                return
            if new_copy or self._message_id is None:
                await self._moved_to((await self._channel.send(**self._screen(view).to_send())).id)
            else:
                await self._channel.get_partial_message(self._message_id).edit(
                    **self._screen(view).to_edit()
                )
            await self._was_shown(view)
        except Refusal:
            self._draw_in(_RETRY_SECONDS)
        except ShardTakenOver:
            pass
        except failures.DELIVERY_ERRORS as error:
            failures.report(f"show the tournament in channel {self._channel.id}", error)
            assert view is not None
            await self._recover(error, view, edited=not new_copy and self._message_id is not None)

    async def _recover(self, error: Exception, view: TournamentView, *, edited: bool) -> None:
        failure = failures.classify(error)
        stale = failure in (Failure.MESSAGE_GONE, Failure.MESSAGE_TOO_OLD)
        if edited and (stale or failures.is_archived(error)):
            await self._draw(new_copy=True)
        elif failure is Failure.PASSING:
            self._draw_in(_RETRY_SECONDS)
        elif view.tournament.live and self._refusals < _REFUSED_TRIES:
            self._refusals += 1
            self._draw_in(_REFUSED_RETRY_SECONDS)
        elif view.tournament.live:
            with suppress(Refusal):
                await self._control.cut_off(self._channel.id)
        else:
            await self._was_shown(view)  # as far as it ever will be

    async def _moved_to(self, message_id: int) -> None:
        old, self._message_id = self._message_id, message_id
        if old:
            self._retire(old)
        with suppress(Refusal):
            await self._control.remember(self._id, message_id=message_id)

    def _retire(self, message_id: int) -> None:
        call = self._channel.get_partial_message(message_id).delete()
        self._writers.tasks.spawn(failures.quietly("retire an old copy of a tournament", call))

    async def _was_shown(self, view: TournamentView) -> None:
        tournament = view.tournament
        self._drawn_step, self._refusals = tournament.step, 0
        if not tournament.live:
            self._writers.by_id.pop(self._id, None)
        with suppress(Refusal):
            await self._control.shown(tournament)
            if tournament.stage in PINGS and self._announced is not tournament.stage:
                self._announced = tournament.stage
                self._writers.tasks.spawn(self._announce(view))

    async def _announce(self, view: TournamentView) -> None:
        t, stage = self._writers.translator(view), view.tournament.stage
        link = self._channel.get_partial_message(self._message_id or 0).jump_url
        with suppress(Refusal):
            for ping in pings(t, stage, await self._control.to_ping(view.tournament), link):
                await self._ping(ping)
            await self._control.remember(self._id, announced=stage)

    async def _ping(self, text: str) -> None:
        mentions = discord.AllowedMentions(everyone=False, roles=False)
        for pause in _PING_PAUSES:
            await asyncio.sleep(pause)
            try:
                await self._channel.send(text, allowed_mentions=mentions)
            except failures.DELIVERY_ERRORS as error:
                failures.report("ping a tournament's players", error)
                if failures.classify(error) is Failure.PASSING:
                    continue
            return
