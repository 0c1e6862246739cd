"""What a member can do. Each step is the job that the command or button runs."""

from contextlib import suppress
from functools import cache

from bot.casino.economy import free_chips, gifts
from bot.casino.tables import arriving, playing
from bot.casino.tournaments import duels, final, hands
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.coach.edge import strategy_chart
from bot.game import Action
from bot.game.round import Phase
from bot.game.scoring import value_of_card
from bot.model.refusal import Refusal
from bot.model.tournaments.tournament import LEAST_BET

ROUND_SECONDS, RETRY_SECONDS = 20, 60
_chart_for = cache(strategy_chart)


class Member:
    """Methods that take time are generators, which yield the seconds that pass."""

    def __init__(self, house, person, kind):
        self.house, self.person, self.kind = house, person, kind
        self.channel, self.settings = house.table().place, house.open_bank().settings
        self.rounds = self.longest_wait = 0

    @property
    def chips(self):
        account = self.house.account(self.person)
        return account.chips if account else self.settings.starting_chips

    @property
    def can_bet(self):
        return self.chips >= self.settings.min_bet

    def collect_daily(self):
        with suppress(Refusal):
            self.house.bank(free_chips.claim_daily, self.person)

    def top_up(self):
        with suppress(Refusal):
            self.house.bank(free_chips.top_up, self.person)

    def find_chips(self):
        """Tries for free chips each minute until a bet is in reach, and notes how long it took."""
        since = self.house.clock.now
        while not self.can_bet:
            self.collect_daily()
            self.top_up()
            if not self.can_bet:
                yield RETRY_SECONDS
                self.longest_wait = max(self.longest_wait, self.house.clock.now - since)

    def play(self, wanted, rng, slips=0.0):
        """Plays a round by the chart, but tosses a coin to hit or stand in `slips` of the moves."""
        bet = max(self.settings.min_bet, min(wanted, self.chips, self.settings.max_bet))
        deal = self._at_table(arriving.arrive, str(bet))
        while deal:
            game = deal.round
            if game.phase is Phase.INSURANCE:
                deal = self._at_table(playing.insure, deal.number, False)
                continue
            if rng.random() < slips:
                action = rng.choice((Action.HIT, Action.STAND))
                action = action if action in game.legal_actions else Action.STAND
            else:
                action = self._best_affordable(game)
            deal = self._at_table(playing.move, deal.number, len(game.moves), action)
        self.rounds += 1
        yield ROUND_SECONDS

    def give_all_to(self, other):
        with suppress(Refusal):
            self.house.bank(gifts.give, self.person, other.person, str(self._most_for(other)))

    def lose_duel_to(self, other):
        """Bets the most and hits until bust, while the other bets the least and stands."""
        if not (stake := min(self._most_for(other), other.chips)):
            return

        def invite(tx):
            rival = duels.find_opponent(tx.bank(self.person.server_id), self.person, other.person)
            return duels.invite(tx, self.person, self.channel.channel_id, rival, str(stake)).save()

        try:
            duel = self.house.tx(invite).tournament
        except Refusal:
            return
        duel = self._in_duel(duel, duels.accept, other.person)
        while duel.live:
            if waited_for := duel.final.to_act:
                losing = waited_for[0] == duel.host
                duel = self._in_duel(duel, _duel_move, (self if losing else other).person, losing)
            else:
                duel = self._in_duel(duel, final.time_out)

    def _most_for(self, other):
        """The amount that the bot's refusals would lead someone to."""
        bank = self.house.open_bank()
        most = gifts.most_to_give(bank, bank.find(self.person.user_id))
        if limit := bank.settings.receive_limit:
            room, _ = gifts._left_today(
                bank, bank.find(other.person.user_id), gifts._RECEIVED, limit
            )
            most = max(0, min(most, room))
        return most

    def _best_affordable(self, game):
        seat, hand = game.turn
        column = _chart_for(game.rules).columns[value_of_card(game.dealer[0])]
        moves = column.moves(hand.cards, game.rules, len(seat.hands))
        return next(move for move in moves if not move.costs_a_bet or self.chips >= seat.bet)

    def _at_table(self, job, *args):
        def run(tx):
            table_tx = tx.solo_table(self.channel, self.person)
            job(table_tx, self.person, *args)
            return table_tx.save().table.running

        return self.house.tx(run)

    def _in_duel(self, duel, job, *args):
        def run(tx):
            job(duel_tx := TournamentTransaction(tx, duel), *args)
            return duel_tx.save().tournament

        return self.house.tx(run)


def _duel_move(duel_tx, person, losing):
    def move(run, account):
        if run.deal is None:
            hands.bet(run, account, str(run.most_bet(account) if losing else LEAST_BET))
        elif (game := run.deal.round).phase is Phase.INSURANCE:
            hands.insure(duel_tx, run, account, run.number, False)
        else:
            action = Action.HIT if losing and Action.HIT in game.legal_actions else Action.STAND
            hands.move(duel_tx, run, account, run.number, len(game.moves), action)

    final.act(duel_tx, person, move)
