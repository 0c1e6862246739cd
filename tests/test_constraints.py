"""constraints.txt pins what pyproject.toml asks for, and every way of installing uses it."""

import os
import re
import shutil
import subprocess
import tomllib
from itertools import product

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.loopback.process import ROOT

PYTHONS = [f"3.{minor}" for minor in range(11, 20)]
SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def pins():
    lines = (line.partition("#")[0].strip() for line in read("constraints.txt").splitlines())
    return [line for line in lines if line]


def dependencies():
    project = tomllib.loads(read("pyproject.toml"))["project"]
    groups = (project["dependencies"], *project["optional-dependencies"].values())
    return [line for group in groups for line in group if Requirement(line).name != project["name"]]


def in_force(lines, python, system):
    environment = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": system,
        "platform_system": SYSTEMS[system],
    }
    return [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(environment)]


def faults(wanted, pinned):
    found = set()
    for where in product(PYTHONS, SYSTEMS):
        versions = {
            canonicalize_name(pin.name): next(iter(pin.specifier)).version
            for pin in in_force(pinned, *where)
        }
        for dependency in in_force(wanted, *where):
            if (version := versions.get(canonicalize_name(dependency.name))) is None:
                found.add(f"{dependency} is not pinned")
            elif version not in dependency.specifier:
                found.add(f"{dependency} is pinned to {version}")
    return sorted(found)


def test_every_dependency_is_pinned_within_its_range():
    assert faults(dependencies(), pins()) == [], "run `make constraints`"


@pytest.mark.parametrize(
    ("pin", "fault"),
    [
        ("other==2", "A.b>=2 is not pinned"),
        ("a-b==1.9", "A.b>=2 is pinned to 1.9"),
        ("a-b==2 ; sys_platform != 'win32'", "A.b>=2 is not pinned"),
        ("a-b==2 ; python_full_version < '3.12'", "A.b>=2 is not pinned"),
    ],
)
def test_a_missing_or_wrong_pin_is_noticed(pin, fault):
    assert faults(["A.b>=2"], [pin]) == [fault]


def test_it_holds_exact_versions_and_names_no_host_or_path():
    assert [pin for pin in pins() if not re.fullmatch(r"[\w.-]+==[\w.]+( ; .+)?", pin)] == []
    assert not re.search(r"[/\\@]", read("constraints.txt"))


def test_the_image_is_built_with_it():
    assert "!constraints.txt" in read(".dockerignore").splitlines()
    copied_and_used = r"^COPY .*constraints\.txt(?s:.*)^RUN pip install .*--constraint constraints"
    assert re.search(copied_and_used, read("deploy/Dockerfile"), re.MULTILINE)


@pytest.mark.subprocess
@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize("target", [".venv/has-bot", ".venv/has-demo", ".venv/has-dev"])
def test_make_installs_again_when_it_changes(tmp_path, target):
    def would_run():
        command = ("make", "-nf", ROOT / "Makefile", "BUILT=same", "WANTED=same", target)
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    (tmp_path / ".venv").mkdir()
    for name in ("pyproject.toml", "constraints.txt", ".venv/pyvenv.cfg", target):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (1_000, 1_000))
    assert "pip install" not in would_run()
    os.utime(tmp_path / "constraints.txt", (2_000, 2_000))
    assert re.search(r"pip install .*--constraint constraints\.txt", would_run())
