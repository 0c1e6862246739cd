"""This module serves `/coach`, and the practice hands that its report offers."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.coach_report import CoachReporter
from bot.casino.coaching.practice import deal_practice_hand, digest_of
from bot.game import Action
from bot.i18n.translator import Translator
from bot.model.coaching.coach_report import CoachReport
from bot.model.refusal import Refusal
from bot.ui.interactions import failures, routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.interactions.sent import SentMessage
from bot.ui.screen import Screen
from bot.ui.screens.coaching.coach_report import advice_screen, grading_screen
from bot.ui.screens.coaching.practice import (
    insurance_answer_screen,
    move_answer_screen,
    practice_screen,
)
from bot.ui.screens.coaching.statistics import statistics_screen
from bot.ui.screens.refusals import refusal_screen
from cogs.base import CasinoCog, Services, served

_PROGRESS_SECONDS = 2


class CoachReports(CasinoCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reporter = CoachReporter(self.casino)

    def handlers(self) -> dict[type, Handler]:
        return {
            routes.Practise: self._practise,
            routes.PractiseAnswer: self._answer,
            routes.CoachStatistics: self._statistics,
        }

    @app_commands.command(
        description=locale_str("Get advice on how to play better, based on your recent rounds")
    )
    @served
    async def coach(self, reply: Reply) -> None:
        # In a task that acts for no interaction, as its jobs outlast an interaction's deadline.
        draw = partial(advice_screen, rules=digest_of(reply.settings.rules))
        await self.background.spawn(self._assess_and_show(reply, draw))

    async def _statistics(self, reply: Reply, _: routes.CoachStatistics) -> None:
        await self.background.spawn(self._assess_and_show(reply, statistics_screen))

    async def _assess_and_show(
        self, reply: Reply, draw: Callable[[Translator, CoachReport], Screen]
    ) -> None:
        sent: SentMessage | None = None
        show_at = 0.0

        async def show(screen: Screen) -> None:
            nonlocal sent
            if sent:
                await failures.quietly("show the coach's work", sent.edit(screen))
            else:
                sent = await reply.private(screen)

        async def progress(graded: int, rounds: int) -> None:
            nonlocal show_at
            if time.perf_counter() >= show_at:
                await show(grading_screen(reply.t, graded, rounds))
                show_at = time.perf_counter() + _PROGRESS_SECONDS

        try:
            found = await self._reporter.assess(reply.person, progress)
        except Refusal as refusal:
            await show(refusal_screen(reply.t, refusal))
        else:
            await show(await asyncio.to_thread(draw, reply.t, found))

    async def _practise(self, reply: Reply, route: routes.Practise) -> None:
        changed = route.rules not in (0, digest_of(reply.settings.rules))
        screen = self._new_practice_hand(reply, route, rules_changed=changed)
        await (reply.replace(screen) if route.drawn_by else reply.private(screen))

    async def _answer(self, reply: Reply, route: routes.PractiseAnswer) -> None:
        t, rules, answer = reply.t, reply.settings.rules, route.answer
        so_far = routes.Practise(
            route.spots, reply.interaction.id, route.weights, route.answered, route.right
        )
        if route.rules != digest_of(rules):
            await reply.replace(self._new_practice_hand(reply, so_far, rules_changed=True))
            return
        spots = routes.read_spots(route.spots, route.weights)
        practice_hand = deal_practice_hand(spots, rules, route.drawn_by)
        if practice_hand.of_insurance:
            screen = insurance_answer_screen(t, practice_hand, answer == "yes", so_far, self.faces)
        elif isinstance(answer, Action) and answer in practice_hand.decision.moves:
            puzzle = await self.casino.coach.solve(practice_hand.decision)
            screen = move_answer_screen(t, puzzle, answer, so_far, self.faces)
        else:
            raise Refusal("You can't make that move with this hand. Choose another move.")
        await reply.replace(screen)

    def _new_practice_hand(
        self, reply: Reply, so_far: routes.Practise, *, rules_changed: bool
    ) -> Screen:
        rules, seed = reply.settings.rules, reply.interaction.id
        spots, _, weights, answered, right, _ = so_far
        return practice_screen(
            reply.t,
            deal_practice_hand(routes.read_spots(spots, weights), rules, seed),
            answered,
            lambda answer: routes.PractiseAnswer(
                spots, seed, digest_of(rules), answer, weights, answered, right
            ),
            self.faces,
            rules_changed=rules_changed,
        )
