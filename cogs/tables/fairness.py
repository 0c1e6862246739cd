"""This module serves `/verify`."""

from discord import app_commands
from discord.app_commands import locale_str

from bot.casino.tables import rounds
from bot.ui.interactions import routes
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler
from bot.ui.screens.tables.fairness import commitments_screen, proof_screen
from cogs.base import WHERE, CasinoCog, served


class Fairness(CasinoCog):
    def handlers(self) -> dict[type, Handler]:
        return {routes.Proof: self._show_proof}

    @app_commands.command(description=locale_str("Check that the shuffle is fair"))
    @app_commands.rename(number="round")
    @app_commands.describe(
        number=locale_str("A settled round. Leave it out to see your table's commitments"),
        solo=locale_str("The commitments of your solo table, or of the channel's"),
    )
    @served
    async def verify(
        self,
        reply: Reply,
        number: app_commands.Range[int, 1] | None = None,
        solo: bool | None = None,
    ) -> None:
        if number is not None:
            await self._show_proof(reply, routes.Proof(number))
            return
        place, person = reply.place, reply.person
        table = await self.casino.games.commit(
            lambda tx: rounds.committed_table(tx, place, person, WHERE[solo])
        )
        await reply.private(commitments_screen(reply.t, table))

    async def _show_proof(self, reply: Reply, route: routes.Proof) -> None:
        deal, players = await self.casino.read(
            reply.server_id, lambda bank: rounds.past_round(bank, route.number)
        )
        await reply.private(proof_screen(reply.t, deal, players))
