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

from bot.demo.vocabulary import Command, InputProblem, Json, Kind, Names, Option, Upload, Viewer
from bot.model.accounts import Person

_TEXT_CHANNELS = ("general", "casino", "mod-log")
_VOICE_CHANNEL = "lounge"
_FILLED_BY_DISCORD = {
    discord.ComponentType.channel_select.value: Kind.channel,
    discord.ComponentType.role_select.value: Kind.role,
}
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
        self.locales = dict.fromkeys((admin, *others), locale)  # each player's Discord language
        self._server_locale = locale
        self._env, self._backend = env, env.backend
        self._changed = asyncio.Event()
        self._emoji_images: dict[str, bytes] = {}
        self._last_public_ids: dict[str, str] = {}  # by channel id
        self._backend.clock = _RealClock()
        self._backend.bot_user.name = "Blackjack"
        self._backend.transcript = _Tap(self._note_traffic)
        self._backend.http_requests = _Tap(self._keep_emoji_image)
        self._backend.subscribers.append(self._complete_interaction)  # ahead of the bot's feed

        self._server = server = env.create_guild("Blackjack demo", preferred_locale=locale)
        self._channels = {name: server.create_text_channel(name) for name in _TEXT_CHANNELS}
        self._channels[_VOICE_CHANNEL] = server.create_voice_channel(_VOICE_CHANNEL)
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        moderators = server.create_role("Moderator")
        regulars = server.create_role("Regular")
        for_sale = server.create_role("High Roller")
        self._players = {admin: server.add_member(env.create_user(admin), roles=[admins])}
        for name in others:
            roles = [regulars, moderators] if name == others[-1] else [regulars]
            self._players[name] = server.add_member(env.create_user(name), roles=roles)
        self._handles: dict[Kind, Mapping[str, Any]] = {
            Kind.user: self._players,
            Kind.role: {role.name: role for role in (admins, moderators, regulars, for_sale)},
            Kind.channel: self._channels,
        }
        self._handles[Kind.mentionable] = {**self._players, **self._handles[Kind.role]}

    @property
    def players(self) -> list[str]:
        return list(self._players)

    @property
    def channels(self) -> list[str]:
        return list(self._channels)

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

    def messages(self, viewer: Viewer) -> list[Json]:
        """Return the latest messages that the player can see, as Discord's API gives them."""
        actor, channel = self._handles_of(viewer)
        stored = self._backend.messages[channel.id].values()
        seen = [message for message in stored if message.visible_to(actor.id)]
        return [
            cast(Json, serializers.message_payload(self._backend, message))
            for message in seen[-_MOST_MESSAGES:]
        ]

    def commands(self, viewer: Viewer) -> list[Command]:
        actor, channel = self._handles_of(viewer)
        locale = self.locales[viewer.player]
        return [
            Command(
                " ".join(path),
                _localized(leaf, "description", locale),
                tuple(self._option(option, locale) for option in leaf.get("options") or ()),
            )
            for root in self._backend.visible_commands(user_id=actor.id, channel_id=channel.id)
            if root.get("type", 1) == discord.AppCommandType.chat_input.value
            for path, leaf in interactions.command_leaves(root)
        ]

    def with_options(self, control: Json) -> Json:
        """Fill a channel or role menu, as Discord's app does. Other controls need nothing."""
        kind = _FILLED_BY_DISCORD.get(control["type"])
        if kind is None:
            return control
        sign = "#" if kind is Kind.channel else "@"
        offered = self._offered(kind, control)
        return control | {"options": [{"label": sign + name, "value": name} for name in offered]}

    def file(self, url: str) -> bytes | None:
        return self._backend.cdn.get(url)

    def emoji_image(self, name: str) -> bytes | None:
        return self._emoji_images.get(name)

    async def say(self, viewer: Viewer, text: str) -> None:
        actor, channel = self._handles_of(viewer)
        with _as_input_problems():
            await actor.send(channel, text)

    async def run(
        self, viewer: Viewer, command: Command, values: Mapping[str, object]
    ) -> SentMessage:
        actor, channel = self._handles_of(viewer)
        kinds = {option.name: option.kind for option in command.options}
        options = {name: self._value(kinds[name], value) for name, value in values.items()}
        with _as_input_problems():
            return SentMessage(await actor.slash(channel, command.name, **options))

    async def autocomplete(
        self, viewer: Viewer, command: Command, option: str, typed: str
    ) -> SentMessage:
        actor, channel = self._handles_of(viewer)
        return SentMessage(
            await actors._autocomplete_result(actor, channel, command.name, option, typed, {})
        )

    async def press(
        self, viewer: Viewer, message_id: int, control: Json, values: Sequence[str] | None = None
    ) -> SentMessage:
        """Press a button, or choose `values` in a menu, even if the message no longer has it."""
        actor, channel = self._handles_of(viewer)
        message = self._backend.messages[channel.id].get(message_id)
        if message is None or not message.visible_to(actor.id):
            raise InputProblem("That message is gone.")
        data: Json = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if kind := _FILLED_BY_DISCORD.get(control["type"]):
            picked = [self._handles[kind][name] for name in values or ()]
            data |= {"values": [str(each.id) for each in picked], "resolved": {}}
            for each in picked:
                interactions.resolve_handle(actor, each, data["resolved"], channel_id=channel.id)
        elif values is not None:
            data["values"] = list(values)
        return SentMessage(await actors._component_interaction(actor, message, data))

    async def submit(self, player: str, opened_by: SentMessage, values: Json) -> SentMessage:
        with _as_input_problems():
            return SentMessage(await self._players[player].submit_modal(opened_by.result, values))

    def dismiss(self, viewer: Viewer, message_id: int) -> None:
        actor, channel = self._handles_of(viewer)
        message = self._backend.messages[channel.id].get(message_id)
        if message and message.is_ephemeral and message.visible_to(actor.id):
            # Only hidden: on Discord, the bot can still edit an answer that was dismissed.
            message.interaction_metadata = None
            self._announce_change()

    async def wait_for_answer(self, sent: SentMessage) -> None:
        try:
            await self._wait_until(lambda: sent.answered)
        except TimeoutError:
            raise InputProblem("The bot did not respond. Try again.") from None

    async def add_bot(self) -> None:
        """Tell the bot that the server has just added it, and wait for its welcome."""
        server = self._backend.get_guild(self._server.id)
        self._backend.emit("GUILD_CREATE", serializers.guild_create_payload(self._backend, server))
        await self._wait_until(lambda: bool(self._last_public_ids))

    async def _wait_until(self, done: Callable[[], bool]) -> None:
        async with asyncio.timeout(_SLOW_ANSWER_SECONDS):
            while not done():
                await self.next_change().wait()

    def _handles_of(self, viewer: Viewer) -> tuple[simcord.MemberActor, simcord.ChannelHandle]:
        return self._players[viewer.player], self._channels[viewer.channel]

    def _offered(self, kind: Kind, spec: Json) -> list[str]:
        """Return the names of the members, roles or channels that an option or a menu allows."""
        types = spec.get("channel_types")
        return [
            name
            for name, handle in self._handles[kind].items()
            if not types or self._backend.get_channel(handle.id).type in types
        ]

    def _option(self, spec: Json, locale: str) -> Option:
        kind = Kind(spec["type"])
        choices = {_localized(c, "name", locale): c["value"] for c in spec.get("choices") or ()}
        if kind is Kind.boolean:
            choices = {"True": True, "False": False}
        elif kind in self._handles:
            choices = {name: name for name in self._offered(kind, spec)}
        required, autocomplete = bool(spec.get("required")), bool(spec.get("autocomplete"))
        description = _localized(spec, "description", locale)
        return Option(spec["name"], description, kind, required, autocomplete, choices)

    def _value(self, kind: Kind, value: object) -> object:
        if isinstance(value, Upload):
            return value.name, value.data
        return self._handles[kind][str(value)] if kind in self._handles else value

    def _complete_interaction(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "MESSAGE_CREATE" and not _is_private(payload):
            self._last_public_ids[payload["channel_id"]] = payload["id"]
        elif event == "INTERACTION_CREATE":
            interaction = cast(Json, payload)
            interaction["locale"] = self.locales[interaction["member"]["user"]["username"]]
            interaction["guild_locale"] = self._server_locale
            # SimCord counts private answers too, which would bury a table that is in plain sight.
            channel = interaction["channel"]
            channel["last_message_id"] = self._last_public_ids.get(channel["id"])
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


def _localized(spec: Json, key: str, locale: str) -> str:
    return str((spec.get(f"{key}_localizations") or {}).get(locale, spec[key]))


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
