"""This module decides what undoing an import does to each account, and does it."""

from bot.casino.bank import Bank
from bot.i18n.values import stand_in_name
from bot.model.accounts import Kind, Movement
from bot.model.admin.imports import Import, Reversal, Row, tally, within_reach


def reversals(bank: Bank, work: Import, rows: list[Row]) -> list[Reversal]:
    """Return what Undo would do for these rows, and change nothing."""
    imports = bank.store.imports
    accounts, forgotten = bank.find_all([user_id for user_id, _, _ in rows])
    accounts = {user_id: found for user_id, found in accounts.items() if user_id not in forgotten}
    if not accounts:
        return []
    ids = [account.id for account in accounts.values()]
    were_set, unused = imports.set_since(work, ids), imports.listed_by_one_import(ids)
    heirs: dict[int, int] = {}
    for later in imports.later_than(bank.server.id, work):
        for user_id, change in imports.changes(later.id, accounts).items():
            if later.replaces(change):
                heirs.setdefault(user_id, later.id)
    found = []
    for user_id, _, imported in rows:
        if account := accounts.get(user_id):
            heir = None if account.id in were_set else heirs.get(user_id)
            is_replaced = account.id in were_set or heir is not None
            change = 0 if is_replaced else within_reach(account, -imported)
            closes = account.id in unused
            found.append(Reversal(account, imported, change, is_replaced, heir, closes))
    return found


def reverse(bank: Bank, work: Import, rows: list[Row], actor: int) -> None:
    """Undo these rows of an import."""
    imports, found = bank.store.imports, reversals(bank, work, rows)
    tally(work, found)
    bank.post_all([(r.account, Movement(Kind.IMPORT_UNDONE, r.change, actor=actor)) for r in found])
    for reversal in found:
        # Undoing the later import must not bring back the balance that this one gave.
        if reversal.heir and (user_id := reversal.account.user_id):
            imports.add_to_change(reversal.heir, user_id, reversal.imported)
    if closing := {r.account.id: r.account for r in found if r.closes}:
        imports.unlist(closing)
        for account_id in imports.named_only_for_an_import(closing):
            account = closing[account_id]
            bank.rename(account, stand_in_name(account.user_id or 0))
