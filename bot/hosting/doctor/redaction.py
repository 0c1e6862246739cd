"""The redactor makes text safe to paste into a bug report."""

import logging
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from bot.config import Config, SetupProblem

_DISCORD_ID = re.compile(r"(?<!\d)\d{17,20}(?!\d)")
_PASSWORD = re.compile(r"://[^:/@]*:(.+)@|password=([^&\s]+)")


class Redactor(logging.Formatter):
    def __init__(self, config: Config) -> None:
        super().__init__()
        passwords = [part for found in _PASSWORD.findall(config.url()) for part in found if part]
        self._secrets = [*passwords, *map(unquote, passwords)]
        with suppress(SetupProblem):
            self._secrets.append(config.token())

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "<secret>", text)
        with suppress(RuntimeError):  # a container's user may have no home
            for home in (Path.home().resolve(), Path.home()):
                if home.name:
                    text = re.sub(rf"{re.escape(str(home))}(?![\w-])", "~", text)
        return _DISCORD_ID.sub("<id>", text)

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))
