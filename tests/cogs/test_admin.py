"""`/casino`."""

import csv
import io
import zipfile

import pytest
from discord import app_commands

from bot.ui.screens.admin.spreadsheet import balances_file
from tests.panel import settings_of
from tests.room import buttons_of


async def casino(room, command, **options):
    return (await room.admin.slash(f"casino {command}", **options)).private


def every_subcommand(room):
    """Each of /casino's commands, with values for the options that it needs."""
    values = {"member": room.bo, "amount": "5", "name": "vegas", "price": "5"}
    values |= {"role": room.server.default_role, "file": ("balances.csv", b"user_id,amount")}
    return {
        command.qualified_name: {p.name: values[p.name] for p in command.parameters if p.required}
        for command in room.env.bot.tree.get_command("casino").walk_commands()
        if isinstance(command, app_commands.Command)
    }


async def sheet(message):
    return list(csv.reader(io.StringIO((await message.attachments[0].read()).decode("utf-8-sig"))))


async def test_every_subcommand_checks_manage_server_when_it_runs(room):
    assert not [
        name for name in room.ann.actor.available_commands(room.channel) if "casino" in name
    ]
    (synced,) = [c for c in await room.env.bot.tree.fetch_commands() if c.name == "casino"]
    room.server.set_command_permissions(synced, {room.ann.actor: True})
    await room.env.settle()
    subcommands = every_subcommand(room)
    assert len(subcommands) == 24
    for command, options in subcommands.items():
        assert "Manage Server" in (await room.ann.slash(command, **options)).private


async def test_admin_buttons_check_it_too(room):
    await room.play_round(room.ann)
    ledger = await room.admin.slash("casino ledger", member=room.ann)
    season = await room.admin.slash("casino new-season")
    room.env.backend.remove_member_role(
        room.server.id, room.admin.id, room.server.roles["Admin"].id
    )
    for screen, label in ((ledger, "Block"), (ledger, "Older"), (season, "Start the new season")):
        button = buttons_of(screen.message)[label]
        assert "Manage Server" in (await room.admin.press_old(button, screen.message)).private


async def test_a_round_in_play_keeps_its_rules(room):
    room.stack("A 9", dealer="9 9")
    await room.ann.bet(100)
    assert "keeps its old rules" in await casino(room, "preset", name="explorer")
    assert "Set of rules: explorer" in await casino(room, "settings")
    assert "Surrender" in (await room.ann.slash("rules")).private
    await room.ann.press("Surrender")
    await room.restart()
    room.stack("A 9", dealer="9 9")
    await room.ann.press("Play again")
    assert "Dealer shows no card\n# [back] [back]" in room.screen
    assert "Surrender" not in room.buttons


async def test_each_rule_can_be_set(room):
    await casino(
        room, "rules", decks=8, dealer_hits_soft_17=True, blackjack_pays="6:5", double="off",
        split=False, surrender=False, insurance=False, dealer_shows="no card", hints=False,
    )  # fmt: skip
    assert [line for line in (await casino(room, "rules")).splitlines() if ": " in line] == [
        "Set of rules: custom", "Decks of cards: 8", "Aces count as: 1 or 11",
        "Dealer shows: no card", "Dealer hits soft 17: on", "Blackjack pays: 6:5",
        "Players may double: never", "Splitting: off", "Doubling after a split: on",
        "Surrendering: off", "Insurance bets: off", "Hints: off",
    ]  # fmt: skip
    shown = await casino(
        room, "rules", aces="always 1", blackjack_pays="none", dealer_hits_soft_17=False
    )
    assert "Aces count as: changed from 1 or 11 to always 1." in shown


@pytest.mark.parametrize(
    ("command", "options", "reason"),
    [
        ("rules", {"aces": "always 11"}, "no blackjack to pay for"),
        ("rules", {"aces": "always 1", "blackjack_pays": "none"}, "to insure against"),
        ("rules", {"aces": "always 1", "dealer_hits_soft_17": True}, "no total is soft"),
        ("rules", {"dealer_shows": "no card"}, "Turn off insurance"),
        ("rules", {"split": False, "double_after_split": True}, "needs both"),
        ("limits", {"min_bet": "200k"}, "can't be over the maximum"),
        ("limits", {"min_bet": "1"}, "at least 2"),
        ("limits", {"max_bet": "half"}, "can't be used here"),
        ("economy", {"daily": "2b"}, "too large"),
        ("economy", {"time_zone": "../etc/passwd"}, "doesn't know that time zone"),
        ("economy", {"time_zone": "UTC+15"}, "Europe/Berlin"),
    ],
)
async def test_settings_that_make_no_sense_are_refused(room, command, options, reason):
    before = await settings_of(room)
    assert reason in await casino(room, command, **options)
    assert await settings_of(room) == before


async def test_a_change_confirms_only_what_changed(room):
    assert (
        await casino(room, "limits", min_bet="50", seats=7)
        == "✅ Minimum bet: changed from 10 chips to 50 chips."
    )
    assert "Nothing was changed" in await casino(room, "limits", min_bet="50")
    assert "Minimum bet: 50 chips" in await casino(room, "limits")
    assert "in that time zone" in await casino(room, "economy", time_zone="Berlin")


async def test_limits_and_economy_take_effect(room):
    await casino(room, "limits", min_bet="50", max_bet="1.5k", seats=2, turn_seconds=10)
    await casino(room, "economy", starting_chips="5,000", daily="0", time_zone="new york")
    assert "America/New_York" in await casino(room, "settings")
    assert "turned daily chips off" in (await room.ann.slash("daily")).private
    assert "maximum bet is 1,500" in (await room.ann.bet("2k")).private
    room.stack("K 9", "K 9", dealer="9 9")
    await room.seat(room.ann, room.bo, bet="all")
    assert "Every seat" in (await room.cy.bet(50)).private
    await room.wait(10.1)
    assert "bo, your turn" in room.screen
    assert "bo bet 1,500 · Balance: 3,500 chips" in room.screen
    zones = await room.admin.actor.autocomplete(room.channel, "casino economy", "time_zone", "berl")
    assert [zone["value"] for zone in zones] == ["Europe/Berlin"]


