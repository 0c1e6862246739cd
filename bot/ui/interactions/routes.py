"""A route holds the values in the id of a button, menu or form: `1:name:value:value…`.

Posted buttons outlive the code that posted them. So a route keeps its name and the order of its
fields for good, and a new field goes last, with a default.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from bot.game import Action
from bot.model.accounts import MAX_BREAK_DAYS
from bot.model.coaching.habits import Habit, Holding, Spot
from bot.model.coaching.practice_hand import HANDS_IN_A_SET
from bot.model.economy.rankings import Board
from bot.model.tables.parts import Where

if TYPE_CHECKING:
    Route = NamedTuple
else:
    Route = tuple  # at run time, NamedTuple is no class
R = TypeVar("R", bound=Route)

_FORMAT = "1"
_NAMES: dict[type, str] = {}
_READERS: dict[str, TypeAdapter[Any]] = {}

# No wider than the database's integers.
Number = Annotated[int, Field(ge=0, lt=2**63 - 1)]
Cursor = Annotated[int, Field(gt=-(2**63), lt=2**63)]
WordHash = Annotated[str, Field(pattern="^([0-9a-f]{64})?$")]
Spots = Annotated[str, Field(pattern="^([hspie][0-9]{8}){1,3}$")]
Weights = Annotated[str, Field(pattern="^[1-9]{0,3}$")]
HandsOfASet = Annotated[int, Field(ge=0, lt=HANDS_IN_A_SET)]
Answer = Action | Literal["yes", "no"]

_HOLDINGS = {holding[0]: holding for holding in Holding}


def _named(name: str) -> Callable[[type[R]], type[R]]:
    def register(route: type[R]) -> type[R]:
        _NAMES[route], _READERS[name] = name, TypeAdapter(route)
        return route

    return register


def custom_id(route: Route) -> str:
    values, fields = list(route), list(route._fields)
    while values and route._field_defaults.get(fields.pop(), ...) == values[-1]:
        values.pop()
    words = (str(int(value) if isinstance(value, bool) else value) for value in values)
    return ":".join((_FORMAT, _NAMES[type(route)], *words))


def read_custom_id(text: str) -> Route | None:
    """Return the route in an id, or None if this version of the bot could not have written it."""
    version, _, rest = text.partition(":")
    name, *values = rest.split(":")
    if version != _FORMAT or name not in _READERS:
        return None
    try:
        route: Route = _READERS[name].validate_python(values)
    except ValidationError:
        return None
    return route


def write_spots(spots: Iterable[Spot]) -> str:
    """Write each spot as a letter and four numbers of two digits."""
    return "".join(spot.holding[0] + "".join(f"{end:02}" for end in spot[1:]) for spot in spots)


def write_weights(habits: Sequence[Habit]) -> str:
    """Write each habit's cost as one digit, in ninths of the highest."""
    most = max(habit.cost for habit in habits)
    return "".join(str(max(1, round(9 * habit.cost / most))) for habit in habits)


def read_spots(text: str, weights: str) -> dict[Spot, int]:
    """Return each spot with its weight, which is 1 on a button that has none."""
    spots = re.findall("(.)(..)(..)(..)(..)", text)
    return {
        Spot(_HOLDINGS[letter], *map(int, ends)): int(weight)
        for (letter, *ends), weight in zip(spots, weights.ljust(len(spots), "1"), strict=False)
    }


# A table's buttons. Without a `table` they belong to the channel's shared one.


@_named("move")
class Move(NamedTuple):
    number: Number
    turn: Number
    action: Action
    table: Number = 0


@_named("insure")
class Insure(NamedTuple):
    number: Number
    answer: Literal["yes", "no"]
    table: Number = 0


@_named("join")
class Join(NamedTuple):
    number: Number
    table: Number = 0


@_named("other")
class OtherBet(NamedTuple):
    """This route does what `Join` does, as two buttons on a message cannot share an id."""

    number: Number
    table: Number = 0


@_named("bet")
class BetForm(NamedTuple):
    number: Number
    table: Number = 0


@_named("again")
class BetAgain(NamedTuple):
    number: Number
    played: Number
    factor: Literal["1", "2", "1/2"]
    table: Number = 0


@_named("deal")
class DealNow(NamedTuple):
    number: Number


@_named("at-once")
class AllAtOnce(NamedTuple):
    number: Number
    on: bool


@_named("leave")
class Leave(NamedTuple):
    number: Number
    table: Number = 0


@_named("hint")
class Hint(NamedTuple):
    number: Number
    turn: Number
    table: Number = 0


@_named("rules")
class ShowRules(NamedTuple):
    """This route shows the rules of the ordinary tables."""


@_named("how")
class HowToPlay(NamedTuple):
    """This route names no round, as it explains whatever the table shows when it is pressed."""

    table: Number = 0


@_named("moves")
class ExplainMoves(NamedTuple):
    """This route is How to play where there is no ordinary table: in a quiz or a tournament."""


# A tournament's buttons. Those for a hand are the final's if they are not `private`.


@_named("t")
class TournamentButton(NamedTuple):
    tournament: Number
    button: Literal["enter", "withdraw", "start", "play", "here", "remind"]


@_named("t-no-reminders")
class StopReminders(NamedTuple):
    """This route names no tournament, as it must work for every later week of the series."""


