"""What a button, menu or form says when it is used: `1:name:value:value…`.

Posted buttons outlive the code that posted them. So a route keeps its name and the order of its
fields for good, and a new field goes last, with a default.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from bot.game import Action
from bot.model.accounts import MAX_BREAK_DAYS
from bot.model.rankings import Board

Route = tuple[Any, ...]
R = TypeVar("R", bound=Route)

_FORMAT = "1"
_NAMES: dict[type, str] = {}
_READERS: dict[str, TypeAdapter[Any]] = {}

# No wider than the database's integers.
Number = Annotated[int, Field(ge=0, lt=2**63 - 1)]
Cursor = Annotated[int, Field(gt=-(2**63), lt=2**63)]


def _named(name: str) -> Callable[[type[R]], type[R]]:
    def register(route: type[R]) -> type[R]:
        _NAMES[route], _READERS[name] = name, TypeAdapter(route)
        return route

    return register


def custom_id(route: Route) -> str:
    values = (str(int(value) if isinstance(value, bool) else value) for value in route)
    return ":".join((_FORMAT, _NAMES[type(route)], *values))


def read_custom_id(text: str) -> Route | None:
    """None if this version of the bot could not have written it."""
    version, _, rest = text.partition(":")
    name, *values = rest.split(":")
    if version != _FORMAT or name not in _READERS:
        return None
    try:
        route: Route = _READERS[name].validate_python(values)
    except ValidationError:
        return None
    return route


@_named("move")
class Move(NamedTuple):
    number: Number
    turn: Number
    action: Action


@_named("insure")
class Insure(NamedTuple):
    number: Number
    answer: Literal["yes", "no"]


@_named("join")
class OpenBetForm(NamedTuple):
    number: Number


@_named("bet")
class BetForm(NamedTuple):
    number: Number


@_named("again")
class BetAgain(NamedTuple):
    number: Number
    played: Number
    factor: Literal["1", "2", "1/2"]


@_named("offer")
class OfferedBet(NamedTuple):
    number: Number
    chips: Number
    word_hash: Annotated[str, Field(pattern="^([0-9a-f]{64})?$")]


@_named("deal")
class DealNow(NamedTuple):
    number: Number


@_named("leave")
class Leave(NamedTuple):
    number: Number


@_named("over")
class RoundOver(NamedTuple):
    pass


@_named("rules")
class ShowRules(NamedTuple):
    pass


@_named("hint")
class Hint(NamedTuple):
    number: Number
    turn: Number


@_named("review")
class Review(NamedTuple):
    number: Number
    user_id: Number


@_named("proof")
class Proof(NamedTuple):
    number: Number


@_named("top-up")
class TopUp(NamedTuple):
    pass


@_named("board")
class BoardPage(NamedTuple):
    owner_id: Number
    board: Board
    page: Number


@_named("history")
class HistoryPage(NamedTuple):
    user_id: Number
    for_admin: bool
    cursor: Cursor


@_named("round")
class RoundMenu(NamedTuple):
    user_id: Number
    for_admin: bool
    cursor: Cursor  # of the page to go back to


@_named("break")
class StartBreak(NamedTuple):
    days: Annotated[int, Field(ge=1, le=MAX_BREAK_DAYS)]


@_named("forget")
class Forget(NamedTuple):
    pass


@_named("cancel")
class Cancel(NamedTuple):
    pass


@_named("block")
class Block(NamedTuple):
    user_id: Number
    blocked: bool


@_named("season")
class NewSeason(NamedTuple):
    ending: Number
