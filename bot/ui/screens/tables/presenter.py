"""This module decides when a table moves to a new message, and what becomes of the old one."""

from bot.model.tables.table import TableView
from bot.ui.live.presenter import Presenter
from bot.ui.screens.tables.screen import table_screen


class TablePresenter(Presenter[TableView]):
    screen = staticmethod(table_screen)

    def may_move(self, drawn: TableView | None, view: TableView) -> bool:
        deal = view.table.deal
        if deal is None or deal.round.moves or (drawn and self.keeps_its_buttons(drawn, view)):
            return False
        return deal.settled_at in (None, view.now)  # not an old result that had no move

    def idle_players(self, view: TableView) -> tuple[int, list[int]]:
        if (deal := view.table.running) is None:
            return 0, []
        players = (view.players[seat.player] for seat in deal.round.to_act)
        return deal.number, [player.user_id for player in players if player.user_id]

    def is_worth_a_post(self, view: TableView, *, in_use: bool) -> bool:
        table = view.table
        never_posted = table.deal is not None and table.message_id is None
        return bool(table.stakes) or never_posted or (in_use and not table.closing.nobody_bet)

    def follows_chat(self, view: TableView) -> bool:
        """Follow the chat only at a shared table, as solo tables would leapfrog each other."""
        return view.table.owner is None

    def keeps_its_buttons(self, drawn: TableView, view: TableView) -> bool:
        old, new = drawn.table.deal, view.table.deal
        return not drawn.table.closed and (old and old.number) == (new and new.number)

    def is_a_record(self, drawn: TableView | None, view: TableView) -> bool:
        """Say whether the old copy shows the last result of a sitting, and the new one does not."""
        new = view.table
        if new.deal and any(
            new.last_seats[seat.player].rounds > new.deal.round.over
            for seat in new.deal.round.seats
        ):
            return False
        if drawn is None:  # it was idle long enough to leave memory
            return new.result is None or not new.result.round.moves
        old = drawn.table
        return old.result is not None and not old.upcoming.bets and old.result != new.result

    def dealt(self, view: TableView) -> tuple[int, bool] | None:
        if (deal := view.table.deal) is None:
            return None
        dealt_at = view.table.last_seats[deal.round.seats[0].player].dealt_at
        return deal.number, not deal.round.moves and dealt_at == view.now
