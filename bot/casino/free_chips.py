"""The daily claim, and the top-up that keeps a broke player in the game."""

from bot.casino.bank import Bank
from bot.model.accounts import Account, Kind, Movement, Person
from bot.model.claims import TOP_UP_SECONDS, Daily, streak_bonus, top_up_chips
from bot.model.refusal import Broke, Refusal


def claim_daily(bank: Bank, person: Person) -> Daily:
    chips, zone = bank.settings.daily_chips, bank.settings.time_zone
    if not chips:
        raise Refusal("This server has turned daily chips off.")
    account = bank.open_account(person)
    claims = bank.books.claims.get(account.id)
    if bank.now < (due := claims.next_daily(zone)):
        raise Refusal("You've had today's chips. Your next `/daily` opens {when}.", when=due)
    claims.claim_daily(bank.now, zone)
    bank.books.claims.save(account.id, claims)
    bonus = streak_bonus(claims.daily_streak)
    bank.post(account, Movement(Kind.DAILY, chips + bonus))
    return Daily(chips, bonus, claims.daily_streak, account.chips, claims.daily_due)


def shortfall(bank: Bank, account: Account) -> Refusal | None:
    """Why a player cannot make the minimum bet, and what they can do about it."""
    least = bank.settings.min_bet
    if account.chips >= least:
        return None
    if refusal := account.barred(bank.now):
        return refusal
    cause = f"You have {account.chips:,} to spend, and the minimum bet is {least:,} chips."
    if account.held:
        return Refusal(f"{cause} You still have {account.held:,} on tables.")
    claims = bank.books.claims.get(account.id)
    if bank.settings.daily_chips and bank.now >= claims.next_daily(bank.settings.time_zone):
        cause += " Your `/daily` chips are waiting."
    if bank.now < (due := claims.top_up_at + TOP_UP_SECONDS):
        return Refusal(f"{cause} Your next top-up is due {{when}}.", when=due)
    return Broke(f"{cause} A free top-up gets you going again.", top_up=top_up_chips(bank.settings))


def top_up(bank: Bank, person: Person) -> tuple[int, int]:
    """The chips given, and the new balance."""
    account = bank.open_account(person)
    offer = shortfall(bank, account)
    if not isinstance(offer, Broke):
        raise offer or Refusal("You can afford the minimum bet, so there is no top-up.")
    claims = bank.books.claims.get(account.id)
    claims.top_up_at = bank.now
    bank.books.claims.save(account.id, claims)
    bank.post(account, Movement(Kind.TOP_UP, offer.top_up))
    return offer.top_up, account.chips
