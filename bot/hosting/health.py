"""This module serves /healthz and /metrics over HTTP."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.client import BlackjackBot
from bot.config import SetupProblem

log = logging.getLogger(__name__)

_PROBE_SECONDS = 2


@asynccontextmanager
async def serve_health(
    host: str,
    port: int | None,
    current_bot: Callable[[], BlackjackBot | None],
    is_cut_off: Callable[[], bool] = lambda: False,
) -> AsyncIterator[None]:
    """Serve both pages, or do nothing without a port. `current_bot` returns None on standby."""
    if port is None:
        yield
        return
    runner = web.AppRunner(
        _application(current_bot, is_cut_off), access_log=None, shutdown_timeout=0.1
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise SetupProblem(
                f"Cannot listen on {host}, port {port} ({error}): change HEALTH_PORT or "
                "HEALTH_HOST."
            ) from None
        log.info("Serving /healthz and /metrics on %s, port %d.", host, port)
        yield
    finally:
        await runner.cleanup()


def _application(
    current_bot: Callable[[], BlackjackBot | None], is_cut_off: Callable[[], bool]
) -> web.Application:
    from bot.hosting.metrics import CONTENT_TYPE, Metrics  # costs memory, so only when it is on

    metrics = Metrics(current_bot)

    async def show_health(_: web.Request) -> web.Response:
        if (bot := current_bot()) is None and not is_cut_off():
            return web.Response(text="standby")
        if down := await parts_down(bot):
            return web.Response(status=503, text=f"down: {', '.join(down)}")
        return web.Response(text="ok")

    async def show_metrics(_: web.Request) -> web.Response:
        return web.Response(body=metrics.page(), headers={"Content-Type": CONTENT_TYPE})

    application = web.Application()
    application.add_routes([web.get("/healthz", show_health), web.get("/metrics", show_metrics)])
    return application


async def parts_down(bot: BlackjackBot | None) -> list[str]:
    """Name the parts that do not work. A healthy bot has none."""
    parts = {
        "gateway": bot is not None and _is_connected(bot),
        "database": bot is not None and await _database_answers(bot),
    }
    return [name for name, works in parts.items() if not works]


def _is_connected(bot: BlackjackBot) -> bool:
    return bot.connections.connected >= set(bot.shard_ids or range(bot.shard_count or 1))


async def _database_answers(bot: BlackjackBot) -> bool:
    try:
        async with asyncio.timeout(_PROBE_SECONDS):
            await bot.casino.database.reader.run(lambda store: store.servers.get(0))
    except Exception:  # whatever the cause, the answer is no
        return False
    return True
