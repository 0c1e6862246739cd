"""This module implements the `blackjack-bot` command.

discord.py and SimCord are slow to import, so only the subcommands that need them import them.
"""

import argparse
import asyncio
import logging
import os
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from bot import verify
from bot.casino.admin.restoring import advice_on_roles, restore
from bot.config import SetupProblem, load_config
from bot.hosting.wording import counted
from bot.i18n.languages import SHIPPED
from bot.storage.backend import Backend
from bot.storage.backups import back_up
from bot.storage.choice import choose_backend, postgres_backend
from bot.storage.problems import DatabaseProblem
from bot.storage.sqlite.backend import SqliteBackend
from bot.version import running_version


def main() -> None:
    arguments = _parser().parse_args()
    os.umask(0o077)  # the database holds the secrets of rounds not yet dealt
    try:
        arguments.command(arguments)
    except (SetupProblem, DatabaseProblem) as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="blackjack-bot",
        description="Runs the Discord blackjack bot. DISCORD_TOKEN and DATABASE_PATH are read "
        "from the environment or from .env.",
    )
    parser.set_defaults(command=_run)
    parser.add_argument("--version", action="version", version=running_version())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    commands.add_parser("run", help="run the bot (the default)")

    demo = commands.add_parser("demo", help="play in a browser, with no token and no Discord")
    demo.add_argument("--port", type=int, help="the port on 127.0.0.1 (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument(
        "--language", choices=SHIPPED.codes, default="en", help="the players' language"
    )
    demo.set_defaults(command=_demo)

    doctor = commands.add_parser("doctor", help="check the setup, and say how to fix any problems")
    doctor.add_argument(
        "--remove-leftovers",
        action="store_true",
        help="delete commands that another program left in the bot's servers",
    )
    doctor.set_defaults(command=_doctor)

    check = commands.add_parser(
        "check", help="check that the database is undamaged and every balance adds up"
    )
    check.add_argument(
        "path", metavar="PATH", nargs="?", help="a backup to check instead of the database"
    )
    check.set_defaults(command=_check)

    backup = commands.add_parser("backup", help="back up the database, even while the bot runs")
    backup.add_argument(
        "path",
        metavar="PATH",
        help="where to save it: a folder, or a new file (a name that ends in .gz is compressed)",
    )
    backup.set_defaults(command=_backup)

    restore = commands.add_parser("restore", help="replace the database with a backup")
    restore.add_argument("path", metavar="PATH", help="the backup file to restore")
    restore.set_defaults(command=_restore)

    move = commands.add_parser(
        "move", help="move all data from the SQLite file to the PostgreSQL database at DATABASE_URL"
    )
    move.set_defaults(command=_move)

    verifying = commands.add_parser(
        "verify", help="check a round's shuffle, with the line that /verify shows"
    )
    verify.add_arguments(verifying)
    verifying.set_defaults(command=verify.verify)
    return parser


def _start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # discord.py warns at every start that voice, which the bot does not use, is not installed.
    logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # it would tell of an outage again
    logging.getLogger("discord.shard").addFilter(_as_a_warning)


def _as_a_warning(record: logging.LogRecord) -> bool:
    """Turn a logged exception into a warning with no traceback.

    A lost connection is routine, and its traceback says nothing useful.
    """
    if record.exc_info:
        record.msg = f"{record.msg} ({type(record.exc_info[1]).__name__})"
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


def _run(_: argparse.Namespace) -> None:
    config = load_config()
    config.token()  # a missing one is told before the slow imports
    from bot.hosting.run import run

    _start_logging(logging.INFO)
    asyncio.run(run(config))


def _demo(arguments: argparse.Namespace) -> None:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it"))):
        raise SetupProblem(
            "The demo needs some extra packages. To install them, run: pip install "
            '"simcord~=3.2.1" "markdown-it-py[linkify]"'
        )
    from bot.demo.server import serve_demo

    _start_logging(logging.WARNING)
    asyncio.run(
        serve_demo(
            arguments.port,
            open_browser=not arguments.no_browser,
            language=arguments.language,
            config=load_config(),
        )
    )


def _doctor(arguments: argparse.Namespace) -> None:
    from bot.hosting.doctor.report import report

    if not asyncio.run(report(load_config(), remove_leftovers=arguments.remove_leftovers)):
        sys.exit(1)


def _backend() -> Backend:
    config = load_config()
    return choose_backend(config.database_path, config.url())


def _check(arguments: argparse.Namespace) -> None:
    backend = SqliteBackend(Path(arguments.path).expanduser()) if arguments.path else _backend()
    found = backend.audit()
    if found.problems:
        sys.exit(
            "\n".join(
                [
                    *found.problems,
                    f"{backend} has {counted(len(found.problems), 'problem')}. Follow any advice "
                    "above, or use blackjack-bot restore with a backup that passes this check.",
                ]
            )
        )
    print(
        f"{backend} passed its check, and is sound. It has "
        f"{counted(found.accounts, 'account')} and {counted(found.entries, 'ledger row')}."
    )


def _backup(arguments: argparse.Namespace) -> None:
    target, into_folder = Path(arguments.path).expanduser(), arguments.path.endswith(("/", os.sep))
    print(f"Backed up to {back_up(_backend(), target, time.time(), into_folder=into_folder)}.")


def _restore(arguments: argparse.Namespace) -> None:
    kept, lost = restore(backend := _backend(), Path(arguments.path).expanduser(), time.time())
    print(
        f"Restored {backend}. Hands that were unfinished in the backup kept their cards "
        "and were paid as usual. Bets that were waiting for cards were returned."
    )
    if kept:
        print(f"The data from before the restore is kept as {kept}.")
    print(advice_on_roles(lost))


def _move(_: argparse.Namespace) -> None:
    config = load_config()
    target = postgres_backend(config.database_path, config.url())
    from bot.storage.postgres.moving import move

    moved, kept = move(target, time.time())
    print(
        f"Moved {counted(moved.accounts, 'account')} and "
        f"{counted(moved.entries, 'ledger row')} to {target}."
    )
    print(f"The bot will use PostgreSQL from its next start. The old file is kept as {kept}.")
