"""What every cog is given."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.casino.casino import Casino
from bot.model.accounts import Person
from bot.model.refusal import Refusal
from bot.ui.card_faces import CardFaces
from bot.ui.desk import Desk, Handler
from bot.ui.presenter import Presenter
from bot.ui.reply import Reply


@dataclass(frozen=True, slots=True)
class Services:
    casino: Casino
    desk: Desk
    presenter: Presenter
    faces: CardFaces


class CasinoCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.casino, self.presenter = services.casino, services.presenter
        self.faces, self.serving = services.faces, services.desk.serving
        services.desk.routes.update(self.routes())

    def routes(self) -> dict[str, Handler]:
        """The cog's buttons, by the route in their id. Posted buttons keep these in use."""
        return {}


def player(reply: Reply, member: discord.User | None) -> Person:
    """The member that a command names, or else its caller."""
    user = member or reply.interaction.user
    if user.bot:
        raise Refusal("Bots don't play, so they have no chips.")
    return reply.person_of(user)
