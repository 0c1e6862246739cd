"""This module runs the daily challenge.

It stakes nothing, so a player who is on a break, blocked or out of chips may still play.
"""

from bot.casino.bank import Bank
from bot.casino.coaching.coach import require_coach
from bot.game import Action, Rules
from bot.i18n.values import Moment
from bot.model.accounts import Person
from bot.model.calendar import believed, day_of
from bot.model.coaching.challenge import Attempt, Challenge, Progress
from bot.model.coaching.decision import Puzzle
from bot.model.refusal import Refusal


def today(bank: Bank, user_id: int) -> Progress | None:
    """Return the player's progress in today's challenge, or None if nobody has begun it."""
    challenge, zone = bank.store.challenges.newest(bank.server.id), bank.settings.time_zone
    if challenge is None or not challenge.is_open(bank.now, zone):
        return None
    account, claims = bank.as_if_open(user_id)
    ends_at = challenge.ends_at(zone)
    erased_at = 0 if claims.daily_streak else believed(claims.daily_at, bank.now)
    if erased_at >= challenge.id:  # they may have seen the answers
        raise Refusal(
            "You can't play today's challenge, because you erased your data after it began. Use "
            "`/challenge` again when it ends, {when}.",
            when=Moment(ends_at),
        )
    attempt = bank.store.challenges.attempt(account.id) if account.id else Attempt()
    return Progress(challenge, attempt.at(challenge), ends_at, bank.settings.rules.can_be_coached)


def recipe(bank: Bank) -> tuple[Rules, bytes]:
    """Return the rules and the seed that today's hands are picked by."""
    require_coach(bank.settings.rules)
    day = day_of(bank.now, bank.settings.time_zone)
    return bank.settings.rules, bank.store.challenges.seed(bank.server.id, day)


def begin(bank: Bank, user_id: int, puzzles: tuple[Puzzle, ...]) -> Progress:
    """Make `puzzles` today's hands, unless someone else was first."""
    if progress := today(bank, user_id):
        return progress
    challenges, zone = bank.store.challenges, bank.settings.time_zone
    challenge = Challenge.after(challenges.newest(bank.server.id), puzzles, bank.now, zone)
    bank.store.servers.register(bank.server.id)  # or no purge would find it
    challenges.replace(bank.server.id, challenge)
    return resume(bank, user_id, challenge.id)


def resume(bank: Bank, user_id: int, challenge_id: int) -> Progress:
    progress = today(bank, user_id)
    if progress is None or progress.challenge.id != challenge_id:
        raise Refusal("That challenge has ended. Use `/challenge` to play today's.")
    return progress


def answer(bank: Bank, person: Person, challenge_id: int, hand: int, move: Action) -> Progress:
    """Record an answer. Only the first answer to the player's next hand counts."""
    progress = resume(bank, person.user_id, challenge_id)
    challenge, attempt = progress.challenge, progress.attempt
    if progress.finished or hand != len(attempt.answers):
        return progress
    if move in challenge.puzzles[hand].values:
        account = bank.open_account(person)
        attempt.answer(challenge, move)
        bank.store.challenges.save_attempt(account.id, attempt)
        bank.store.challenges.add_points(account.id, bank.week, int(progress.marks[hand]))
    return progress


def take_share(bank: Bank, person: Person, challenge_id: int) -> Progress:
    progress = resume(bank, person.user_id, challenge_id)
    if not progress.finished:
        raise Refusal(
            "Finish today's hands before you share your score. Use `/challenge` to continue."
        )
    if progress.attempt.shared:
        raise Refusal("You have already shared today's score. You can share one score a day.")
    progress.attempt.shared = True
    bank.store.challenges.save_attempt(bank.open_account(person).id, progress.attempt)
    return progress


def return_share(bank: Bank, user_id: int, challenge_id: int) -> None:
    """Let the player share their result again, because Discord did not take the post."""
    if account := bank.find(user_id):
        attempt = bank.store.challenges.attempt(account.id)
        if attempt.challenge == challenge_id:
            attempt.shared = False
            bank.store.challenges.save_attempt(account.id, attempt)
