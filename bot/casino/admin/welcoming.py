"""This module opens the casino of a server that has just added the bot."""

from dataclasses import replace

from bot.casino.bank import Bank
from bot.model.schedule import Appointment, Occasion
from bot.model.settings import ECONOMIES, Settings


def open_casino(bank: Bank, channel_id: int | None) -> Settings | None:
    """Give a new server the balanced economy and one welcome. Return None if it is not new.

    The server's row is the record of both, so neither can happen twice.
    """
    if bank.store.servers.exists(bank.server.id):
        return None
    settings = replace(Settings(), **ECONOMIES["balanced"])
    bank.save_server(replace(bank.server, settings=settings))
    if channel_id:
        bank.store.schedule.save(
            Appointment(bank.server.id, Occasion.WELCOME, bank.now, channel_id)
        )
    return settings
