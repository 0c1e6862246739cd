"""A `Tab` sends one browser tab the channel as its player sees it, and handles its requests."""

import base64
from contextlib import suppress
from dataclasses import asdict

from aiohttp import WSMsgType, web

from bot.demo import picker
from bot.demo.command_line import read_line
from bot.demo.engine import Engine, SentMessage
from bot.demo.locales import locale_names
from bot.demo.message_view import message_view
from bot.demo.vocabulary import InputProblem, Json, Upload, Viewer
from bot.tasks import Tasks


class Tab:
    def __init__(self, socket: web.WebSocketResponse, engine: Engine, viewer: Viewer) -> None:
        self._socket, self._engine, self._viewer = socket, engine, viewer
        self._shown: dict[str, str] | None = None  # each message as last sent, by id
        self._form_opener: SentMessage | None = None

    async def serve(self) -> None:
        tasks = Tasks()
        await self._send(self._hello())
        tasks.spawn(self._follow_channel())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    # A task each, so that a tap never waits for the answer to the one before.
                    tasks.spawn(self._reply(frame.json()))
        finally:
            await tasks.finish(0)

    def _hello(self) -> Json:
        engine = self._engine
        return {
            "type": "hello",
            **asdict(self._viewer),
            "locale": engine.locales[self._viewer.player],
            "players": engine.players,
            "channels": engine.channels,
            "locales": locale_names(),
        }

    async def _follow_channel(self) -> None:
        while True:
            change = self._engine.next_change()
            await self._show_channel()
            await change.wait()

    async def _show_channel(self) -> None:
        messages, before = self._engine.messages(self._viewer), self._shown
        self._shown = shown = {message["id"]: repr(message) for message in messages}
        if shown != before:
            changed = [
                message_view(message, self._engine)
                for message in messages
                if shown[message["id"]] != (before or {}).get(message["id"])
            ]
            await self._send({"type": "channel", "ids": list(shown), "changed": changed})

    async def _reply(self, request: Json) -> None:
        try:
            reply = await self._do(request)
        except InputProblem as problem:
            reply = {"problem": str(problem)}
        await self._show_channel()
        await self._send({"type": "reply", "to": request["number"], **reply})

    async def _do(self, request: Json) -> Json:
        engine, viewer = self._engine, self._viewer
        match request:
            case {"type": "suggest", "line": str(line)}:
                return asdict(await picker.offer(engine, viewer, line))
            case {"type": "send", "line": str(line), "files": list(files)} if line.startswith("/"):
                return await self._answer(await self._run(line, files))
            case {"type": "send", "line": str(line)}:
                await engine.say(viewer, line)
            case {"type": "press", "message": str(message), "control": dict(control)}:
                sent = await engine.press(viewer, int(message), control, request.get("values"))
                return await self._answer(sent)
            case {"type": "submit", "values": dict(values)} if self._form_opener:
                sent = await engine.submit(viewer.player, self._form_opener, values)
                return await self._answer(sent)
            case {"type": "dismiss", "message": str(message)}:
                engine.dismiss(viewer, int(message))
            case _:
                raise InputProblem("The page is out of date: reload it.")
        return {}

    async def _run(self, line: str, files: list[Json]) -> SentMessage:
        read = read_line(line, self._engine.commands(self._viewer))
        if read is None:
            raise InputProblem(
                f"{self._viewer.player} has no such command. Type / to see them all."
            )
        uploads = [Upload(file["name"], base64.b64decode(file["data"])) for file in files]
        return await self._engine.run(self._viewer, read.command, read.values(uploads))

    async def _answer(self, sent: SentMessage) -> Json:
        await self._engine.wait_for_answer(sent)
        if sent.form:
            self._form_opener = sent
        return {"form": sent.form}

    async def _send(self, update: Json) -> None:
        with suppress(ConnectionError):  # the tab was closed
            await self._socket.send_json(update)
