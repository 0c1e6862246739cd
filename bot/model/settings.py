"""What a server's admins choose."""

from dataclasses import dataclass, replace
from typing import Any

from bot.game import PRESETS, Rules
from bot.i18n.message import Message
from bot.i18n.values import Chips
from bot.model.refusal import Contradictions, Refusal

MAX_SEATS = 7
_LEAST_MIN_BET = 2  # so that insurance and a surrender are at least a chip


@dataclass(frozen=True, slots=True)
class Settings:
    rules: Rules = PRESETS["classic"]
    hints: bool = True
    min_bet: int = 10
    max_bet: int = 100_000
    seats: int = MAX_SEATS
    turn_seconds: int = 45
    starting_chips: int = 1_000
    daily_chips: int = 500
    time_zone: str = "UTC"
    gift_limit: int = 1_000
    solo: bool = False  # where a bet goes that does not say
    all_at_once: bool = False  # how a table plays until its lobby chooses


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    settings: Settings
    season: int
    purging: bool = False
    changing_season: bool = False


def check_limits(settings: Settings) -> None:
    if settings.min_bet < _LEAST_MIN_BET:
        raise Refusal("The minimum bet must be at least {least}.", least=Chips(_LEAST_MIN_BET))
    if settings.min_bet > settings.max_bet:
        raise Refusal(
            "The minimum bet ({least}) can't be over the maximum ({most}). You can change both "
            "at once.",
            least=settings.min_bet,
            most=settings.max_bet,
        )


def change_rules(current: Rules, changes: dict[str, Any]) -> Rules:
    """The changed rules, unless they make no sense together."""
    rules = replace(current, **changes)
    ace, fixed_aces = 11 if rules.aces == "always 11" else 1, not rules.has_blackjack
    nonsense = {
        Message(
            "With aces always {ace} there is no blackjack to pay for: set `blackjack_pays` to "
            "none.",
            ace=ace,
        ): fixed_aces and rules.blackjack_pays is not None,
        Message(
            "With aces always {ace} there is no blackjack to insure against: turn `insurance` off.",
            ace=ace,
        ): fixed_aces and rules.insurance,
        Message(
            "With aces always {ace} no total is soft: turn `dealer_hits_soft_17` off.", ace=ace
        ): fixed_aces and rules.dealer_hits_soft_17,
        Message(
            "Insurance is offered against an ace that the dealer shows: with no card showing, "
            "turn `insurance` off."
        ): not fixed_aces and not rules.has_upcard and rules.insurance,
        # Left on from before, it does no harm, and applies again when both are back.
        Message("`double_after_split` needs both `double` and `split`."): (
            changes.get("double_after_split") and not (rules.double and rules.split)
        ),
    }
    if reasons := [reason for reason, applies in nonsense.items() if applies]:
        heading = Message("Those rules don't fit together, so nothing was changed.")
        raise Contradictions(heading, reasons)
    return rules
