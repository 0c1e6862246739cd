"""`pytest --quick` leaves out the tests that are marked `subprocess`, `catalogue` or `slow`.

Every other test is quick, and fails in any run if it starts a process or uses a catalogue.
"""

import subprocess
from multiprocessing.process import BaseProcess
from pathlib import Path

import pytest

from bot.i18n.languages import SHIPPED, Languages

TESTS = Path(__file__).parent
MARKS = ("subprocess", "catalogue", "slow")

# All that is in these has the mark, and a quick run does not even import it.
MARKED_WHOLE = {
    "process": "subprocess",
    "postgres_process": "subprocess",
    "test_demo.py": "subprocess",
    "test_installing.py": "subprocess",
    "i18n": "catalogue",
    "test_simulation.py": "slow",
}


def mark_of(path):
    inside = path.relative_to(TESTS).parts if path.is_relative_to(TESTS) else ()
    return MARKED_WHOLE.get(inside[0]) if inside else None


def is_quick(item):
    return not any(map(item.get_closest_marker, MARKS))


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help=f"leave out: {', '.join(MARKS)}")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and mark_of(collection_path) else None


@pytest.hookimpl(tryfirst=True)  # so that `-m` sees the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        if mark := mark_of(item.path):
            item.add_marker(mark)
    if config.option.quick:
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


@pytest.fixture(autouse=True)
def _stays_quick(request):
    """It notes and does not raise, because the bot would catch the exception."""
    needed, translated = set(), SHIPPED.codes[1:]

    def watch(owner, name, mark, counts=lambda *_, **__: True):
        real = getattr(owner, name)

        def watched(self, *arguments, **options):
            if counts(*arguments, **options):
                needed.add(f"@pytest.mark.{mark}")
            return real(self, *arguments, **options)

        patch.setattr(owner, name, watched)

    with pytest.MonkeyPatch.context() as patch:
        if is_quick(request.node):
            watch(subprocess.Popen, "__init__", "subprocess")
            watch(BaseProcess, "start", "subprocess")
            for name in ("translator", "load"):
                watch(Languages, name, "catalogue", lambda code, *_, **__: code in translated)
        yield
    if needed:
        advice = f"This test is not for `make quick`: give it {' and '.join(sorted(needed))}."
        pytest.fail(advice, pytrace=False)
