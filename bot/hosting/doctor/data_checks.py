"""These checks cover the database, the free disk space and the last backup."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.config import Config
from bot.hosting.doctor.finding import Finding, Verdict
from bot.hosting.wording import counted
from bot.model.calendar import HOUR
from bot.storage.backups import newest_age
from bot.storage.choice import choose_backend
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite import loss

_MB = 10**6
_SPARE_BYTES = 100 * _MB
_STALE_HOURS = 48


def check_data(config: Config, now: float) -> Iterator[Finding]:
    checks: dict[str, Callable[[], tuple[Verdict, str]]] = {
        "Database": lambda: _database(config, now),
        "Disk": lambda: _free_disk(config.database_path),
        "Backup": lambda: _last_backup(config.database_path, config.backups_kept, now),
    }
    for subject, check in checks.items():
        try:
            verdict, text = check()
        except DatabaseProblem as problem:
            verdict, text = Verdict.PROBLEM, str(problem)
        except OSError as error:
            verdict, text = (
                Verdict.PROBLEM,
                f"{error}. Check DATABASE_PATH, and that this user is allowed to read it.",
            )
        yield Finding(verdict, subject, text)


def _database(config: Config, now: float) -> tuple[Verdict, str]:
    backend = choose_backend(config.database_path, config.url())
    if backend.is_blank():
        if lost := loss.explain(backend.path, now, str(backend)):
            return Verdict.PROBLEM, lost
        return (
            Verdict.NOTE,
            f"There is no database yet. The bot creates {backend} when it first starts.",
        )
    if problems := backend.audit().problems:  # they name people, so only their number is told
        return Verdict.PROBLEM, (
            "The database failed its check. Run blackjack-bot check to see what is wrong. "
            f"Problems found: {len(problems):,}."
        )
    return Verdict.OK, f"{backend} passed its check."


def _free_disk(path: Path) -> tuple[Verdict, str]:
    free = shutil.disk_usage(next(folder for folder in path.parents if folder.exists())).free
    if free < (needed := _SPARE_BYTES + 2 * loss.size(path)):  # a backup, and the log
        return (
            Verdict.PROBLEM,
            f"Only {free // _MB:,} MB is free. Make room until {needed // _MB:,} MB is free.",
        )
    return Verdict.OK, f"{free // _MB:,} MB is free."


def _last_backup(path: Path, kept: int, now: float) -> tuple[Verdict, str]:
    hours = None if (age := newest_age(path, now)) is None else age / HOUR
    found = "There is no backup yet." if hours is None else f"The newest is {_span(hours)} old."
    if not kept:
        return Verdict.NOTE, (
            f"{found} Daily backups are off, because BACKUPS_KEPT is 0. To make one yourself, "
            "run blackjack-bot backup FOLDER."
        )
    if hours is None:
        return Verdict.NOTE, f"{found} A running bot makes one each day."
    if hours > _STALE_HOURS:
        return Verdict.PROBLEM, (
            f"{found} To make one now, run blackjack-bot backup FOLDER. If the bot has been "
            "running, its log says why the daily backup failed."
        )
    return Verdict.OK, found


def _span(hours: float) -> str:
    return f"{hours / 24:,.0f} days" if hours > _STALE_HOURS else counted(round(hours), "hour")
