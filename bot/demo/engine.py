"""The engine simulates one server with the bot in it. No other file reaches into SimCord.

Much of what it uses is not SimCord's public interface, which is why the minor version is pinned.
"""

import asyncio
import base64
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, cast

import discord
import simcord
from simcord import actors, interactions
from simcord._clock import Clock
from simcord._runtime import _restore_loop
from simcord.backend import serializers
from simcord.backend.errors import BackendError

from bot.demo.vocabulary import Command, InputProblem, Json, Kind, Names, Option, Upload
from bot.model.accounts import Person

_CHANNEL = "blackjack"
_MOST_MESSAGES = 200
_SLOW_ANSWER_SECONDS = 30


class _RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _RealTimeEnv(simcord.Env):
    """This environment runs in real time and lets actions overlap, as Discord does.

    SimCord, as a test tool, would freeze time and run one action at a time.
    """

    def _capture_errors(self) -> None:
        # The last step before login. The bot's errors go to the log, and its timers to asyncio.
        _restore_loop(self)

    async def _settle_internal(self, *_: Any, **__: Any) -> None:
        """Wait for nothing, because an action is over once the bot has been told of it."""


class _Tap(list[Any]):
    """A tap replaces one of SimCord's logs, which would grow for as long as the demo runs."""

    def __init__(self, listener: Callable[[Any], None]) -> None:
        self._listener = listener

    def append(self, entry: Any) -> None:
        self._listener(entry)


@dataclass(frozen=True)
class SentMessage:
    """This class follows an interaction that was sent to the bot, and exposes the answer."""

    result: simcord.InteractionResult

    @property
    def answered(self) -> bool:
        return self.result._interaction.responded

    @property
    def form(self) -> Json | None:
        return self.result._interaction.modal

    @property
    def choices(self) -> list[Json]:
        return self.result._interaction.autocomplete_choices or []


