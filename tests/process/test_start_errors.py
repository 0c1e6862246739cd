"""A start that fails names its cause."""

import ssl

import aiohttp
import pytest

from bot.hosting.start_errors import explain
from tests.loopback.process import until
from tests.loopback.server import TOKEN
from tests.process.test_command_line import refusal


@pytest.mark.parametrize(("code", "cure"), [(20, "Install Certificates"), (9, "date and time")])
def test_a_certificate_that_cannot_be_verified(code, cure):
    error = ssl.SSLCertVerificationError()
    error.verify_code = code
    assert cure in explain(aiohttp.ClientConnectorCertificateError(None, error))


async def test_a_rejected_sync_names_the_field(unstarted, discord):
    errors = {"0": {"description": {"_errors": [{"code": "BAD", "message": "Too long"}]}}}
    discord.fail("PUT .*/commands", 400, body={"code": 50035, "message": "", "errors": errors})
    assert "description: Too long" in await refusal(unstarted)


async def test_cloudflare(unstarted, discord):
    discord.fail("GET /api/users/@me", 429, body="error code: 1015")
    assert "IP address" in await refusal(unstarted)


async def test_too_few_shards(bot, discord):
    # Refuse every connection, as Discord would: aiohttp loses the code of a close that it is
    # too late to answer, and the bot then reconnects.
    gateway, process = discord.gateway, bot.process
    for _ in range(5):
        await gateway.drop(4011)
        await until(lambda: gateway.connections or process.returncode is not None)
    assert await bot.exited() == 1
    assert "Raise SHARD_COUNT" in bot.log


@pytest.mark.parametrize("name", [".env.txt", "env", ".env.example"])
async def test_a_token_in_the_wrong_file(unstarted, name):
    (unstarted.folder / name).write_text(f"DISCORD_TOKEN={TOKEN}\n")
    advice = await refusal(unstarted, DISCORD_TOKEN="")
    assert f"no .env in {unstarted.folder}. There is a token in {name}." in advice
