import asyncio
import re
from contextlib import asynccontextmanager, suppress

import psycopg
from yarl import URL

from tests.loopback.process import until
from tests.loopback.seat import Seat, progress


def query(url, sql):
    with psycopg.connect(url, autocommit=True, options="-c search_path=blackjack") as db:
        cursor = db.execute(sql)
        return cursor.fetchall() if cursor.description else None


async def dealt(discord, number, **where):
    seat = Seat(discord, channel=10 + number, user=number, **where)
    await seat.slash("blackjack", bet="100")
    await until(lambda: seat.table and progress(seat.table))
    return seat


async def hit(seat):
    number, step = progress(seat.table)
    await seat.click("Hit")
    await until(lambda: progress(seat.table) == (number, step + 1))


async def standing_by(bot):
    await bot.launch()
    await until(lambda: "Standing by" in bot.log)
    return bot


class Proxy:
    """Once armed, it acts on the next transaction that sends `marker`."""

    def __init__(self, url):
        self._target, self._marker, self._act = URL(url), None, None
        self.url, self.fired, self.links = None, False, []
        self.down = False
        self._acting = asyncio.Lock()

    def arm(self, marker, act):
        """`act(send)` stands in for sending the COMMIT. If it returns True, the link is cut."""
        self._marker, self._act, self.fired = marker, act, False

    async def serve(self, from_bot, to_bot):
        async with self._acting:  # nobody reconnects until the act is over
            pass
        try:
            if self.down:
                raise ConnectionError
            from_db, to_db = await asyncio.open_connection(self._target.host, self._target.port)
        except ConnectionError:
            to_bot.close()
            return
        self.links += [to_bot, to_db]
        answers = asyncio.create_task(self._copy(from_db, to_bot))
        marked, commits = False, [b"COMMIT\0"]
        with suppress(ConnectionError):
            while data := await from_bot.read(2**16):
                marked |= bool(self._marker and self._marker in data)
                # Once prepared, a statement is sent by its name alone.
                commits += re.findall(rb"(_pg3_\d+\0)COMMIT\0", data)
                if marked and not self.fired and any(commit in data for commit in commits):
                    self.fired = True
                    async with self._acting:
                        if await self._act(lambda data=data: to_db.write(data)):
                            break
                else:
                    to_db.write(data)
        answers.cancel()
        to_bot.close()
        to_db.close()

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                writer.write(data)
        writer.close()


@asynccontextmanager
async def proxy_to(url):
    proxy = Proxy(url)
    server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    proxy.url = str(URL(url).with_port(server.sockets[0].getsockname()[1]))
    proxy.url += "?sslmode=disable"
    try:
        yield proxy
    finally:
        server.close()
        for link in proxy.links:
            link.close()