class Engine:
    def __init__(self, env: simcord.Env, admin: str, others: Sequence[str], locale: str) -> None:
        self.locale = locale
        self._env, self._backend = env, env.backend
        self._changed = asyncio.Event()
        self._emoji_images: dict[str, bytes] = {}
        self._last_public_id = 0
        self._backend.clock = _RealClock()
        self._backend.bot_user.name = "Blackjack"
        self._backend.transcript = _Tap(self._note_traffic)
        self._backend.http_requests = _Tap(self._keep_emoji_image)
        self._backend.subscribers.append(self._complete_interaction)  # ahead of the bot's feed

        self._server = server = env.create_guild("Blackjack demo")
        self._channel = server.create_text_channel(_CHANNEL)
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        regulars = server.create_role("Regular")
        for_sale = server.create_role("High Roller")
        self._players = {admin: server.add_member(env.create_user(admin), roles=[admins])}
        for name in others:
            self._players[name] = server.add_member(env.create_user(name), roles=[regulars])
        self._handles: dict[Kind, Mapping[str, Any]] = {
            Kind.user: self._players,
            Kind.role: {role.name: role for role in (admins, regulars, for_sale)},
            Kind.channel: {_CHANNEL: self._channel},
        }
        self._handles[Kind.mentionable] = {**self._players, **self._handles[Kind.role]}

    @property
    def players(self) -> list[str]:
        return list(self._players)

    @property
    def people(self) -> list[Person]:
        return [Person(self._server.id, player.id, name) for name, player in self._players.items()]

    @property
    def names(self) -> Names:
        handles = [handle for kind in self._handles.values() for handle in kind.values()]
        return {str(each.id): each.name for each in (*handles, self._backend.bot_user)}

    def next_change(self) -> asyncio.Event:
        """Return an event that is set when anything may have changed.

        Ask for it before reading, to miss nothing.
        """
        return self._changed

    def messages(self, player: str) -> list[Json]:
        """Return the latest messages that the player can see, as Discord's API gives them."""
        stored = self._backend.messages[self._channel.id].values()
        seen = [message for message in stored if message.visible_to(self._players[player].id)]
        return [
            cast(Json, serializers.message_payload(self._backend, message))
            for message in seen[-_MOST_MESSAGES:]
        ]

    def commands(self, player: str) -> list[Command]:
        roots = self._backend.visible_commands(
            user_id=self._players[player].id, channel_id=self._channel.id
        )
        return [
            Command(
                " ".join(path),
                self._localized(leaf, "description"),
                tuple(self._option(option) for option in leaf.get("options") or ()),
            )
            for root in roots
            if root.get("type", 1) == discord.AppCommandType.chat_input.value
            for path, leaf in interactions.command_leaves(root)
        ]

    def file(self, url: str) -> bytes | None:
        return self._backend.cdn.get(url)

    def emoji_image(self, name: str) -> bytes | None:
        return self._emoji_images.get(name)

    async def say(self, player: str, text: str) -> None:
        with _as_input_problems():
            await self._players[player].send(self._channel, text)

    async def run(self, player: str, command: Command, values: Mapping[str, object]) -> SentMessage:
        kinds = {option.name: option.kind for option in command.options}
        options = {name: self._value(kinds[name], value) for name, value in values.items()}
        with _as_input_problems():
            return SentMessage(
                await self._players[player].slash(self._channel, command.name, **options)
            )

    async def autocomplete(
        self, player: str, command: Command, option: str, typed: str
    ) -> SentMessage:
        actor = self._players[player]
        return SentMessage(
            await actors._autocomplete_result(actor, self._channel, command.name, option, typed, {})
        )

    async def press(
        self, player: str, message_id: int, custom_id: str, values: Sequence[str] | None = None
    ) -> SentMessage:
        """Press a button, or choose `values` in a menu, even if the message no longer has it."""
        actor = self._players[player]
        message = self._backend.messages[self._channel.id].get(message_id)
        if message is None or not message.visible_to(actor.id):
            raise InputProblem("That message is gone.")
        data: Json = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
        if values is not None:
            data |= {"component_type": discord.ComponentType.select.value, "values": list(values)}
        return SentMessage(await actors._component_interaction(actor, message, data))

    async def submit(self, player: str, opened_by: SentMessage, values: Json) -> SentMessage:
        with _as_input_problems():
            return SentMessage(await self._players[player].submit_modal(opened_by.result, values))

    def dismiss(self, player: str, message_id: int) -> None:
        message = self._backend.messages[self._channel.id].get(message_id)
        if message and message.is_ephemeral and message.visible_to(self._players[player].id):
            # Only hidden: on Discord, the bot can still edit an answer that was dismissed.
            message.interaction_metadata = None
            self._announce_change()

    async def wait_for_answer(self, sent: SentMessage) -> None:
        try:
            async with asyncio.timeout(_SLOW_ANSWER_SECONDS):
                while not sent.answered:
                    await self.next_change().wait()
        except TimeoutError:
            raise InputProblem("The bot did not respond. Try again.") from None

    def _option(self, spec: Json) -> Option:
        kind = Kind(spec["type"])
        choices = {self._localized(c, "name"): c["value"] for c in spec.get("choices") or ()}
        if kind is Kind.boolean:
            choices = {"True": True, "False": False}
        elif kind in self._handles:
            choices = {name: name for name in self._handles[kind]}
        required, autocomplete = bool(spec.get("required")), bool(spec.get("autocomplete"))
        description = self._localized(spec, "description")
        return Option(spec["name"], description, kind, required, autocomplete, choices)

    def _localized(self, spec: Json, key: str) -> str:
        return str((spec.get(f"{key}_localizations") or {}).get(self.locale, spec[key]))

    def _value(self, kind: Kind, value: object) -> object:
        if isinstance(value, Upload):
            return value.name, value.data
        return self._handles[kind][str(value)] if kind in self._handles else value

    def _complete_interaction(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "MESSAGE_CREATE" and not _is_private(payload):
            self._last_public_id = int(payload["id"])
        elif event == "INTERACTION_CREATE":
            interaction = cast(Json, payload)
            interaction["locale"] = interaction["guild_locale"] = self.locale
            # SimCord counts private answers too, which would bury a table that is in plain sight.
            last = self._last_public_id
            interaction["channel"]["last_message_id"] = str(last) if last else None
            # On a busy machine, a late answer is better than Discord's refusal of it.
            self._backend.interactions[int(payload["id"])].initial_response_deadline = None

    def _keep_emoji_image(self, request: simcord.HttpLogEntry) -> None:
        """Keep the image of an uploaded emoji, which SimCord would throw away."""
        if request.method == "POST" and request.path.endswith("/emojis"):
            upload = cast(Json, request.json)
            self._emoji_images[upload["name"]] = base64.b64decode(upload["image"].split(",")[1])

    def _note_traffic(self, _: object) -> None:
        # Gateway events would not do: there are none for private answers.
        self._announce_change()

    def _announce_change(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def _is_private(message: Mapping[str, Any]) -> bool:
    return bool(message["flags"] & discord.MessageFlags.ephemeral.flag)


@contextmanager
def _as_input_problems() -> Iterator[None]:
    try:
        yield
    except (simcord.SetupError, BackendError) as error:
        raise InputProblem(f"{error}.") from None


@asynccontextmanager
async def simulated_discord(
    bot: discord.Client, admin: str, others: Sequence[str], locale: str
) -> AsyncIterator[Engine]:
    env = _RealTimeEnv(bot, shard_count=1)
    engine = Engine(env, admin, others, locale)
    await env.start()
    try:
        await bot.wait_until_ready()
        yield engine
    finally:
        await env.shutdown()
