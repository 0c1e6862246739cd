import hashlib
import re
import shlex

import pytest

from bot import cli
from bot.storage.sqlite import files
from tests.database import query

HEX = r"`([0-9a-f]{64})`"


def run_verify(monkeypatch, line):
    monkeypatch.setattr("sys.argv", shlex.split(line))
    cli.main()


async def finish(room, *players):
    while "Play again" not in room.buttons:
        label = "No insurance" if "No insurance" in room.buttons else "Stand"
        for player in players:
            if label in room.enabled:
                await player.press(label)


async def test_a_commitment_is_there_before_the_first_bet_and_stays(room):
    first = (await room.ann.slash("verify")).private
    assert re.search(rf"round 1, which is next\n{HEX}", first)
    assert room.tables == []
    await room.wait(10**7)
    await room.restart()
    assert (await room.bo.slash("verify")).private == first

    room.stack("K 9", dealer="9 9")
    await room.ann.bet(100)
    during = (await room.ann.slash("verify")).private
    running, following = re.findall(HEX, during)
    assert f"round 1, which is being played\n`{running}`\nCommitment for round 2" in during
    assert running in first
    assert running != following
    assert not re.search("[0-9a-f]{16}", room.screen)


async def test_a_secret_is_never_shown_before_its_round_settles_nor_in_another_server(room):
    room.stack("K 9", dealer="9 9")
    await room.ann.bet(100)
    for number in (1, 2, 2**53 - 1):
        assert "no finished round" in (await room.ann.slash("verify", round=number)).private
    await room.ann.press("Stand")
    other = room.env.create_guild("Other")
    channel, stranger = other.create_text_channel("c"), other.add_member(room.bo.actor.user)
    await room.env.settle()
    assert (
        "no finished round" in (await stranger.slash(channel, "verify", round=1)).response.content
    )


@pytest.mark.subprocess
async def test_a_round_with_words_checks_out_from_the_pasted_line(
    room, monkeypatch, capsys, tmp_path
):
    (committed,) = re.findall(HEX, (await room.ann.slash("verify")).private)
    receipt = (await room.bo.slash("blackjack", seed=" Cafe\u0301 ")).private
    await room.ann.slash("blackjack", bet="10", seed="xylophone")
    await room.cy.slash("blackjack", seed="never bets")
    await room.bo.join(10)
    await room.ann.press("Deal")
    await finish(room, room.ann, room.bo)
    await room.ann.press("Erase my data", on=await room.ann.slash("forget-me"))

    proof = await room.cy.slash("verify", round=1)
    line = proof.message.content.strip("`\n")
    hashes = [hashlib.sha256(word.encode()).hexdigest() for word in ("xylophone", "Café")]
    assert "will be used to shuffle round 1" in receipt
    assert re.findall(r"--word-hash (\w+)", line) == hashes
    assert f"--commitment {committed}" in line
    room.backend.copy_to(copy := tmp_path / "copy.db")
    with files.connect(copy, "ro") as db:
        assert "xylophone" not in "".join(db.iterdump())

    monkeypatch.chdir(tmp_path)
    run_verify(monkeypatch, f"{line} --word Café")
    assert capsys.readouterr().out.startswith("OK")
    for tampered, complaint in (
        (line.replace(committed, committed[::-1]), "does not match the commitment"),
        (line.replace(f"--word-hash {hashes[0]} ", ""), "but the shuffle gives"),
        (f"{line},{line.split(',')[-1]}", "but the shuffle gives"),
        (f"{line} --word other", "not among"),
    ):
        with pytest.raises(SystemExit, match=complaint):
            run_verify(monkeypatch, tampered)


async def test_a_word_goes_along_with_the_bet_offered_in_place_of_its_own(room):
    room.stack("A K", dealer="9 9")
    await room.ann.press("Bet 1,000", on=await room.ann.bet("5k", seed="mine"))
    # On PostgreSQL, the refused bet has used up a number.
    ((number,),) = query(room.backend, "SELECT number FROM rounds")
    proof = await room.ann.slash("verify", round=number)
    assert hashlib.sha256(b"mine").hexdigest() in proof.private
