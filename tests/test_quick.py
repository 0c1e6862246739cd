"""A test that does not belong in `make quick` is told so, and left out once it is marked."""

import subprocess
import sys

import pytest

from tests.loopback.process import ROOT

TESTS = """
import multiprocessing, os, subprocess, sys
from concurrent.futures import ProcessPoolExecutor
import pytest
from bot.i18n.languages import SHIPPED

def test_english():
    SHIPPED.translator("en")

def test_german():
    SHIPPED.translator("de")

def test_command():
    subprocess.run([sys.executable, "-c", ""])

def test_pool():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(os.getpid).result()

@pytest.mark.catalogue
def test_marked():
    SHIPPED.translator("de")
"""


@pytest.mark.subprocess
def test_a_missing_mark_is_named(tmp_path):
    (file := tmp_path / "test_new.py").write_text(TESTS)
    options = ("-c", "pyproject.toml", "-p", "tests.quick", "-p", "no:cacheprovider", "--quick")
    command = (sys.executable, "-m", "pytest", *options, "-rN", file)
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert "1 deselected, 3 errors" in output
    assert output.count("give it @pytest.mark.catalogue.") == 1
    assert output.count("give it @pytest.mark.subprocess.") == 2
