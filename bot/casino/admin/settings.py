"""This module changes a server's settings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.casino.admin import schedule
from bot.casino.bank import Bank
from bot.casino.casino import Casino
from bot.casino.table_transaction import TableTransaction
from bot.casino.tournaments.transaction import TournamentTransaction
from bot.casino.transaction import TABLES_A_JOB, Transaction
from bot.game import PRESETS
from bot.i18n.message import Plural
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind, changed_settings
from bot.model.live import Place
from bot.model.refusal import Refusal
from bot.model.setting_checks import change_rules, check_together
from bot.model.settings import ECONOMIES, MAX_CHANNELS, RULE_KEYS, Settings
from bot.model.tables.parts import Returned
from bot.model.tables.table import SITTING_SECONDS, TableView


async def apply(
    casino: Casino, admin: Person, channel_id: int, change: Callable[[Bank], Settings]
) -> tuple[Settings, Settings, int]:
    """Change the settings, and bring the open tables in line.

    Return the old settings, the new ones, and how many bets went back.
    """
    before, after, returned = await casino.games.commit(
        lambda tx: change_and_return_bets(tx, admin, channel_id, change)
    )
    casino.note_settings(server_id := admin.server_id, after)
    casino.schedule_changed()
    if _shown_at_tables(before) != _shown_at_tables(after):
        with suppress(Refusal):  # the change is saved, and a table's next click shows it
            await _redraw_open_tables(casino, server_id)
    return before, after, returned


async def _redraw_open_tables(casino: Casino, server_id: int) -> None:
    """Show the new settings at the tables that someone may still be looking at."""

    def views(places: list[Place], tx: Transaction) -> list[TableView]:
        return [table_tx.view() for table_tx in tx.readable(places) if table_tx.table.is_open]

    games, since = casino.games, casino.now() - SITTING_SECONDS
    places = await games.read(lambda tx: tx.store.tables.in_use(server_id, since))
    for start in range(0, len(places), TABLES_A_JOB):
        for view in await games.read(partial(views, places[start : start + TABLES_A_JOB])):
            games.redraw(view)


def change_and_return_bets(
    tx: Transaction, admin: Person, channel_id: int, change: Callable[[Bank], Settings]
) -> tuple[Settings, Settings, int]:
    bank = tx.bank(admin.server_id)
    before, after, returned = bank.settings, change(bank), 0
    if not (changes := list(changed_settings(before, after))):
        return before, after, 0
    bank.record(AuditKind.SETTINGS, admin, changes=changes)
    schedule.follow_settings(bank, before, channel_id)
    for tournament in tx.store.tournaments.live_of(admin.server_id):
        tx.save(TournamentTransaction(tx, tournament))  # to show the currency and the language
    for table_tx in tx.readable(tx.store.tables.taking_bets(admin.server_id)):
        if count := _return_unfit_bets(table_tx, new_rules=before.rules != after.rules):
            returned += count
            tx.save(table_tx)
    return before, after, returned


def _shown_at_tables(settings: Settings) -> tuple[object, ...]:
    return (
        settings.rules,
        settings.min_bet,
        settings.max_bet,
        settings.seats,
        settings.all_at_once,
        settings.currency,
        settings.language,
    )


def _return_unfit_bets(table_tx: TableTransaction, *, new_rules: bool) -> int:
    table, limits, bets = table_tx.table, table_tx.settings, table_tx.table.upcoming.bets
    fitting = [a for a, bet in bets.items() if limits.min_bet <= bet <= limits.max_bet]
    kept = [] if new_rules else fitting[: limits.seats]
    returned = {a: table_tx.return_bet(table_tx.players[a]) for a in list(bets) if a not in kept}
    if returned:
        earlier = table.returned.bets if table.returned else {}
        table.returned = Returned(table.upcoming.number, earlier | returned)
    return len(returned)


def change_settings(bank: Bank, **changes: Any) -> Settings:
    """Change only these settings, by key, so that what another admin has changed is kept."""
    settings = before = bank.settings
    if economy := changes.pop("economy_preset", None):
        changes = ECONOMIES[economy] | changes
    if preset := changes.pop("rules_preset", None):
        changes["rules"] = PRESETS[preset]
    if rules := {key: changes.pop(key) for key in RULE_KEYS & changes.keys()}:
        changes["rules"] = change_rules(settings.rules, rules)
    if changes.get("time_zone", settings.time_zone) != settings.time_zone:
        settings = settings.in_zone(changes["time_zone"], bank.now)
    if changes.get("language") == "":
        changes.setdefault("language_for_everyone", False)
    if changes.get("top_up_chips") and before.top_up_chips is None:
        changes.setdefault("top_up_gifts", False)  # or a larger top-up would be a tap for gifts
    if (role := changes.get("moderator_role")) and role in bank.store.shop.listings(bank.server.id):
        raise Refusal(
            "<@&{role}> is on sale in `/shop`, so anyone could buy their way to being a moderator. "
            "Choose another role, or first take this one off sale with `/casino shop unlist`.",
            role=str(role),
        )
    settings = replace(settings, **changes)
    check_together(settings)
    bank.save_server(replace(bank.server, settings=settings))
    return settings


def change_channels(
    bank: Bank, add: list[int], remove: list[int], everywhere: bool, deleted: list[int]
) -> Settings:
    """Add and remove only these game channels, so that what another admin has listed is kept."""
    listed = [] if everywhere else [c for c in bank.settings.channels if c not in deleted]
    for channel in remove:
        if channel not in listed:
            raise Refusal(
                "<#{channel}> is not on the list of game channels, so nothing was changed. Use "
                "`/casino settings` to see the list.",
                channel=str(channel),
            )
    channels = dict.fromkeys([*(c for c in listed if c not in remove), *add])
    if len(channels) > MAX_CHANNELS:
        raise Refusal(
            Plural(
                "The list can hold only {count} channel. Remove one to make room.",
                "The list can hold only {count} channels. Remove one to make room.",
                MAX_CHANNELS,
            )
        )
    return change_settings(bank, channels=tuple(channels))
