"""This module serves the page, its files and its socket, only to this machine's browser."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.config import SetupProblem
from bot.demo.engine import Engine
from bot.demo.locales import locale_names
from bot.demo.tab import Tab
from bot.demo.vocabulary import Viewer

_HOST = "127.0.0.1"
_PAGE = Path(__file__).with_name("page")
# Not guessed by `mimetypes`: Windows often calls scripts plain text, which browsers will not run.
_PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_LARGEST_REQUEST = 16 * 2**20  # room for the page's 10 MiB of files, in base64
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Site:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sockets: set[web.WebSocketResponse] = set()
        self._page_files = {path.name: path for path in _PAGE.iterdir()}

    def application(self) -> web.Application:
        application = web.Application(middlewares=[_only_our_page])
        application.add_routes(
            [
                web.get("/socket", self._socket),
                web.get("/emoji/{name}", self._emoji),
                web.get("/file", self._file),
                web.get("/{name:[^/]*}", self._page),
            ]
        )
        application.on_shutdown.append(self._close_sockets)
        return application

    async def _page(self, request: web.Request) -> web.Response:
        path = self._page_files.get(request.match_info["name"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        return _found(path.read_bytes(), _PAGE_TYPES.get(path.suffix))

    async def _emoji(self, request: web.Request) -> web.Response:
        response = _found(self._engine.emoji_image(request.match_info["name"]), "image/png")
        response.headers["Cache-Control"] = "max-age=3600"  # or cards blink at every redraw
        return response

    async def _file(self, request: web.Request) -> web.Response:
        url = request.query.get("url", "")  # only a key to the engine's store: nothing is fetched
        response = _found(self._engine.file(url), mimetypes.guess_type(url)[0])
        response.headers["Content-Disposition"] = "attachment"
        return response

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        engine, asked = self._engine, request.query
        viewer = Viewer(
            _one_of(engine.players, asked.get("player")),
            _one_of(engine.channels, asked.get("channel")),
        )
        if (locale := asked.get("locale", "")) in locale_names():
            engine.locales[viewer.player] = locale
        socket = web.WebSocketResponse(max_msg_size=_LARGEST_REQUEST, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Tab(socket, engine, viewer).serve()
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close()


def _one_of(names: list[str], asked: str | None) -> str:
    return asked if asked in names else names[0]


def _found(body: bytes | None, content_type: str | None) -> web.Response:
    if body is None:
        raise web.HTTPNotFound
    return web.Response(body=body, content_type=content_type, headers=_HEADERS)


@web.middleware
async def _only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse requests from other sites.

    Another site gives itself away by its Origin, or by its Host if it rebinds its name to us.
    """
    ours = f"http://{request.host}"
    if request.url.host not in (_HOST, "localhost") or request.headers.get("Origin", ours) != ours:
        raise web.HTTPForbidden
    return await handler(request)


@asynccontextmanager
async def serve_page(engine: Engine, port: int | None) -> AsyncIterator[str]:
    """Serve the page, and yield its address."""
    runner = web.AppRunner(_Site(engine).application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, _HOST, port or 0).start()
        except (OSError, OverflowError) as error:
            raise SetupProblem(
                f"Cannot serve the demo ({error}). Choose another port with --port."
            ) from None
        yield f"http://{_HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
