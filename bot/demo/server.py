"""This module joins the real bot, a throwaway database, a simulated Discord and a page."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.casino.table_transaction import Shuffler
from bot.casino.transaction import Transaction
from bot.client import BlackjackBot
from bot.config import ACTIONS_PER_MINUTE, DOUBLE_TAP_MS, Config
from bot.demo.engine import Engine, simulated_discord
from bot.demo.locales import locale_of
from bot.demo.site import serve_page
from bot.game.shoe import shuffled_shoe
from bot.hosting.run import on_stop_signal
from bot.model.accounts import Person
from bot.model.economy.claims import GIVING_OPENS_SECONDS
from bot.model.settings import Settings
from bot.storage.database import open_database

ADMIN, *OTHERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_UPLOAD_SECONDS = 60


@dataclass(frozen=True)
class Demo:
    url: str
    bot: BlackjackBot
    engine: Engine


@asynccontextmanager
async def demo_server(
    port: int | None = None,
    shuffler: Shuffler = shuffled_shoe,
    *,
    language: str = "en",
    double_tap_ms: int = DOUBLE_TAP_MS,
    actions_per_minute: int = ACTIONS_PER_MINUTE,
) -> AsyncIterator[Demo]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        database = await stack.enter_async_context(open_database(Path(folder, "demo.db")))
        bot = BlackjackBot(
            database, shuffler, double_tap_ms=double_tap_ms, actions_per_minute=actions_per_minute
        )
        locale = locale_of(language)
        engine = await stack.enter_async_context(simulated_discord(bot, ADMIN, OTHERS, locale))
        stack.push_async_callback(bot.shut_down)
        url = await stack.enter_async_context(serve_page(engine, port))
        await bot.background.finish(_UPLOAD_SECONDS)  # so that cards are pictures from the start
        await bot.casino.coach.edge(Settings().rules)  # so that the first /rules need not wait
        await engine.add_bot()  # first, as a server that has accounts gets no welcome
        await bot.casino.games.commit(partial(_make_regulars, people=engine.people))
        yield Demo(url, bot, engine)


def _make_regulars(tx: Transaction, people: list[Person]) -> None:
    """Date everyone's first round back, or gifts and staked duels would open only tomorrow."""
    for person in people:
        account = tx.bank(person.server_id).open_account(person)
        tx.store.claims.note_first_round(account.id, tx.now - GIVING_OPENS_SECONDS)


async def serve_demo(
    port: int | None, *, open_browser: bool, language: str, config: Config
) -> None:
    stopping = asyncio.Event()
    on_stop_signal(stopping.set)
    async with demo_server(
        port,
        language=language,
        double_tap_ms=config.double_tap_ms,
        actions_per_minute=config.actions_per_minute,
    ) as demo:
        print(f"The demo is at {demo.url}", flush=True)
        print(
            f'Open that address to play. Use "Playing as" to switch players. {ADMIN} is an admin.'
        )
        print("Press Ctrl-C to stop the demo.", flush=True)
        if open_browser:
            webbrowser.open(demo.url)
        await stopping.wait()
