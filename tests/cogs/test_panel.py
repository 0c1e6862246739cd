"""The settings panel."""

import asyncio
from dataclasses import replace

import pytest

from bot.model import setting_kinds as kinds
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditEntry, AuditKind
from bot.model.settings import CHOOSABLE, SETTINGS, Settings
from bot.ui.interactions import routes
from tests.panel import Panel, closed, settings_of
from tests.room import text_of

LAST = ("aces", "dealer_shows", "rules_preset")  # which need other rules to be changed first


async def change(panel, room, key):
    """Give a setting another value, and return the value."""
    old = (await settings_of(room)).value_of(key)
    await panel.pick(key)
    match CHOOSABLE[key].kind:
        case kinds.Switch():
            await panel.press("Turn off" if old else "Turn on")
            return not old
        case kinds.Choice(options):
            word = next(w for w in reversed(options) if options[w].value != old)
            await panel.pick(word := "en" if key == "language" else word)
            return options[word].value
        case kinds.Number(most=most):
            await panel.type(str(most - 1))
            return most - 1
        case kinds.Amount():
            await panel.type("2.5k")
            return 2_500
        case kinds.CurrencyName():
            await panel.type("gold")
            return "gold"
        case kinds.TimeZone():
            await panel.pick("Asia/Tokyo")
            return "Asia/Tokyo"
        case kinds.Role():
            await panel.pick(role := room.server.create_role(key))
            return role.id
        case kinds.Channel():
            await panel.pick(channel := room.server.create_text_channel(key))
            return channel.id
        case kinds.GameChannels():
            await panel.pick(room.channel)
            return (room.channel.id,)


@pytest.mark.parametrize("group", kinds.Group)
async def test_every_setting_can_be_changed_confirmed_and_logged(room, monkeypatch, group):
    monkeypatch.setattr(room.env.bot.casino.coach, "edge_of_newest", lambda *_: asyncio.sleep(0))
    keys = [key for key, setting in CHOOSABLE.items() if setting.group is group]
    panel = await Panel.open(room.admin, keys[0])
    for key in sorted(keys, key=lambda key: key in LAST and len(key)):
        if key == "aces":
            await room.admin.slash("casino rules", dealer_hits_soft_17=False)
        elif key == "double_after_split":
            await room.admin.slash("casino rules", split=True, double="any")
        assert CHOOSABLE[key].help.text in panel.said
        value = await change(panel, room, key)
        assert (await settings_of(room)).value_of(key) == value, panel.said
        (confirmation,) = (x for x in text_of(panel.message).splitlines() if x.startswith("✅ "))
        if key in SETTINGS and key != "top_up_chips":  # the others change more than one
            assert confirmation[2:] in (await room.admin.slash("casino log")).private


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("seats", ["8", "0", "-1", "many", "half", "2.5", " "], "a whole number from 1 to 7."),
        ("min_bet", ["1"], "at least 2 chips. Enter a larger amount."),
        ("min_bet", ["200k"], "Change the other limit first"),
        ("daily_chips", ["all", "50%"], "can't be used here"),
        ("currency", ["@everyone", " ", "x" * 17], "can't be used as a currency"),
        ("currency", [":coin:"], "Try again with the name"),
        ("time_zone", ["Atlantis", " "], "doesn't know that time zone"),
    ],
)
async def test_bad_input_is_refused_and_changes_nothing(room, key, typed, reason):
    panel = await Panel.open(room.admin, key)
    for text in typed:
        if key == "time_zone":
            await (panel := await Panel.open(room.admin, key)).pick(key)
            await panel.press("Type my city")
        else:
            await panel.pick(key)
        assert reason in await panel.type(text), text
    assert await settings_of(room) == Settings()


async def test_rules_that_contradict_are_explained_in_the_panels_words(room):
    await (panel := await Panel.open(room.admin, "aces")).pick("aces")
    said = await panel.pick("always 11")
    assert "Make blackjack pay nothing extra" in said
    assert "Turn off insurance" in said


async def test_no_control_works_without_the_permission(room):
    await (panel := await Panel.open(room.admin, "seats")).pick("seats")
    admins = room.server.roles["Admin"]
    await room.admin.slash("casino staff", moderator_role=(mods := room.server.create_role("Mod")))
    before, moderator = await settings_of(room), room.player("mod", roles=[mods])
    public = (await room.ann.slash("leaderboard")).message
    room.env.backend.remove_member_role(room.server.id, room.admin.id, admins.id)
    assert "Manage Server" in await panel.type("3")
    assert "Manage Server" in await panel.pick("seats")
    for route in (
        routes.SettingsPage(),
        routes.OpenSetting("seats"),
        routes.ChangeSetting("solo", 0, "on"),
        routes.SetUp(),
        routes.SetUp(2),
        routes.PlanWeekly("day"),
        routes.PostPlayPanel(),
    ):
        for player in (room.admin, moderator, room.ann):
            answer = await player.press_old(routes.custom_id(route), public)
            assert "Manage Server" in answer.private
    assert await settings_of(room) == before


