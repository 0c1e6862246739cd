"""What all the tables' writers share."""

from dataclasses import dataclass, field
from typing import Protocol

import discord

from bot.i18n.languages import Languages
from bot.i18n.translator import Translator
from bot.model.tables.parts import Place
from bot.model.tables.table import TableView
from bot.tasks import Tasks
from bot.ui.card_faces import CardFaces
from bot.ui.interactions.chat import Chat
from bot.ui.interactions.voice import LanguageChoice
from bot.ui.live.send_slots import SendSlots


class TableControl(Protocol):
    """What a writer tells the casino's TableManager, and asks it."""

    def deadline(self, view: TableView) -> float | None: ...

    def shown(self, view: TableView) -> None: ...

    def posted(self, place: Place, message_id: int) -> None: ...

    def pinged(self, place: Place, message_id: int | None) -> None: ...

    def abandon(self, place: Place, unseen_round: int | None) -> None: ...


@dataclass(frozen=True, slots=True)
class LiveContext:
    client: discord.Client
    tables: TableControl
    faces: CardFaces
    languages: Languages
    tasks: Tasks
    chat: Chat
    turns: SendSlots = field(default_factory=SendSlots)

    def translator(self, view: TableView) -> Translator:
        return LanguageChoice(self.languages, view.settings, view.table.language).public
