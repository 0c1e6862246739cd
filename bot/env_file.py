"""This module helps an operator whose `.env` was not found, or has no token."""

import re
from contextlib import suppress
from pathlib import Path

_NEAR_MISS = re.compile(r"\.?env(\..*|\s*)|.+\.env", re.IGNORECASE)
_TOKEN_LINE = re.compile(rb"DISCORD_TOKEN[ \t]*=[ \t]*[\"']?\w")


def where_it_looked(folder: Path) -> str:
    exists = (folder / ".env").is_file()
    looked = f"The .env in {folder} has no token." if exists else f"There is no .env in {folder}."
    with suppress(OSError):
        for file in sorted(folder.iterdir()):
            if file.name != ".env" and _NEAR_MISS.fullmatch(file.name) and _has_token(file):
                return f"{looked} There is a token in {file.name}. Rename that file to .env."
    return looked


def _has_token(file: Path) -> bool:
    with suppress(OSError):  # UTF-16, as Notepad may save it, is ASCII with zeros between
        return file.is_file() and bool(_TOKEN_LINE.search(file.read_bytes().replace(b"\0", b"")))
    return False