async def test_two_admins_and_an_old_panel_keep_each_others_changes(room):
    other = room.player("other", roles=[room.server.roles["Admin"]])
    mine, theirs = [await Panel.open(admin, "solo") for admin in (room.admin, other)]
    for panel in (mine, theirs):
        await panel.pick("solo")
    await other.slash("casino limits", seats=3)
    await room.restart()
    assert (await mine.press("Turn on")).endswith(
        "\n\n✅ Start at a solo table: changed from off to on."
    )
    assert "Nothing was changed" in await theirs.press("Turn on")
    assert await settings_of(room) == replace(Settings(), solo=True, seats=3)
    old = await other.press_old("1:set:a_retired_setting:0:on", theirs.message)
    assert "too old" in old.private


async def test_picking_a_game_channel_keeps_the_others(room):
    first, second, gone = map(room.server.create_text_channel, ("first", "second", "gone"))
    await (panel := await Panel.open(room.admin, "channels")).pick("channels")
    for channel in (first, gone):  # as another admin might, while the panel is open
        await room.admin.slash("casino channels", add=channel)
    room.env.backend.delete_channel(gone.id)
    await panel.pick(second)
    assert (await settings_of(room)).channels == (first.id, second.id)
    await panel.pick("channels")
    assert "Nothing was changed" in await panel.pick(second, first)
    await panel.pick("channels")
    await panel.pick(first, menu=1)
    assert (await settings_of(room)).channels == (second.id,)
    await panel.pick("channels")
    assert "now allowed in every channel" in await panel.press("Allow every channel")


@pytest.mark.parametrize(
    ("key", "denied", "needed"),
    [
        ("channels", "embed_links", "Embed Links"),
        ("recap_channel", "embed_links", "Embed Links"),
        ("log_channel", "send_messages", "Send Messages"),
    ],
)
async def test_a_picked_channel_is_checked(room, key, denied, needed):
    channel = closed(room.server, "closed", **{denied: True})
    await (panel := await Panel.open(room.admin, key)).pick(key)
    assert f"The bot needs {needed} in {channel.mention}" in await panel.pick(channel)
    assert await settings_of(room) == Settings()


async def test_a_role_can_be_removed_and_cannot_be_everyone(room):
    await room.admin.slash("casino staff", moderator_role=room.server.create_role("Mod"))
    await (panel := await Panel.open(room.admin, "moderator_role")).pick("moderator_role")
    assert "Everyone has that role" in await panel.pick(room.server.default_role)
    assert "to not set" in await panel.press("Remove: Moderator role")


async def test_a_slow_coach_does_not_hold_up_the_panel(room, monkeypatch):
    monkeypatch.setattr(room.env.bot.casino.coach, "edge_of_newest", lambda *_: asyncio.sleep(60))
    await room.admin.slash("casino rules", decks=3)
    panel = await Panel.open(room.admin, "decks")
    await room.wait(1)
    assert "still working out the odds" in text_of(panel.message)


async def test_the_log_shows_what_the_last_release_stored(room):
    stored = [
        (["blackjack_pays", "3:2", None], "Blackjack pays: changed from 3:2 to nothing extra."),
        (["double", "9-11", None], "from on totals of 9 to 11 to never."),
        (["turn_seconds", 45, 30], "from 45 seconds to 30 seconds."),
        (["daily_chips", 500, 0], "from 500 chips to off."),
        (["currency", "", "gold"], "from chips to gold."),
        (["channels", [], [7]], "allowed only in <#7>."),
        (["moderator_role", None, 8], "from not set to <@&8>."),
        (["language", "", "de"], "to Deutsch."),
    ]
    await room.admin.slash("casino limits", seats=3)
    admin = Person(room.server.id, room.admin.id, "admin")
    for change, words in stored:
        entry = AuditEntry(AuditKind.SETTINGS, room.now, admin, facts={"changes": [change]})
        await room.database.writer.run(lambda store, entry=entry: store.audit_log.add(entry, []))
        assert words in (await room.admin.slash("casino log")).private
