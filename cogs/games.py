"""Tables and tournaments answer a press on their public message in the same way."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from bot.casino.live.game import Game
from bot.casino.transaction import OpenGame, Transaction
from bot.i18n.translator import Translator
from bot.model.live import LiveView
from bot.model.refusal import Outdated
from bot.ui.interactions import permissions
from bot.ui.interactions.reply import Reply
from bot.ui.live.presenter import Showing
from bot.ui.screen import Screen
from bot.ui.screens.tables.offers import whereabouts_screen
from cogs.base import CasinoCog

GameTx = TypeVar("GameTx", bound=OpenGame[LiveView])


class GameCog(CasinoCog, Generic[GameTx]):
    game: Game[GameTx, LiveView]

    async def press(self, reply: Reply, game_id: int, work: Callable[[GameTx], object]) -> LiveView:
        """Do `work` to the game whose button was pressed, and answer with its new screen."""
        place, clicked = reply.table_place(game_id), reply.interaction.message

        def job(tx: Transaction) -> GameTx:
            work(opened := self.game.open(tx, place))
            return opened

        try:
            view = await self.casino.games.change(job, place)
        except Outdated:
            if clicked and (current := await self.casino.games.look(self.game, place)):
                self.messages.of(current).mend(current, clicked)
            raise
        if clicked:
            await self.messages.of(view).answer_click(reply, view, clicked)
        else:  # a form, whose message was deleted while it was open
            await self.bring_down(reply, view)
        return view

    async def bring_down(
        self, reply: Reply, view: LiveView, once_shown: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """Show the game at the bottom of the channel, or say privately what has become of it."""
        live = self.messages.of(view)
        showing = await live.bring_down(reply, view)
        if once_shown and showing in (Showing.AS_THE_ANSWER, Showing.ON_ITS_OWN):
            await once_shown()
        elif showing is not Showing.AS_THE_ANSWER:
            await reply.private(self.whereabouts(reply.t, showing, live.message.link))

    def whereabouts(self, t: Translator, showing: Showing, link: str) -> Screen:
        return whereabouts_screen(t, showing, link)


def require_channel(reply: Reply) -> None:
    """Refuse a game where it may not be played, or could not be shown."""
    permissions.require_game_channel(reply.interaction, reply.settings)
    permissions.require_table_permissions(reply.interaction)
