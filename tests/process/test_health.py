"""/healthz and /metrics."""

import asyncio
import socket
from types import SimpleNamespace

import aiohttp

from bot.hosting.health import serve_health
from bot.model.refusal import NotSaved
from tests.loopback.seat import Seat
from tests.loopback.server import SERVER
from tests.process.test_command_line import refusal


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def until_shown(port, path, text):
    async with asyncio.timeout(30):
        while text not in (answer := await get(port, path))[1]:
            await asyncio.sleep(0.05)
    return answer


async def test_a_running_bot(unstarted, discord, unused_tcp_port):
    unstarted.environment["HEALTH_PORT"] = str(port := unused_tcp_port)
    await unstarted.start()
    assert await until_shown(port, "/healthz", "ok") == (200, "ok")
    await Seat(discord, channel=10, user=1).slash("blackjack", bet="100")
    await until_shown(port, "/metrics", "blackjack_wait_seconds_count 1.0")
    _, page = await until_shown(port, "/metrics", 'interactions_total{outcome="served"} 1.0')
    assert str(SERVER) not in page
    discord.gateway.open.clear()
    await discord.gateway.drop()
    assert await until_shown(port, "/healthz", "down") == (503, "down: gateway")


async def test_standby_and_then_a_failing_database(unused_tcp_port):
    async def fail(_):
        raise NotSaved

    bot = None
    async with serve_health("127.0.0.1", port := unused_tcp_port, lambda: bot):
        assert await get(port, "/healthz") == (200, "standby")
        assert "blackjack_standby 1.0" in (await get(port, "/metrics"))[1]
        bot = SimpleNamespace(
            shard_ids=[3],
            connections=SimpleNamespace(connected={3}),
            casino=SimpleNamespace(database=SimpleNamespace(reader=SimpleNamespace(run=fail))),
        )
        assert await get(port, "/healthz") == (503, "down: database")


async def test_a_port_in_use(unstarted):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "change HEALTH_PORT" in await refusal(unstarted, HEALTH_PORT=port)
