"""This module stores only each server's newest challenge, and each account's newest attempt."""

import hmac
from datetime import date

from pydantic import TypeAdapter

from bot.game import Action
from bot.model.coaching.challenge import Attempt, Challenge
from bot.storage.sql import Sql

NO_ATTEMPT = """challenge = 0, challenge_answers = '', challenge_shared = 0, challenge_finished = 0,
    challenge_streak = 0"""

# The fields of Challenge are a stored format: renaming one takes a migration.
_CHALLENGE = TypeAdapter(Challenge)


class ChallengeStore:
    def __init__(self, db: Sql) -> None:
        self._db = db

    def seed(self, server_id: int, day: date) -> bytes:
        """Return the seed of a day's challenge, which nobody can work out without the database."""
        (key,) = self._db.execute("SELECT identity FROM meta").fetchone()
        return hmac.digest(key, f"challenge:{server_id}:{day}".encode(), "sha256")

    def newest(self, server_id: int) -> Challenge | None:
        sql = "SELECT state FROM challenges WHERE server_id = ?"
        row = self._db.execute(sql, (server_id,)).fetchone()
        return _CHALLENGE.validate_json(row[0]) if row else None

    def replace(self, server_id: int, challenge: Challenge) -> None:
        self._db.execute(
            """INSERT INTO challenges VALUES (?, ?)
            ON CONFLICT (server_id) DO UPDATE SET state = excluded.state""",
            (server_id, _CHALLENGE.dump_json(challenge).decode()),
        )

    def attempt(self, account: int) -> Attempt:
        sql = """SELECT challenge, challenge_answers, challenge_shared, challenge_finished,
            challenge_streak FROM accounts WHERE id = ?"""
        challenge, answers, shared, *streak = self._db.execute(sql, (account,)).fetchone()
        return Attempt(challenge, tuple(map(Action, answers.split())), bool(shared), *streak)

    def save_attempt(self, account: int, attempt: Attempt) -> None:
        self._db.execute(
            """UPDATE accounts SET challenge = ?, challenge_answers = ?, challenge_shared = ?,
            challenge_finished = ?, challenge_streak = ? WHERE id = ?""",
            (
                attempt.challenge,
                " ".join(attempt.answers),
                attempt.shared,
                attempt.last_finished,
                attempt.streak,
                account,
            ),
        )

    def add_points(self, account: int, week: int, points: int) -> None:
        self._db.execute(
            """UPDATE accounts SET challenge_points =
                    CASE WHEN challenge_week = ? THEN challenge_points ELSE 0 END + ?,
                challenge_week = ?
            WHERE id = ?""",
            (week, points, week, account),
        )
