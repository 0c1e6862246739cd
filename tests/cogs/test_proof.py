"""A player follows a round's proof to the end."""

import hashlib
import re
import shlex
import subprocess
import sys

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser import _OFFLINE, CHROMIUM

WORD = "two words"
INVENTED = "ab" * 32


@pytest.fixture
async def proven(room):
    """The commitment from before a really shuffled round, and its proof."""
    before = (await room.ann.slash("verify", solo=True)).private
    await room.ann.bet(100, solo=True, seed=WORD)
    await room.admin.slash("casino close")
    number = int(re.search(r"Next: round (\d+)", before)[1])
    return re.search(r"[0-9a-f]{64}", before)[0], await room.ann.slash("verify", round=number)


def run(line):
    program = [sys.executable, "-c", "from bot.cli import main; main()"]
    done = subprocess.run(
        [*program, *shlex.split(line)[1:]], capture_output=True, text=True, check=False
    )
    return done.stdout + done.stderr


@pytest.mark.subprocess
async def test_the_line_checks_as_copied_and_an_invented_word_fails(proven):
    _, proof = proven
    line = proof.message.content
    assert f"ann `{hashlib.sha256(WORD.encode()).hexdigest()}`" in proof.private
    assert "Your word went into" in run(f"{line} --word {WORD}")
    assert run(line.replace("--seats 1 ", "")).startswith("OK")
    assert "2 words for 1 seat" in run(f"{line} --word-hash {INVENTED}")


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
@pytest.mark.subprocess
async def test_the_attached_page_passes_an_honest_round_and_fails_a_tampered_one(proven, tmp_path):
    kept, proof = proven
    honest = (await proof.message.attachments[0].read()).decode()
    secret = re.search(r"--secret (\w+)", proof.message.content)[1]
    tampered = {
        "The secret matches": honest.replace(secret, INVENTED),
        "Its shuffle gives": honest.replace('"cards": [', '"cards": ["S2", "S2",'),
        "There is at most one word": honest.replace(
            '"wordHashes": [', f'"wordHashes": ["{INVENTED}",'
        ),
    }
    file = tmp_path / "round.html"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        page = await browser.new_page(offline=True)
        checks = page.locator("#checks")
        file.write_text(honest, encoding="utf-8")
        await page.goto(file.as_uri())
        await page.locator("#kept").fill(kept)
        await page.locator("#word").fill(WORD)
        await expect(checks.get_by_text("✅")).to_have_count(5)
        await page.locator("#kept").fill(INVENTED)
        await page.locator("#word").fill("another")
        await expect(checks.get_by_text("❌")).to_have_count(2)
        for failed, text in tampered.items():
            file.write_text(text, encoding="utf-8")
            await page.goto(file.as_uri())
            await expect(checks).to_contain_text(f"❌ {failed}")
        await browser.close()
