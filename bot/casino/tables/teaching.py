"""This module records what has been explained to a newcomer."""

from collections.abc import Sequence

from bot.casino.bank import Bank
from bot.model.tables.lessons import Lesson


def take_lessons(bank: Bank, user_id: int, lessons: Sequence[Lesson]) -> list[Lesson]:
    """Record the lessons as given, and return those that had not been given before."""
    if (account := bank.find(user_id)) is None:
        return []
    if new := [lesson for lesson in lessons if not account.lessons & lesson.value]:
        bank.store.accounts.add_lessons(account.id, sum(new))
    return new
