"""This module makes a double tap count as one tap."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.casino.table_transaction import TableTransaction
from bot.model.accounts import Person
from bot.model.refusal import DoubleTap


class Press(NamedTuple):
    """A press is a click that would play a move or stake chips."""

    person: Person
    at: int  # in milliseconds on Discord's clock, so that no delay on the way counts
    double_tap_ms: int


def ignore_double_tap(table_tx: TableTransaction, press: Press) -> None:
    account = table_tx.find(press.person)
    last = table_tx.table.pressed_at.get(account.id) if account else None
    if last is not None and abs(press.at - last) < press.double_tap_ms:
        raise DoubleTap


@contextmanager
def pressing(table_tx: TableTransaction, press: Press) -> Iterator[None]:
    """Ignore a double tap. Only a press that the block accepts makes the next one wait."""
    ignore_double_tap(table_tx, press)
    yield
    if press.double_tap_ms:
        table_tx.table.note_press(table_tx.admit(press.person).id, press.at)
