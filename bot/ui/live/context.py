"""This module holds what all live messages share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

import discord

from bot.i18n.languages import Languages
from bot.i18n.translator import Translator
from bot.model.live import LiveView
from bot.tasks import Tasks
from bot.ui.card_faces import CardFaces
from bot.ui.interactions.chat import Chat
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.live.presenter import Presenter
from bot.ui.live.send_slots import SendSlots


class GameControl(Protocol):
    """A live message uses this protocol to inform and ask the casino's `GameManager`."""

    def deadline(self, view: LiveView) -> float | None: ...

    def shown(self, view: LiveView) -> None: ...

    def remember(self, view: LiveView, **fields: Any) -> None: ...

    def abandon(self, view: LiveView, unseen_round: int | None) -> None: ...


@dataclass(frozen=True, slots=True)
class LiveContext:
    client: discord.Client
    games: GameControl
    presenters: Mapping[type, Presenter[Any]]  # by the type of view that each one draws
    faces: CardFaces
    languages: Languages
    tasks: Tasks
    chat: Chat
    slots: SendSlots = field(default_factory=SendSlots)
    on_shown: list[Callable[[LiveView], None]] = field(default_factory=list)

    def translator(self, view: LiveView) -> Translator:
        return LanguageChoice(self.languages, view.settings, view.state.language).public
