import asyncio
import io
import multiprocessing
import os
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing.connection import wait

import pytest
from PIL import Image

from bot.casino.coaching.coach import Coach
from bot.coach import action_values
from bot.game import PRESETS, Rules
from bot.game.round import Round
from bot.model.refusal import Refusal
from tests.room import Answer
from tests.shoes import cards, stacked


async def test_a_hint_gives_each_moves_worth_in_chips(room):
    await room.admin.slash("casino preset", name="vegas")
    room.stack("8 8", dealer="6 K")
    await room.ann.bet(100)
    before = room.screen
    assert (await room.ann.press("Hint")).private.startswith(
        "💡 Your best move is Split\nSplit turns a pair into two hands, each with its own bet.\n"
        "## [S8] [S8] against [S6]\nYou have a pair of 8s, and the dealer shows 6.\n"
        "On average, with a bet of 100 chips:\n- Split wins 40.6 chips.\n"
        "- Stand loses 15.7 chips.\n- Hit loses 42.5 chips.\n- Surrender loses 50.0 chips.\n"
        "- Double loses 85.1 chips."
    )
    assert room.screen == before


async def test_a_hint_is_the_best_move_that_the_player_can_afford(room):
    room.stack("6 5", dealer="6 K")
    await room.ann.bet("all")
    hint = (await room.ann.press("Hint")).private
    assert hint.startswith("💡 Your best move is Hit")
    assert re.search(
        r":\n- Double wins [\d.]+ chips\. You can't bet that much more right now\.\n- Hit wins",
        hint,
    )


async def test_a_hint_knows_the_table_but_not_the_hole_card_or_the_shoe(room):
    async def hint(other, hole, then):
        room.stack("K 6", other, dealer=f"K {hole}", then=then)
        await room.seat(room.ann, room.bo)
        shown = (await room.ann.press("Hint")).private
        assert "not your turn" in (await room.bo.press("Hint")).private
        assert "aren't in this round" in (await room.cy.press("Hint")).private
        await room.admin.slash("casino close")
        return shown

    first = await hint("5 4", hole="7", then="5")
    assert await hint("5 4", hole="5", then="K K") == first
    assert await hint("9 8", hole="7", then="5") != first


async def test_a_hint_after_a_split_counts_the_other_hand(room):
    room.stack("8 8", dealer="K 7", then="7")
    await room.ann.bet(100)
    await room.ann.press("Split")
    values = action_values(Rules(), cards("8 7"), cards("K")[0], cards("8"))
    hint = (await room.ann.press("Hint")).private
    assert f"Hit loses {-100 * values['hit']:.1f}" in hint
    assert "Surrender" not in hint


@pytest.mark.parametrize(
    ("other", "advice"),
    [
        ("K Q", r"(?s)best move is No insurance\n## \[S2\] \[S3\] against \[SA\].*loses 5\.3"),
        ("4 5", r"(?s)best move is Insurance\n## \[S2\] \[S3\] against \[SA\].*wins 1\.1"),
    ],
)
@pytest.mark.parametrize("hole", ["K", "5"])
async def test_the_insurance_hint_counts_the_tens_on_the_table(room, other, hole, advice):
    room.stack("2 3", other, dealer=f"A {hole}")
    await room.seat(room.ann, room.bo)
    assert re.search(advice, (await room.ann.press("Hint")).private)


async def test_admins_can_turn_hints_off_from_the_next_round(room):
    room.stack("2 3", dealer="9 9", then="2")
    await room.ann.bet(100)
    await room.admin.slash("casino rules", hints=False)
    assert "best move is Hit" in (await room.ann.press("Hint")).private
    await room.ann.press("Hit")
    assert "Hint" in room.buttons
    await room.ann.press("Stand")
    room.stack("2 3", dealer="9 9")
    await room.ann.press("Play again")
    assert "Hint" not in room.buttons
    assert "turned hints off" in (await room.ann.press_old("1:hint:2:0")).private


async def test_the_edge_is_in_the_rules_and_follows_a_change(room):
    assert "players win 0.06% of what they bet" in (await room.ann.slash("rules")).private
    await room.admin.slash("casino preset", name="vegas")
    assert "players lose 0.33%" in (await room.admin.slash("casino rules")).private


async def test_under_other_rules_the_coach_is_absent(room):
    await room.admin.slash("casino preset", name="aces-low")
    room.stack("2 3", dealer="9 9")
    await room.ann.bet(100)
    assert "Hint" not in room.buttons
    assert "no coach under these rules" in (await room.ann.slash("rules")).private
    assert "don't work with this server's rules" in (await room.ann.slash("strategy")).private


