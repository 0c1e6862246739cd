"""Running from a clone or a wheel, the version, and the Makefile's environment."""

import os
import runpy
import shutil
import subprocess
import sys

import pytest

from bot.i18n.languages import SHIPPED
from bot.version import RELEASE
from tests.loopback.process import ROOT


def run(*command, cwd, **environment):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "PYTHON"))}
    return subprocess.run(
        command, cwd=cwd, env=inherited | environment, capture_output=True, text=True
    )


def run_alone(*arguments, cwd):
    # Without `site`, the editable install is not found.
    packages = os.pathsep.join(entry for entry in sys.path if entry.endswith("-packages"))
    return run(sys.executable, "-S", *arguments, cwd=cwd, PYTHONPATH=packages)


@pytest.mark.parametrize("way", [("-m", "bot"), ("bot/__main__.py",)])
def test_it_runs_with_only_its_dependencies(tmp_path, way):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    done = run_alone(*way, "--version", cwd=tmp_path)
    assert done.stdout == f"{RELEASE}\n", done.stderr


def test_a_wheel_speaks_every_language(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path, "zip")
    speak = (
        "from bot.i18n.languages import SHIPPED as s\n"
        "print(*s.codes, s.translator('de')('Language'))"
    )
    done = run_alone("-c", speak, cwd=tmp_path)
    assert done.stdout.split() == [*SHIPPED.codes, "Sprache"], done.stderr


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_each_commit_has_its_own_version(tmp_path):
    (tmp_path / "bot").mkdir()
    version = runpy.run_path(shutil.copy(ROOT / "bot/version.py", tmp_path / "bot"))
    run("git", "init", cwd=tmp_path)
    seen = set()
    for subject in ("One", "Two"):
        author = ("-c", "user.name=A", "-c", "user.email=a@example.invalid")
        run("git", *author, "commit", "--allow-empty", "-m", subject, cwd=tmp_path)
        seen.add(version["source_version"]())
    assert len(seen) == 2


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(
    ("built", "wanted", "outcome"),
    [
        ("3.11", "3.11", "up to date"),
        ("3.11", "", "up to date"),
        ("3.11", "3.12", "venv --clear .venv\n.venv/bin/pip install"),
        ("", "3.11", "venv --clear .venv\n.venv/bin/pip install"),
        ("", "", "not Python 3.11 or later"),
    ],
)
def test_the_venv_follows_the_python(tmp_path, built, wanted, outcome):
    """A Python that is too old, or broken, says nothing."""
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name, says in ((".venv/bin/python", built), ("python", wanted)):
        (tmp_path / name).write_text(f"#!/bin/sh\necho {says}\n")
        (tmp_path / name).chmod(0o700)
    for name in ("pyproject.toml", "constraints.txt", ".venv/pyvenv.cfg", ".venv/has-bot"):
        (tmp_path / name).touch()
    make = ("make", "-nf", ROOT / "Makefile", "PYTHON=./python", ".venv/has-bot")
    done = run(*make, cwd=tmp_path, LC_ALL="C")
    assert outcome in done.stdout + done.stderr
