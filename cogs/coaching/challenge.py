"""This module serves `/challenge`, which asks five decisions a day."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.coaching import challenge
from bot.casino.coaching.tricky_hands import pick_puzzles
from bot.model.coaching.challenge import HANDS, Progress
from bot.model.refusal import Refusal
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screen import Screen
from bot.ui.screens.coaching.challenge import answer_screen, progress_screen, shared_screen
from cogs.base import CasinoCog, served


class DailyChallenge(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {
            routes.OpenChallenge: lambda reply, _: self._open(reply),
            routes.ChallengeAnswer: self._answer,
            routes.ChallengeNext: self._next,
            routes.ChallengeShare: self._share,
        }

    @app_commands.command(
        description=locale_str(
            "Take today's quiz: choose the best move for five hands, with nothing to bet"
        )
    )
    @served
    async def challenge(self, reply: Reply) -> None:
        await self._open(reply)

    async def _open(self, reply: Reply) -> None:
        user_id = reply.person.user_id
        progress = await self.casino.read(
            reply.server_id, lambda bank: challenge.today(bank, user_id)
        )
        progress = progress or await self._begin(reply.server_id, user_id)
        await reply.private(progress_screen(reply.t, progress, self.faces))

    async def _begin(self, server_id: int, user_id: int) -> Progress:
        rules, seed = await self.casino.read(server_id, challenge.recipe)
        puzzles = await pick_puzzles(self.casino.coach.solve, rules, seed, HANDS)
        return await self.casino.write(
            server_id, lambda bank: challenge.begin(bank, user_id, puzzles)
        )

    async def _answer(self, reply: Reply, route: routes.ChallengeAnswer) -> None:
        person = reply.person
        progress = await self.casino.write(
            reply.server_id,
            lambda bank: challenge.answer(bank, person, route.challenge, route.hand, route.action),
        )
        if route.hand < len(progress.attempt.answers):
            await reply.replace(answer_screen(reply.t, progress, route.hand, self.faces))
        else:
            await reply.replace(progress_screen(reply.t, progress, self.faces))

    async def _next(self, reply: Reply, route: routes.ChallengeNext) -> None:
        user_id = reply.person.user_id
        progress = await self.casino.read(
            reply.server_id, lambda bank: challenge.resume(bank, user_id, route.challenge)
        )
        await reply.replace(progress_screen(reply.t, progress, self.faces))

    async def _share(self, reply: Reply, route: routes.ChallengeShare) -> None:
        person = reply.person
        _require_voice(reply.interaction)
        progress = await self.casino.write(
            reply.server_id, lambda bank: challenge.take_share(bank, person, route.challenge)
        )
        if not await reply.public(shared_screen(reply.voice.public, progress, person.name)):
            await self.casino.write(
                reply.server_id,
                lambda bank: challenge.return_share(bank, person.user_id, route.challenge),
            )
            await reply.private(
                Screen(
                    reply.t(
                        "Your score may not have been posted. If you can't see it in the channel, "
                        "press **Share** again."
                    )
                )
            )


def _require_voice(interaction: discord.Interaction) -> None:
    """Refuse to post for someone who may not post here themselves."""
    has, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (has.send_messages_in_threads if in_thread else has.send_messages):
        raise Refusal(
            "You can't post in this channel. To share your score, use `/challenge` in a channel "
            "where you can post."
        )
