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
    number = int(re.search(r"round (\d+), which is next", before)[1])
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
    assert "Your seed word went into" in run(f"{line} --word {WORD}")
    assert run(line.replace("--seats 1 ", "")).startswith("OK")
    assert "2 seed words for 1 seat" in run(f"{line} --word-hash {INVENTED}")


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
@pytest.mark.subprocess
async def test_the_attached_page_passes_an_honest_round_and_fails_a_tampered_one(proven, tmp_path):
    kept, proof = proven
    honest = (await proof.message.attachments[0].read()).decode()
    secret = re.search(r"--secret (\w+)", proof.message.content)[1]
    tampered = {
        "The shuffle does not match": honest.replace(secret, INVENTED),
        "The cards that were dealt do not": honest.replace('"cards": [', '"cards": ["S2", "S2",'),
        "More words were mixed": honest.replace('"wordHashes": [', f'"wordHashes": ["{INVENTED}",'),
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
        await expect(page.locator("#verdict")).to_contain_text("passed")
        await page.locator("#kept").fill(INVENTED)
        await page.locator("#word").fill("another")
        await expect(checks.get_by_text("❌")).to_have_count(2)
        await expect(page.locator("h1")).to_contain_text("failed the check")
        for failed, text in tampered.items():
            file.write_text(text, encoding="utf-8")
            await page.goto(file.as_uri())
            await expect(checks).to_contain_text(f"❌ {failed}")
            await expect(page.locator("#verdict")).to_contain_text("not proven fair")
            await expect(page.locator("body")).not_to_contain_text("Proof of", use_inner_text=True)
        await browser.close()


@pytest.mark.subprocess
async def test_the_line_checks_the_commitment_that_the_player_kept(proven):
    kept, proof = proven
    line = proof.message.content
    assert "--kept" in proof.private and "--word" in proof.private
    assert "add --kept" in run(line)
    assert "The commitment is the one that you kept" in run(f"{line} --word {WORD} --kept {kept}")
    failed = run(f"{line} --kept {INVENTED}")
    assert failed.startswith("FAILED") and "not proven fair" in failed and "OK" not in failed


async def test_discord_checks_what_the_player_kept(room, proven):
    kept, proof = proven
    assert "commitment:…" in proof.private and "❌" not in proof.private
    good = await room.ann.slash("verify", round=1, commitment=f"`{kept.upper()}`", seed=WORD)
    assert good.private.count("✅") == 4 and "❌" not in good.private
    for wrong, meaning in (
        ({"commitment": INVENTED}, "is not this round's"),
        ({"seed": "another"}, "was not used in this shuffle"),
    ):
        failed = (await room.ann.slash("verify", round=1, **wrong)).private
        assert "Round 1 failed the check" in failed and meaning in failed
        assert "Proof of" not in failed and "passed" not in failed
    assert "Copy all of it" in (await room.ann.slash("verify", round=1, commitment="ab")).private
    assert "Add the `round`" in (await room.ann.slash("verify", commitment=kept)).private


async def test_discord_fails_a_round_whose_cards_did_not_come_from_its_secret(room):
    await room.play_round(room.ann)  # from a stacked shoe
    failed = (await room.ann.slash("verify", round=1)).private
    assert "Round 1 failed the check" in failed and "❌ The cards that were dealt" in failed
