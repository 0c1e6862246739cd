"""This module finds the version. The build runs it too, so it uses only the standard library."""

import subprocess
from contextlib import suppress
from importlib import metadata
from pathlib import Path

RELEASE = "0.3.0"

_ROOT = Path(__file__).resolve().parents[1]


def source_version() -> str:
    """Return the release number, with the commit if this is a git checkout.

    pip upgrades from a git URL only when the version differs.
    """
    if (_ROOT / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            commit = subprocess.check_output(
                ["git", "rev-parse", "HEAD"], cwd=_ROOT, text=True, stderr=subprocess.DEVNULL
            )
            return f"{RELEASE}+g{commit[:10]}"
    return RELEASE


def running_version() -> str:
    if not (_ROOT / "pyproject.toml").exists():
        with suppress(metadata.PackageNotFoundError):
            return metadata.version("discord-blackjack-bot")
    return source_version()
