"""This module puts roles in the shop, and takes them out."""

from collections.abc import Collection

from bot.casino.bank import Bank
from bot.casino.economy.shop import require_not_for_moderators
from bot.i18n.message import Plural
from bot.i18n.values import Chips
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditKind
from bot.model.economy.shop import MAX_LISTINGS, Offer
from bot.model.refusal import Refusal


def list_role(bank: Bank, admin: Person, offer: Offer, existing_roles: Collection[int]) -> None:
    shop, server_id = bank.store.shop, bank.server.id
    if not offer.price:
        raise Refusal("Enter a price of at least {least}.", least=Chips(1))
    require_not_for_moderators(bank.settings, offer.role_id)
    others = shop.listings(server_id).keys() - {offer.role_id}
    for deleted in others - set(existing_roles):
        shop.drop_listing(server_id, deleted)
    if len(others.intersection(existing_roles)) >= MAX_LISTINGS:
        raise Refusal(
            Plural(
                "The shop is full, with {count} role. Remove a role with `/casino shop unlist` "
                "first.",
                "The shop is full, with {count} roles. Remove a role with `/casino shop unlist` "
                "first.",
                MAX_LISTINGS,
            )
        )
    shop.save_listing(server_id, offer, bank.open_account(admin).id)
    act = AuditKind.LIST_TIMED_ROLE if offer.days else AuditKind.LIST_ROLE
    bank.record(act, admin, role=offer.role_id, chips=offer.price, days=offer.days)


def unlist_role(bank: Bank, admin: Person, role_id: int) -> None:
    if role_id not in bank.store.shop.listings(bank.server.id):
        raise Refusal(
            "<@&{role}> isn't in the shop. Use `/shop` to see which roles are for sale.",
            role=str(role_id),
        )
    bank.store.shop.drop_listing(bank.server.id, role_id)
    bank.record(AuditKind.UNLIST_ROLE, admin, role=role_id)