async def test_grant_take_and_set_touch_only_spendable_chips(room):
    room.stack("K 9", dealer="9 9")
    await room.ann.bet(100)
    ann = {"member": room.ann}
    assert "added 1,000 chips to the balance of ann. It is now 1,900 chips" in await casino(
        room, "grant", amount="1k", reason="quiz", **ann
    )
    assert "only 1,900 chips. They also have 100" in await casino(room, "take", amount="2k", **ann)
    assert "took 950 chips from the balance of ann. It is now 950 chips" in await casino(
        room, "take", amount="half", **ann
    )
    assert "also have 100 chips in play" in await casino(room, "set", amount="0", **ann)
    assert "1,000,000,000" in await casino(room, "grant", amount="1000000001", **ann)
    assert "at least 1" in await casino(room, "grant", amount="0", **ann)
    await room.ann.press("Stand")
    history = (await room.ann.slash("history")).private
    assert history == await casino(room, "ledger", **ann)
    for line in (
        "Added by admin: quiz",
        "Taken by admin",
        "−950 (new total: 100)\nBalance set by admin",
        "+100 (new total: 200)\nRound 1",
    ):
        assert line in history


async def test_the_balance_limit_stops_a_grant_but_never_a_payout(room, monkeypatch):
    monkeypatch.setattr("bot.model.accounts.MAX_BALANCE", 1_050)
    assert "more than 1,050" in await casino(room, "grant", member=room.ann, amount="51")
    await room.play_round(room.ann)
    assert await room.ann.chips() == 1100


async def test_a_block_stops_commands_and_buttons(room):
    await room.play_round(room.ann)
    form = await room.ann.press("Other bet")
    await casino(room, "block", member=room.ann)
    assert "already blocked" in await casino(room, "block", member=room.ann)
    for answer in (
        await room.ann.bet(10),
        await room.ann.press("Play again"),
        await room.ann.submit(form, 10),
        await room.ann.slash("give", member=room.bo, amount="1"),
    ):
        assert "blocked you" in answer.private
    await room.admin.press("Unblock", on=await room.admin.slash("casino ledger", member=room.ann))
    await room.play_round(room.ann)
    assert await room.ann.chips() == 1200


async def test_close_stands_hands_and_returns_undealt_stakes(room):
    assert "no open table" in await casino(room, "close")
    room.stack("K 7", dealer="A 9")
    await room.ann.bet(100)
    form = await room.cy.press("Join")
    await room.bo.join(200)
    await casino(room, "close")
    assert ("Table closed" in room.screen, room.buttons) == (True, {})
    assert "is closed" in (await room.cy.submit(form, 10)).private
    assert [await player.chips() for player in (room.ann, room.bo, room.cy)] == [900, 1000, 1000]


async def test_export_counts_tables_and_is_safe_in_a_spreadsheet(room):
    tricky = room.player("x", nick="=1+1")
    room.stack("K 7", dealer="9 9")
    await tricky.bet(100)
    assert await sheet((await room.admin.slash("casino export")).message) == [
        ["user_id", "name", "spendable", "on_tables", "total", "off_leaderboard"],
        [f"'{tricky.id}", "'=1+1", "900", "100", "1000", ""],
    ]


def test_names_stay_text_and_a_large_file_is_zipped():
    names = {
        "ann": "ann", "Zoë, \"Z\"": "Zoë, \"Z\"", "@x": "'@x", "\t-1": "'-1", "007": "'007",
        "TRUE": "'TRUE", "Mar 3": "'Mar 3", "a;=1": "a;'=1",
    }  # fmt: skip
    filename, data = balances_file("b", [(1, name, 0, 0, False) for name in names], most_bytes=10)
    unpacked = zipfile.ZipFile(io.BytesIO(data)).read("b.csv").decode("utf-8-sig")
    assert filename == "b.zip"
    assert [row[1] for row in csv.reader(io.StringIO(unpacked))][1:] == list(names.values())


async def test_a_new_season_closes_tables_first_and_happens_once(room):
    room.stack("K 9", dealer="9 9")
    await room.ann.bet(500)
    await room.bo.join(200)
    await room.cy.slash("daily")  # neither has played a round, so neither gets a medal
    await casino(room, "economy", starting_chips="300")
    question, twin = [await room.admin.slash("casino new-season") for _ in range(2)]
    assert "balance is reset to 300 chips" in question.private

    announced = await room.admin.press("Start the new season", on=question)
    assert "Season 1 is over\n🥇 ann: 1,500 chips\nSeason 2" in announced.public
    assert [row[1:5] for row in (await sheet(announced.message))[1:]] == [
        ["ann", "1500", "0", "1500"],
        ["cy", "1500", "0", "1500"],
        ["bo", "1000", "0", "1000"],
    ]
    assert "Table closed" in room.screen
    assert "already ended" in (await room.admin.press("Start the new season", on=twin)).private
    assert [await player.chips() for player in (room.ann, room.bo, room.cy)] == [300] * 3
    assert "season 2\n0 rounds" in (await room.ann.slash("stats")).public
    assert (
        "−1,200 (new total: 300)\nBalance reset for season 2, started by admin"
        in (await room.ann.slash("history")).private
    )
    assert "had today's" in (await room.cy.slash("daily")).private
