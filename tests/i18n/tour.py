"""What a stop of the tour acts with, and what is noted on the way. It works in any language."""

import inspect
from dataclasses import dataclass, field
from pathlib import Path

from PIL import ImageDraw

from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.ui.interactions.routes import read_custom_id
from tests.catalogues import ROOT
from tests.room import Answer, buttons_of

# All else in a request counts as text, so that a new kind of component is checked unasked.
_UNSEEN = {"custom_id", "url", "filename", "allowed_mentions", "nonce", "id"}


def texts_in(payload):
    match payload:
        case str():
            yield payload
        case list():
            for item in payload:
                yield from texts_in(item)
        case dict():
            # Only an embed's field shows its value. Elsewhere a value is what comes back.
            unseen = _UNSEEN | {"type"} | (set() if "inline" in payload else {"value"})
            yield from texts_in([item for key, item in payload.items() if key not in unseen])


def texts_that_show_links(payload):
    """Discord shows a command's link in a message's content, descriptions and field values."""
    message = payload.get("data") or payload if isinstance(payload, dict) else {}
    texts = [message.get("content")]
    for embed in message.get("embeds") or ():
        texts += [embed.get("description"), *(each["value"] for each in embed.get("fields", ()))]
    return filter(None, texts)


def command_texts(entries, locale):
    """The descriptions and choices as Discord shows them in a locale. Names stay English."""
    for entry in entries:
        key = "description" if "description" in entry else "name"
        yield entry.get(f"{key}_localizations", {}).get(locale, entry[key])
        yield from command_texts([*entry.get("options", ()), *entry.get("choices", ())], locale)


@dataclass
class Notes:
    texts: list = field(default_factory=list)  # sent to Discord
    linkable: list = field(default_factory=list)  # those of them in which a link works
    commands: set = field(default_factory=set)  # the names of all that can be run
    drawn: list = field(default_factory=list)  # in a picture
    data: list = field(default_factory=list)  # patterns of what no translator should touch
    functions: set = field(default_factory=set)  # that made or showed a message
    used: set = field(default_factory=set)  # commands' names, and routes


class Tour:
    def __init__(self, room, patch, errors, locale):
        self.room, self.patch, self.errors, self.notes = room, patch, errors, Notes()
        self.ann, self.bo, self.cy, self.admin = room.ann, room.bo, room.cy, room.admin
        self.bot, self.stack, self.wait = room.env.bot, room.stack, room.wait
        room.locale, languages = locale, self.bot.languages
        self.t = languages.translator(languages.nearest(locale))
        self.expect_data(r"\b(ann|bo|cy|admin)\b")
        self.bot.add_listener(self._note_use, "on_interaction")
        self._spy(ImageDraw.ImageDraw, "text", self._note_drawn)

    def note_functions(self):
        self._spy(Message, "__init__", self._note_callers)
        self._spy(Translator, "__call__", self._note_callers)

    async def visit(self, stop):
        requests = len(self.room.env.http_requests)
        await stop(self)
        for request in self.room.env.http_requests[requests:]:
            if request.path.endswith("/commands"):
                self.notes.texts += command_texts(request.json, self.room.locale)
            else:
                self.notes.texts += texts_in(request.json)
                self.notes.linkable += texts_that_show_links(request.json)
        self.notes.commands = set(self.bot.slash_commands.ids)
        return self.notes

    def expect_data(self, pattern):
        self.notes.data.append(pattern)

    async def press(self, player, label, on=None, **values):
        """By its English label, on an answer or else on the newest message that has it."""
        message = on.message if on else self.newest_with(label, **values)
        return Answer(await player.actor.click(message, label=self._label(label, values)))

    def newest_with(self, label, **values):
        label = self._label(label, values)
        showing = [m for m in self.room.channel.history() if label in buttons_of(m)]
        assert showing, f"no button says {label}"
        return showing[-1]

    def _label(self, english, values):
        return self.t(Term("button", english, **values))

    async def choose(self, player, value, on):
        return Answer(await player.actor.select(on.message, [str(value)]))

    async def join(self, player, bet, label="Join"):
        return await player.submit(await self.press(player, label), bet)

    async def seat(self, *players, bet=1000):
        await players[0].slash("blackjack")
        for player in players:
            await self.join(player, bet)
        await self.press(players[0], "Deal")

    async def play_round(self, player, bet=1000):
        self.stack("K Q", dealer="9 9")
        await player.bet(bet)
        await self.press(player, "Stand")

    async def suggest(self, player, command, option, typed):
        await player.actor.autocomplete(self.room.channel, command, option, typed)

    def _spy(self, owner, name, note):
        original = getattr(owner, name)

        def spy(*args, **kwargs):
            note(*args, **kwargs)
            return original(*args, **kwargs)

        self.patch.setattr(owner, name, spy)

    def _note_drawn(self, _pen, _place, text, *_, **__):
        self.notes.drawn.append(text)

    def _note_callers(self, *_, **__):
        frame = inspect.currentframe()
        while frame := frame.f_back:
            code = frame.f_code
            if code.co_filename.startswith(str(ROOT)):
                file = Path(code.co_filename[len(str(ROOT)) + 1 :]).as_posix()
                self.notes.functions.add((file, code.co_firstlineno, code.co_name))

    async def _note_use(self, interaction):
        if interaction.custom_id:
            self.notes.used.add(type(read_custom_id(interaction.custom_id)))
        elif interaction.command:
            self.notes.used.add(interaction.command.qualified_name)
