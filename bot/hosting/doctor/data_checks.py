"""These checks cover the database, the free disk space and the last backup."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.config import Config
from bot.hosting.doctor.finding import Finding, Verdict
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
            verdict, text = Verdict.PROBLEM, f"{error}: check DATABASE_PATH and who may read it."
        yield Finding(verdict, subject, text)


def _database(config: Config, now: float) -> tuple[Verdict, str]:
    backend = choose_backend(config.database_path, config.url())
    if backend.is_blank():
        if lost := loss.explain(backend.path, now, str(backend)):
            return Verdict.PROBLEM, lost
        return Verdict.NOTE, f"There is none yet. The first start creates {backend}."
    if problems := backend.audit().problems:  # they name people, so only their number is told
        return Verdict.PROBLEM, f"{len(problems):,} problem(s): run blackjack-bot check."
    return Verdict.OK, f"{backend} is sound."


def _free_disk(path: Path) -> tuple[Verdict, str]:
    free = shutil.disk_usage(next(folder for folder in path.parents if folder.exists())).free
    if free < (needed := _SPARE_BYTES + 2 * loss.size(path)):  # a backup, and the log
        return Verdict.PROBLEM, f"Only {free // _MB:,} MB is free: make it {needed // _MB:,} MB."
    return Verdict.OK, f"{free // _MB:,} MB is free."


def _last_backup(path: Path, kept: int, now: float) -> tuple[Verdict, str]:
    hours = None if (age := newest_age(path, now)) is None else age / HOUR
    found = "There is none yet." if hours is None else f"The newest is {_span(hours)} old."
    if not kept:
        return Verdict.NOTE, f"{found} BACKUPS_KEPT is 0, so run blackjack-bot backup yourself."
    if hours is None:
        return Verdict.NOTE, f"{found} A running bot makes one each day."
    if hours > _STALE_HOURS:
        return Verdict.PROBLEM, (
            f"{found} Run blackjack-bot backup, and if the bot has been running, look for the "
            "cause in its log."
        )
    return Verdict.OK, found


def _span(hours: float) -> str:
    return f"{hours / 24:,.0f} days" if hours > _STALE_HOURS else f"{hours:.0f} hour(s)"
