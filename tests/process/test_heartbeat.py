"""HEARTBEAT_URL."""

import asyncio

from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.loopback.process import until
from tests.process.test_command_line import refusal


async def test_the_monitor_is_called_only_while_the_bot_is_healthy(unstarted, discord):
    calls, bot = [], unstarted

    async def monitor(request):
        calls.append(request.path_qs)
        return web.Response(status=500 if len(calls) < 3 else 200)

    async with RawTestServer(monitor, host="127.0.0.1") as server:
        bot.target = "tests.loopback.hurried_bot:main"
        bot.environment["HEARTBEAT_URL"] = str(server.make_url("/ping/sesame?key=sesame"))
        await bot.start()
        await until(lambda: "accepting the heartbeat again" in bot.log)
        discord.gateway.open.clear()
        before = discord.calls
        await discord.gateway.drop()
        await until(lambda: discord.calls > before)  # it is reconnecting, so it has noticed
        before = len(calls)
        await asyncio.sleep(0.5)  # ten beats
        assert len(calls) <= before + 1  # one may have been on its way
        discord.gateway.open.set()
        await until(lambda: len(calls) > before + 3)
    await until(lambda: bot.log.count("did not accept the heartbeat") == 2)
    assert set(calls) == {"/ping/sesame?key=sesame"}
    assert "sesame" not in bot.log


async def test_a_monitor_that_is_no_web_address(unstarted):
    advice = await refusal(unstarted, HEARTBEAT_URL="127.0.0.1/sesame", DISCORD_TOKEN="wrong")
    assert "HEARTBEAT_URL" in advice and "sesame" not in advice
    code, output = await unstarted.command("doctor", HEARTBEAT_URL="127.0.0.1/sesame")
    assert code == 1 and "HEARTBEAT_URL" in output and "sesame" not in output
