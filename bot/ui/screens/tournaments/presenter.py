"""This module decides when a tournament's message is edited or moved, and whom it pings."""

from bot.model.tournaments.tournament import Stage, TournamentView
from bot.ui.live.presenter import Call, Presenter
from bot.ui.screens.tournaments.calls import calls_for
from bot.ui.screens.tournaments.screen import tournament_screen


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

    def follows_chat(self, view: TournamentView) -> bool:
        """Keep a duel in its place, as duels side by side would leapfrog each other."""
        return not view.tournament.is_duel

    def can_wait(self, drawn: TournamentView, view: TournamentView) -> bool:
        crowded = view.tournament.stage in (Stage.SIGN_UP, Stage.QUALIFIER)
        return crowded and drawn.tournament.step == view.tournament.step

    def calls(self, view: TournamentView) -> tuple[str, list[Call]]:
        return view.tournament.occasion, calls_for(view)

    def earlier_calls(self, view: TournamentView) -> list[int]:
        return view.tournament.call_ids


def _scene(view: TournamentView) -> tuple[str, int]:
    """Return the scene: an occasion, or one hand of the final from its first bet to its result."""
    final = view.tournament.final
    return view.tournament.occasion, final.run.number if final else 0
