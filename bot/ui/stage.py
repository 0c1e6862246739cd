"""What the tables' writers work with."""

from dataclasses import dataclass
from typing import Protocol

import discord

from bot.model.table import Place, TableView
from bot.tasks import Tasks
from bot.ui.card_faces import CardFaces


class Tables(Protocol):
    """What a writer tells the casino, and asks it."""

    def deadline(self, view: TableView) -> float | None: ...

    def shown(self, view: TableView) -> None: ...

    def posted(self, place: Place, message_id: int) -> None: ...

    def abandon(self, place: Place) -> None: ...


@dataclass(frozen=True, slots=True)
class Stage:
    """What all the writers share."""

    client: discord.Client
    tables: Tables
    faces: CardFaces
    tasks: Tasks