async def test_a_review_prices_each_decision(room):
    await room.admin.slash("casino preset", name="vegas")
    room.stack("2 8", dealer="A 7", then="9")
    await room.ann.bet(100)
    for label in ("Insurance", "Hit", "Stand"):
        await room.ann.press(label)
    await room.admin.slash("casino preset", name="explorer")
    page = await room.ann.slash("history")
    Answer(await room.ann.actor.select(page.message, ["1"]))
    assert (
        "There was 1 mistake, which costs 3.4 chips on average.\n"
        "⚠️ The dealer showed an ace. The best move was No insurance. "
        "Choosing Insurance costs 3.4 chips on average.\n"
        "✅ The hand was 10, and the dealer showed an ace. Hit was the best move.\n"
        "✅ The hand was 19, and the dealer showed an ace. Stand was the best move."
    ) in (await room.ann.press("Review", on=page)).private


async def test_a_review_prices_a_timeout(room):
    await room.admin.slash("casino preset", name="vegas")
    room.stack("2 3", dealer="6 K", then="2")
    await room.ann.bet(100)
    await room.wait(601)
    page = await room.ann.slash("history")
    Answer(await room.ann.actor.select(page.message, ["1"]))
    review = (await room.ann.press("Review", on=page)).private
    assert (
        "Time ran out, so the bot chose Stand. That does not count as a mistake. The best move "
        "was Hit. Choosing Stand costs 15.1" in review
    )


async def test_strategy_draws_this_servers_rules(room):
    async def chart():
        answer = await room.ann.slash("strategy")
        files = answer.message.attachments
        pictures = {file.filename: Image.open(io.BytesIO(await file.read())) for file in files}
        return answer.private.replace("\u00a0", " "), pictures

    words, classic = await chart()
    assert re.findall(r"`(\w)` (\w+)", words) == [
        ("H", "Hit"),
        ("S", "Stand"),
        ("D", "Double"),
        ("P", "Split"),
        ("R", "Surrender"),
    ]
    assert list(classic) == ["hard.png", "soft.png", "pair.png"]
    await room.admin.slash("casino rules", split=False, double="off")
    words, plain = await chart()
    assert re.findall(r"`(\w)` ", words) == ["H", "S", "R"]
    assert list(plain) == ["hard.png", "soft.png"]
    assert plain["hard.png"].height < classic["hard.png"].height


async def test_the_charts_can_be_read_from_their_alt_text(room):
    await room.admin.slash("casino preset", name="vegas")
    hard, soft, pairs = (
        f.description for f in (await room.ann.slash("strategy")).message.attachments
    )
    assert "\n16: stand 2 to 6, hit 7 to 8, surrender (or else hit) 9 to ace.\n" in hard
    assert "\n18: stand 2, double (or else stand) 3 to 6, stand 7 to 8, hit 9 to ace.\n" in soft
    assert pairs.endswith("\nA, A: split 2 to ace.")


def decisions(count):
    for n in range(count):
        game = Round.deal(
            PRESETS["vegas"],
            {0: 10, 1: 10},
            stacked("K 3", f"{2 + n % 8} {2 + n // 8}", dealer="9 9"),
        )
        game.dealt += cards("K") * n
        yield game, game.decision("stand")


async def test_a_flood_of_questions_is_bounded(coach):
    asked = [coach.advise(*decision) for decision in decisions(50)]
    answers = await asyncio.gather(*asked, return_exceptions=True)
    assert sum(isinstance(answer, Refusal) for answer in answers) == 50 - 32


@pytest.mark.subprocess
async def test_a_coach_that_ends_takes_only_its_own_process_along():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as an_imports:
        reader = an_imports.submit(os.getpid).result()
        others = set(multiprocessing.active_children())
        with closing(Coach()) as ending:
            await ending.advise(*next(decisions(1)))
            (own,) = set(multiprocessing.active_children()) - others
        assert wait([own.sentinel], timeout=30)
        assert an_imports.submit(os.getpid).result() == reader


@pytest.mark.subprocess
async def test_the_coach_comes_back_after_its_process_dies(coach):
    *_, first, second = decisions(60)
    await coach.advise(*first)
    for worker in multiprocessing.active_children():
        worker.kill()
    with pytest.raises(Refusal, match="interrupted"):
        await coach.advise(*second)
    assert (await coach.advise(*second)).best == "hit"
