"""This module runs every check, and prints what it finds."""

import logging
import platform
import sqlite3
import time

import discord

from bot.config import Config, SetupProblem
from bot.hosting.doctor.data_checks import check_data
from bot.hosting.doctor.discord_checks import check_discord
from bot.hosting.doctor.finding import Finding, Verdict
from bot.hosting.doctor.redaction import Redactor
from bot.hosting.wording import counted
from bot.version import running_version


async def report(config: Config, *, remove_leftovers: bool) -> bool:
    """Print the result of every check, and return True if there is nothing to fix."""
    redactor, handler = Redactor(config), logging.StreamHandler()
    handler.setFormatter(redactor)
    logging.basicConfig(handlers=[handler])
    logging.getLogger("discord").setLevel(logging.ERROR)
    verdicts: list[Verdict] = []

    def show(finding: Finding) -> None:
        verdicts.append(finding.verdict)
        text = redactor.redact(finding.text)
        print(f"{finding.verdict:<8}{finding.subject}: {text}", flush=True)

    print(
        f"blackjack-bot {running_version()}, Python {platform.python_version()}, discord.py "
        f"{discord.__version__}, SQLite {sqlite3.sqlite_version}, {platform.system()}"
    )
    for read_setting in (config.shards, config.heartbeat):
        try:
            read_setting()
        except SetupProblem as problem:
            show(Finding(Verdict.PROBLEM, "Settings", str(problem)))
    async for finding in check_discord(config, remove_leftovers=remove_leftovers):
        show(finding)
    for finding in check_data(config, time.time()):
        show(finding)
    problems = verdicts.count(Verdict.PROBLEM)
    print(
        f"Found {counted(problems, 'problem')} to fix. See each line marked PROBLEM."
        if problems
        else "No problems found."
    )
    return not problems
