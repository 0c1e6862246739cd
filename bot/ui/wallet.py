"""What a player is told about their chips."""

from bot.model.claims import Daily
from bot.model.rankings import Balance
from bot.ui import text
from bot.ui.refusals import refusal_screen
from bot.ui.screen import Screen


def balance_screen(balance: Balance, whose: str | None) -> Screen:
    """`whose` is the member's name, if it is not the caller's own balance."""
    owner = f" for {text.name(whose)}" if whose else ""
    rank = f"Rank {balance.rank:,} of {balance.players:,}" if balance.rank else "Not ranked yet"
    summary = f"{text.chips(balance.chips)} to spend{owner}\n{balance.held:,} on tables · {rank}"
    if whose or balance.shortfall is None:
        return Screen(summary)
    advice = refusal_screen(balance.shortfall)
    return Screen(f"{summary}\n{advice.content}", rows=advice.rows)


def daily_screen(daily: Daily) -> Screen:
    streak = f", with {daily.bonus:,} for a streak of {daily.streak:,} days" if daily.bonus else ""
    return Screen(
        f"**+{text.chips(daily.chips + daily.bonus)}**{streak}. You have {daily.balance:,}.\n"
        f"Your next `/daily` opens {text.relative(daily.next_at)}. Come each day for a bonus."
    )


def top_up_screen(chips: int, balance: int) -> Screen:
    return Screen(f"**+{text.chips(chips)}**. You have {balance:,}. Good luck!")


def gift_screen(sender: str, recipient: str, chips: int) -> Screen:
    return Screen(
        f"🎁 **{text.name(sender)}** gave **{text.name(recipient)}** {text.chips(chips)}."
    )
