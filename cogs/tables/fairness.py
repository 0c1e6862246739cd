"""This module serves `/verify`."""

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.tables import rounds
from bot.model.refusal import Refusal
from bot.model.tables.proof import check_round
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.tables.proof.screen import commitments_screen, proof_screen
from cogs.base import WHERE, CasinoCog, served


class Fairness(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {routes.Proof: self._show_proof}

    @app_commands.command(description=locale_str("Check that the shuffle is fair"))
    @app_commands.rename(number="round")
    @app_commands.describe(
        number=locale_str(
            "The number of a finished round to check. Leave it out to see how checking works"
        ),
        solo=locale_str(
            "True checks your solo table, and False checks this channel's shared table"
        ),
        commitment=locale_str("The commitment (a long code) that you copied before that round"),
        seed=locale_str("The seed word that you added to your bet in that round"),
    )
    @served
    async def verify(
        self,
        reply: Reply,
        number: app_commands.Range[int, 1] | None = None,
        solo: bool | None = None,
        commitment: app_commands.Range[str, 1, 200] | None = None,
        seed: app_commands.Range[str, 1, 200] | None = None,
    ) -> None:
        if number is not None:
            await self._show_proof(reply, routes.Proof(number), commitment, seed)
            return
        if commitment or seed:
            raise Refusal(
                "Nothing was checked, because the round's number is missing. Add the `round` "
                "option, and try again. `/history` lists your rounds."
            )
        place, person = reply.place, reply.person
        table = await self.casino.games.commit(
            lambda tx: rounds.committed_table(tx, place, person, WHERE[solo])
        )
        await reply.private(commitments_screen(reply.t, table))

    async def _show_proof(
        self, reply: Reply, route: routes.Proof, kept: str | None = None, word: str | None = None
    ) -> None:
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: rounds.past_round(bank, route.number)
        )
        await reply.private(proof_screen(reply.t, deal, players, check_round(deal, kept, word)))
