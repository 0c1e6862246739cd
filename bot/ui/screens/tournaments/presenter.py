"""This module decides when a tournament's message is edited or moved, and whom it pings."""

from bot.i18n.message import Message
from bot.model.tournaments.tournament import Stage, TournamentView
from bot.ui.live.presenter import Call, Presenter
from bot.ui.screens.tournaments.screen import tournament_screen

_CALLS = {
    Stage.QUALIFIER: Message("Your tournament has begun. [Play your hands]({link})"),
    Stage.ARRIVAL: Message("You are in the final, which starts now. [Go to the table]({link})"),
}


class TournamentPresenter(Presenter[TournamentView]):
    patience = 300  # a channel may be locked for only a moment, and much is at stake
    reopens_threads = True
    screen = staticmethod(tournament_screen)

    def may_move(self, drawn: TournamentView | None, view: TournamentView) -> bool:
        return drawn is not None and _scene(drawn) != _scene(view)

    def idle_players(self, view: TournamentView) -> tuple[int, list[int]]:
        if (final := view.tournament.final) is None:
            return 0, []
        players = (view.players[account] for account in final.to_act)
        return final.run.number, [player.user_id for player in players if player.user_id]

    def can_wait(self, drawn: TournamentView, view: TournamentView) -> bool:
        crowded = view.tournament.stage in (Stage.SIGN_UP, Stage.QUALIFIER)
        return crowded and drawn.tournament.step == view.tournament.step

    def call(self, view: TournamentView) -> Call | None:
        stage = view.tournament.stage
        return Call(stage, _CALLS[stage], list(view.to_call)) if view.to_call else None


def _scene(view: TournamentView) -> tuple[Stage, int]:
    """Return the scene: a stage, or one hand of the final from its first bet to its result."""
    final = view.tournament.final
    return view.tournament.stage, final.run.number if final else 0
