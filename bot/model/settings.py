"""What a server's admins choose."""

from dataclasses import dataclass, replace
from typing import Any

from bot.game import PRESETS, Rules
from bot.model.refusal import Refusal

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


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    settings: Settings
    season: int
    purging: bool = False


def check_limits(settings: Settings) -> None:
    if settings.min_bet < _LEAST_MIN_BET:
        raise Refusal(f"The minimum bet must be at least {_LEAST_MIN_BET} chips.")
    if settings.min_bet > settings.max_bet:
        raise Refusal(
            f"The minimum bet ({settings.min_bet:,}) can't be over the maximum "
            f"({settings.max_bet:,}). You can change both at once."
        )


def change_rules(current: Rules, changes: dict[str, Any]) -> Rules:
    """The changed rules, unless they make no sense together."""
    rules = replace(current, **changes)
    fixed_aces = f"With aces {rules.aces}"
    nonsense = {
        f"{fixed_aces} there is no blackjack to pay for: set `blackjack_pays` to none.": (
            not rules.has_blackjack and rules.blackjack_pays is not None
        ),
        f"{fixed_aces} there is no blackjack to insure against: turn `insurance` off.": (
            not rules.has_blackjack and rules.insurance
        ),
        f"{fixed_aces} no total is soft: turn `dealer_hits_soft_17` off.": (
            not rules.has_blackjack and rules.dealer_hits_soft_17
        ),
        "Insurance is offered against an ace that the dealer shows: with no card showing, turn "
        "`insurance` off.": rules.has_blackjack and not rules.has_upcard and rules.insurance,
        # Left on from before, it does no harm, and applies again when both are back.
        "`double_after_split` needs both `double` and `split`.": (
            changes.get("double_after_split") and not (rules.double and rules.split)
        ),
    }
    if reasons := [f"- {reason}" for reason, applies in nonsense.items() if applies]:
        raise Refusal(
            "\n".join(["Those rules don't fit together, so nothing was changed.", *reasons])
        )
    return rules
