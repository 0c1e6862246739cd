"""Calls a tournament's players, who may have entered days ago."""

from collections.abc import Iterator, Sequence

from bot.i18n.message import Message
from bot.i18n.translator import Translator
from bot.model.tournaments.tournament import Stage

PINGS = {
    Stage.QUALIFIER: Message("Your tournament has begun. [Play your hands]({link})"),
    Stage.ARRIVAL: Message("You made the final. [Go to the table]({link})"),
}
_MENTIONS_A_MESSAGE = 70  # of its 2,000 characters, each takes up to 24


def pings(t: Translator, stage: Stage, users: Sequence[int], link: str) -> Iterator[str]:
    for start in range(0, len(users), _MENTIONS_A_MESSAGE):
        mentions = " ".join(f"<@{user}>" for user in users[start : start + _MENTIONS_A_MESSAGE])
        yield f"{mentions}\n{t(PINGS[stage], link=link)}"
