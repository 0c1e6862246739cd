import time
from itertools import count
from types import SimpleNamespace

import pytest

from bot.model.refusal import TOO_BUSY
from bot.ui.interactions import gate as module
from bot.ui.interactions.clock import DiscordClock
from bot.ui.interactions.gate import InteractionGate, Urgency

AUTOCOMPLETE = 4
_serial = count()


def event(name="blackjack", *, user=1, age=0, kind=2):
    made = round(1000 * (time.time() - age - 1_420_070_400))
    data = {"custom_id": name} if ":" in name else {"name": name}
    member = {"user": {"id": str(user)}}
    return {"id": str(made << 22 | next(_serial)), "type": kind, "data": data, "member": member}


def refusal(gate, *args, **options):
    sent = event(*args, **options)
    assert gate.lets_in(sent)
    return gate.refusal_of(int(sent["id"]))


def fill(gate, waiting):
    while gate.waiting < waiting:
        assert refusal(gate, "bj:move:1") is None


@pytest.fixture(autouse=True)
def watch(monkeypatch):
    watch = SimpleNamespace(now=1000, monotonic=lambda: watch.now)
    monkeypatch.setattr(module, "time", watch)
    return watch


@pytest.fixture
def gate():
    return InteractionGate(DiscordClock(), 0)


def test_a_repeat_is_dropped(gate):
    sent = event()
    assert [gate.lets_in(sent), gate.lets_in(sent)] == [True, False]


def test_a_late_command_is_dropped_only_once_the_clock_is_confirmed():
    gate = InteractionGate(clock := DiscordClock(), 0)
    assert gate.lets_in(event(age=10))
    assert not gate.lets_in(event(age=10, kind=AUTOCOMPLETE))
    clock.note_accepted(0)
    assert not gate.lets_in(event(age=10))


def test_hints_are_refused_first_then_new_rounds_then_moves(gate):
    names = "bj:hint:1", "blackjack", "bj:move:1"
    for refused, urgency in enumerate((Urgency.EXTRA, Urgency.USUAL, Urgency.HAND_IN_PLAY), 1):
        fill(gate, urgency.value)
        assert [refusal(gate, name) for name in names] == [TOO_BUSY] * refused + [None] * (
            3 - refused
        )


def test_all_of_the_challenge_gives_way_to_rounds(gate):
    fill(gate, Urgency.EXTRA.value)
    for name in ("challenge", "1:challenge:1", "1:challenge-next:1", "1:challenge-share:1"):
        assert refusal(gate, name) == TOO_BUSY


def test_refusals_are_bounded_too(gate):
    for _ in range(2000):
        gate.lets_in(event())
    assert gate.waiting < 1000 and gate.outcomes["shed"] > 1000


def test_what_was_never_handed_over_does_not_block_for_good(gate, watch):
    fill(gate, Urgency.USUAL.value)
    watch.now += 120
    assert refusal(gate) is None


def test_an_allowance_is_one_persons_and_refills(watch):
    gate = InteractionGate(DiscordClock(), 2)
    assert [refusal(gate) is None for _ in range(3)] == [True, True, False]
    assert refusal(gate, user=2) is None
    assert refusal(gate, kind=AUTOCOMPLETE) is None
    watch.now += 31
    assert [refusal(gate) is None for _ in range(2)] == [True, False]
