"""The real bot on a throwaway database, in SimCord's browser page."""

import asyncio
import io
import tempfile
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import discord
import simcord
from PIL import Image
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker

from bot.casino.table_transaction import Shuffler
from bot.client import BlackjackBot
from bot.config import SetupProblem
from bot.game.shoe import shuffled_shoe
from bot.hosting.run import on_stop_signal
from bot.model.settings import Settings
from bot.storage.database import open_database
from bot.ui.pictures.cards import draw_card

ADMIN, *OTHERS = ("Ann", "Bo", "Cy")
_TICK_SECONDS = 0.1
_SETTLE_SECONDS = 3  # SimCord holds a click until every timer due this soon has fired
_EMOJI_URL = "https://cdn.simcord.invalid/emojis/{}.png"


class _OwnPictures(MediaWorker):
    """SimCord vets each picture in a new process, eight at most, so cards came late or never.

    Every picture here is a PNG that the bot drew. This is not SimCord's public interface, which
    is why its minor version is pinned.
    """

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        width, height = Image.open(io.BytesIO(blob)).size
        return MediaInfo(
            "PNG", width, height, 1, 4 * width * height, blob, "image/png", capture=blob
        )


@asynccontextmanager
async def demo_server(
    port: int | None = None, shuffler: Shuffler = shuffled_shoe
) -> AsyncIterator[Preview]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        database = await stack.enter_async_context(open_database(Path(folder, "demo.db")))
        bot = BlackjackBot(database, shuffler)
        stack.callback(bot.casino.coach.close)
        await bot.casino.coach.edge(Settings().rules)  # so that the first /rules need not wait
        simulation = simcord.run(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS)
        env = await stack.enter_async_context(simulation)
        env.backend.bot_user.name = "Blackjack"
        server = env.create_guild("Blackjack demo")
        channel = server.create_text_channel("blackjack", topic="Type /blackjack to play")
        admins = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        players = [server.add_member(env.create_user(ADMIN), roles=[admins])]
        players += [server.add_member(env.create_user(name)) for name in OTHERS]
        await env.settle()
        # SimCord keeps no uploaded images, so the page is given them directly.
        cards = {
            _EMOJI_URL.format(emoji.id): (f"{emoji.name}.png", draw_card(emoji.name))
            for emoji in await bot.fetch_application_emojis()
        }
        try:
            page = env.preview(channel, viewers=players, layout="channel", assets=cards, port=port)
            page._media_worker = _OwnPictures()
            await stack.enter_async_context(page)
        except simcord.SetupError as error:
            raise SetupProblem(f"Cannot serve the demo ({error}): try another --port.") from None
        yield page


async def keep_time(page: Preview) -> None:
    """Move the simulated clock with the real one, and show what the bot's timers did."""
    env, seen = page.env, len(page.env.http_requests)
    offset = env.now().timestamp() - time.perf_counter()
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        # Not env.advance_time(): a click that arrives during it is lost, and locks the page.
        env.backend.advance_clock(max(0, offset + time.perf_counter() - env.now().timestamp()))
        page.capture_time = env.now()
        # The page shows the answers to its own actions; all else needs a refresh.
        with suppress(simcord.SetupError, TimeoutError):  # the bot is busy: try again next time
            if any(not call.path.endswith("/callback") for call in env.http_requests[seen:]):
                await page.refresh()
            seen = len(env.http_requests)


async def serve_demo(port: int | None, *, open_browser: bool) -> None:
    stopping = asyncio.Event()
    on_stop_signal(stopping.set)
    async with demo_server(port) as page:
        print(f"The demo is at {page.url}", flush=True)
        print(f'Type /blackjack there. "Viewing as" switches players; {ADMIN} is an admin.')
        print("Ctrl-C stops it.", flush=True)
        if open_browser:
            webbrowser.open(page.url)
        waits = (keep_time(page), page.wait_closed(), stopping.wait())
        tasks = [asyncio.create_task(wait) for wait in waits]
        done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in pending:
            task.cancel()
        done.pop().result()
