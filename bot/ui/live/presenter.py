"""A presenter tells a live message what to draw, and how its kind of game likes to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from bot.i18n.message import Message
from bot.i18n.translator import Translator
from bot.model.live import LiveView
from bot.ui.card_faces import CardFaces
from bot.ui.screen import Screen

View = TypeVar("View", bound=LiveView)


class Showing(Enum):
    """A showing says how a command's game came to the channel."""

    AS_THE_ANSWER = auto()
    ON_ITS_OWN = auto()
    NOT_YET = auto()
    IMPOSSIBLE = auto()


class Call(NamedTuple):
    """A call is a ping that tells players of a new stage. Its text may `{link}` to the game."""

    text: Message
    users: Mapping[int, Message | None]  # with what stands beside each one's mention
    fleeting: bool = False  # whether it is deleted as soon as the game moves on


class Presenter(ABC, Generic[View]):
    patience: float = 0  # for how many seconds Discord may refuse the message before the game ends
    reopens_threads = False  # whether it is posted anew in a thread that has been archived

    @abstractmethod
    def screen(
        self, t: Translator, view: View, faces: CardFaces, deadline: float | None
    ) -> Screen: ...

    @abstractmethod
    def may_move(self, drawn: View | None, view: View) -> bool:
        """Say whether `view` begins something, so that no thumb is on its way to a button."""

    @abstractmethod
    def idle_players(self, view: View) -> tuple[int, list[int]]:
        """Return the number of the round, and the user ids of those whom it is waiting for."""

    def is_worth_a_post(self, view: View, *, in_use: bool) -> bool:
        """Say whether to replace a lost message. It is `in_use` once shown or pressed."""
        return True

    def follows_chat(self, view: View) -> bool:
        return True

    def keeps_its_buttons(self, drawn: View, view: View) -> bool:
        """Say whether people may be pressing `drawn`, so that a command should not move it."""
        return False

    def is_a_record(self, drawn: View | None, view: View) -> bool:
        """Say whether the old copy is worth keeping, without buttons, when the message moves."""
        return False

    def can_wait(self, drawn: View, view: View) -> bool:
        """Say whether the change is so slight that several like it may be drawn together."""
        return False

    def dealt(self, view: View) -> tuple[int, bool] | None:
        """Return the round that is void if nobody sees it, and whether `view` has just dealt it."""
        return None

    def calls(self, view: View) -> tuple[str, list[Call]]:
        """Return the occasion, and the calls for it that have not been made."""
        return "", []

    def earlier_calls(self, view: View) -> list[int]:
        """Return the ids of the calls that link to the game, as they were last stored."""
        return []
