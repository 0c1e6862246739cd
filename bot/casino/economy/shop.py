"""This module takes payment for a role. A purchase is pending until `confirm` or `refund`."""

from bot.casino.bank import Bank
from bot.i18n.values import Chips
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.admin.audit_log import AuditKind
from bot.model.calendar import DAY
from bot.model.economy.shop import ANY_MEMBERSHIP, NEVER, Listing, MemberRole, Purchase
from bot.model.refusal import Outdated, Refusal
from bot.model.settings import Settings

SETTLE_SECONDS = 30  # by when an unanswered request has landed, or never will


def listings(bank: Bank) -> dict[int, Listing]:
    return bank.store.shop.listings(bank.server.id)


def unlist_all_of(bank: Bank, admin_id: int) -> None:
    """Take a forgotten admin's roles off sale, as no sale can be checked against their rank."""
    shop, server_id = bank.store.shop, bank.server.id
    roles = [role for role, each in shop.listings(server_id).items() if each.admin_id == admin_id]
    for role in roles:
        shop.drop_listing(server_id, role)
    if roles:
        bank.record(AuditKind.SELLER_FORGOTTEN, Person(server_id, 0, ""), role=roles)


def purchase_of(bank: Bank, holder: MemberRole) -> Purchase | None:
    return bank.store.shop.purchase(holder)


def require_not_for_moderators(settings: Settings, role_id: int) -> None:
    if role_id == settings.moderator_role:
        raise Refusal(
            "<@&{role}> can't be sold, because it is the moderator role. Choose another role.",
            role=str(role_id),
        )


def require_none_pending(bank: Bank, holder: MemberRole) -> None:
    if (earlier := purchase_of(bank, holder)) and earlier.pending:
        raise Refusal(
            "The bot is still checking whether you got <@&{role}>. You were not charged again. "
            "Look at your roles in a minute.",
            role=str(holder.role_id),
        )


def pay(
    bank: Bank, buyer: Person, listing: Listing, role_name: str, request: int, joined_at: float
) -> Purchase:
    role_id, price, days = listing.offer
    holder = MemberRole(buyer.server_id, buyer.user_id, role_id)
    require_none_pending(bank, holder)
    if (earlier := purchase_of(bank, holder)) and earlier.is_owed(joined_at, bank.now):
        raise Outdated("You have already paid for that role, so you were not charged again.")
    if listings(bank).get(role_id) != listing:
        raise Outdated(
            "That offer has changed, so you were not charged. Check the shop before you buy."
        )
    require_not_for_moderators(bank.settings, role_id)
    account = bank.open_account(buyer)
    if account.blocked:
        raise Refusal(
            "You can't buy roles while you are blocked in this server. Ask an admin to unblock you."
        )
    if account.forgetting:
        raise Refusal(
            "Your data is about to be erased, so you can't buy a role. You were not charged."
        )
    if account.chips < price:
        raise Refusal(
            "That role costs {price}, and your balance is only {balance}. Come back when you have "
            "enough.",
            price=Chips(price),
            balance=Chips(account.chips),
        )
    bank.post(account, Movement(Kind.PURCHASE, -price, note=role_name))
    bank.owe_receipt(account.id, account.id)
    season, due_at = bank.server.season, bank.now + SETTLE_SECONDS
    purchase = Purchase(request, holder, account.id, price, days, season, joined_at, True, due_at)
    bank.store.shop.save_purchase(purchase)
    return purchase


def confirm(bank: Bank, purchase: Purchase) -> float | None:
    """Record that the buyer has the role. Return when the role ends, if it does."""
    if not _is_pending(bank, purchase):
        return None
    forgotten = not _buyer(bank, purchase).user_id
    if purchase.days:
        ends = bank.now + (0 if forgotten else purchase.days * DAY)
        bank.store.shop.save_purchase(purchase._replace(pending=False, due_at=ends))
        return ends
    if forgotten:
        drop(bank, purchase)
    else:
        bank.store.shop.save_purchase(purchase._replace(pending=False, due_at=NEVER))
    return None


def owed_roles(bank: Bank, user_id: int, joined_at: float) -> list[int]:
    """Return the roles that a member has paid for, and lost by leaving the server."""
    return [
        purchase.holder.role_id
        for purchase in bank.store.shop.purchases_of(bank.server.id, user_id)
        if purchase.is_owed(joined_at, bank.now)
        and purchase.holder.role_id != bank.settings.moderator_role
    ]


def begin_giving_back(bank: Bank, holder: MemberRole, joined_at: float) -> bool:
    """Return whether the role is still owed. It stays owed until `note_membership`.

    Meanwhile a timed role ends on time, even if Discord gives it without saying so.
    """
    if holder.role_id not in owed_roles(bank, holder.user_id, joined_at):
        return False
    if bank.as_if_open(holder.user_id)[0].blocked:
        raise Refusal(
            "You can't get roles back while you are blocked in this server. Ask an admin to "
            "unblock you."
        )
    note_membership(bank, holder, ANY_MEMBERSHIP)
    return True


def note_membership(bank: Bank, holder: MemberRole, joined_at: float) -> None:
    if stored := purchase_of(bank, holder):
        bank.store.shop.save_purchase(stored._replace(joined_at=joined_at))


def refund(bank: Bank, purchase: Purchase) -> bool:
    """Refund a pending purchase, and return whether the chips went back.

    They do not if they would be gone by now anyway, with their season or their owner.
    """
    if not _is_pending(bank, purchase):
        return False
    drop(bank, purchase)
    account, receipts = _buyer(bank, purchase), bank.store.receipts
    untold = any(request == purchase.id for request, _, _ in receipts.owed(account.id))
    receipts.drop([purchase.id])
    if not account.user_id or bank.server.changing_season or bank.server.season != purchase.season:
        return False
    bank.post(account, Movement(Kind.PURCHASE_REFUND, purchase.price))
    if untold:
        receipts.owe(purchase.id, account.id, account.id)
    return True


def postpone(bank: Bank, purchase: Purchase, seconds: float) -> None:
    if stored := purchase_of(bank, purchase.holder):
        bank.store.shop.save_purchase(stored._replace(due_at=bank.now + seconds))


def drop(bank: Bank, purchase: Purchase) -> None:
    bank.store.shop.drop_purchase(purchase.holder)


def _is_pending(bank: Bank, purchase: Purchase) -> bool:
    stored = purchase_of(bank, purchase.holder)
    return stored is not None and stored.id == purchase.id and stored.pending


def _buyer(bank: Bank, purchase: Purchase) -> Account:
    return bank.store.accounts.by_ids([purchase.account])[purchase.account]
