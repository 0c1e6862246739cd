import asyncio
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, open_demo

COMMAND = Path(sys.executable).with_name("blackjack-bot")


@pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH, and CHROMIUM is not set")
async def test_a_round_of_the_demo_in_a_browser(tmp_path):
    demo = await asyncio.create_subprocess_exec(
        COMMAND, "demo", "--no-browser", stdout=asyncio.subprocess.PIPE, cwd=tmp_path
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 60)).split()[-1].decode()
        async with open_demo(url) as page:
            await page.view_as("Bo")
            await page.slash("blackjack", bet="100")
            await expect(page.channel).to_contain_text("Bo · bet 100")
            cards = page.channel.locator("article article img")
            await expect(cards.nth(3)).to_be_visible()
            while not await page.button("Play again").count():
                insuring = await page.button("No insurance").count()
                await page.press("No insurance" if insuring else "Stand")
            await expect(page.channel).to_contain_text("Result")
            for card in await cards.all():
                await expect(card).to_have_js_property("naturalWidth", 128)
    finally:
        demo.terminate()
        await demo.wait()
    assert demo.returncode == 0
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = [COMMAND, "demo", "--no-browser", "--port", str(taken.getsockname()[1])]
        demo = subprocess.run(arguments, capture_output=True, text=True, timeout=120)
    (sentence,) = demo.stderr.splitlines()
    assert (demo.returncode, "another --port" in sentence) == (1, True)