@_named("duel")
class DuelButton(NamedTuple):
    duel: Number
    button: Literal["accept", "decline", "withdraw", "rematch"]


@_named("duel-stake")
class DuelForm(NamedTuple):
    user_id: Number


@_named("t-bet")
class TournamentBet(NamedTuple):
    tournament: Number
    private: bool
    number: Number
    amount: Literal["min", "max", "other"]


@_named("t-typed")
class TournamentBetForm(NamedTuple):
    tournament: Number
    private: bool
    number: Number


@_named("t-move")
class TournamentMove(NamedTuple):
    tournament: Number
    private: bool
    number: Number
    turn: Number
    action: Action


@_named("t-insure")
class TournamentInsure(NamedTuple):
    tournament: Number
    private: bool
    number: Number
    take: bool


# Buttons on private answers.


@_named("play")
class Play(NamedTuple):
    chips: Number
    where: Where = Where.USUAL
    word_hash: WordHash = ""


@_named("play-now")
class PlayNow(NamedTuple):
    """This route is on public messages that stay, and deals a small bet to whoever presses it."""


@_named("winners")
class WinnersPage(NamedTuple):
    newest_season: Number = 0


@_named("offer")
class OfferedBet(NamedTuple):
    """Version 0.1 posted this route in place of `Play`."""

    number: Number
    chips: Number
    word_hash: WordHash


@_named("solo")
class MoveToSolo(NamedTuple):
    number: Number


@_named("take-back")
class TakeBack(NamedTuple):
    number: Number
    table: Number = 0


@_named("review")
class Review(NamedTuple):
    number: Number
    user_id: Number = 0  # on a table, whoever presses it
    table: Number = 0


@_named("proof")
class Proof(NamedTuple):
    number: Number


@_named("top-up")
class TopUp(NamedTuple):
    """This route carries what the refused bet asked for, on to the bet that follows."""

    where: Where = Where.USUAL
    word_hash: WordHash = ""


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


@_named("challenge")
class ChallengeAnswer(NamedTuple):
    challenge: Number
    hand: Number
    action: Action
    drawn_at: Number = 0  # unused, here and below, but buttons that are already posted have it


@_named("challenge-next")
class ChallengeNext(NamedTuple):
    challenge: Number
    drawn_at: Number = 0


@_named("challenge-share")
class ChallengeShare(NamedTuple):
    challenge: Number
    drawn_at: Number = 0


@_named("practise")
class Practise(NamedTuple):
    spots: Spots
    drawn_by: Number = 0  # an interaction; none on the coach's report, which is to stay
    weights: Weights = ""
    answered: HandsOfASet = 0
    right: HandsOfASet = 0
    rules: Number = 0  # on the coach's report, the digest of those that its advice is for


@_named("practise-answer")
class PractiseAnswer(NamedTuple):
    spots: Spots
    drawn_by: Number  # an interaction, whose id also picked the cards
    rules: Number  # their digest
    answer: Answer
    weights: Weights = ""
    answered: HandsOfASet = 0  # before this hand
    right: HandsOfASet = 0


@_named("coach-statistics")
class CoachStatistics(NamedTuple):
    pass


@_named("shop")
class ShopFront(NamedTuple):
    pass


@_named("shop-menu")
class ShopMenu(NamedTuple):
    pass


@_named("roles-back")
class GetRolesBack(NamedTuple):
    pass


@_named("buy")
class Buy(NamedTuple):
    """This route carries the terms that the buyer saw."""

    role_id: Number
    price: Number
    days: Number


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


@_named("import")
class StartImport(NamedTuple):
    id: Number
    earlier: Number = 0  # the import of the same balances that the preview warned of


@_named("import-cancel")
class CancelImport(NamedTuple):
    id: Number


@_named("import-undo")
class UndoImport(NamedTuple):
    id: Number


@_named("import-undo-confirm")
class ConfirmUndoImport(NamedTuple):
    id: Number


@_named("season")
class NewSeason(NamedTuple):
    ending: Number
    starting_chips: Number | None = None  # that the question showed


@_named("settings")
class SettingsPage(NamedTuple):
    """Without a group, this route shows the one picked in its menu, or else the overview."""

    group: str = ""


@_named("setting")
class OpenSetting(NamedTuple):
    """Without a key, this route opens the setting that was picked in its menu."""

    key: str = ""
    step: Number = 0  # of the guided set-up, if it is asked there


@_named("set")
class ChangeSetting(NamedTuple):
    """This route names one setting, so an old panel can change no other."""

    key: str
    step: Number = 0
    # A button's answer. A menu or a form brings its own, which "remove" takes off a list.
    word: Literal["", "on", "off", "remove"] = ""


@_named("set-up")
class SetUp(NamedTuple):
    step: Number = 0  # 0 on a public message, which must stay as it is


@_named("set-weekly")
class PlanWeekly(NamedTuple):
    part: Literal["day", "hour"]


@_named("post-panel")
class PostPlayPanel(NamedTuple):
    pass


# The standing Play panel's buttons, beside `PlayNow`, `BoardPage` and `HowToPlay`.


@_named("daily")
class ClaimDaily(NamedTuple):
    pass


@_named("balance")
class ShowBalance(NamedTuple):
    pass


@_named("challenge-open")
class OpenChallenge(NamedTuple):
    pass


@_named("log")
class LogPage(NamedTuple):
    before: Number
