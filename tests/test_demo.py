import asyncio
import logging
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import aiohttp
import discord
import pytest
from playwright.async_api import expect

from bot.demo import demo_server
from bot.demo.markdown import to_html
from bot.demo.vocabulary import Viewer
from tests.browser import CHROMIUM, open_demo
from tests.shoes import Shoes

COMMAND = Path(sys.executable).with_name("blackjack-bot")
in_chromium = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH, or in CHROMIUM")
expect.set_options(timeout=30_000)


@pytest.fixture
async def demo(caplog):
    shoes = Shoes()
    shoes.stack("10 9", dealer="8 10")  # standing wins
    async with demo_server(shuffler=shoes, double_tap_ms=0) as demo:
        yield demo
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def ann(demo):
    if CHROMIUM is None:
        pytest.skip("no Chromium on PATH, or in CHROMIUM")
    async with open_demo(demo.url) as page:
        yield page


@pytest.fixture
def received(demo):
    """The interactions that reach the bot."""
    interactions = asyncio.Queue()
    demo.bot.add_listener(interactions.put, "on_interaction")
    return interactions


async def add_command(demo, callback):
    demo.bot.tree.command(description="For a test")(callback)
    await demo.bot.tree.sync()


async def post(demo, *arguments, **keywords):
    return await demo.bot.guilds[0].text_channels[0].send(*arguments, **keywords)


def one_button(label):
    view = discord.ui.View().add_item(discord.ui.Button(label=label, custom_id=label))
    view.stop()
    return view


async def expect_balance(page, chips):
    await page.send("/balance")
    await expect(page.messages.last).to_contain_text(chips)


async def settings_of(demo):
    return await demo.bot.casino.settings_of(demo.bot.guilds[0].id)


def id_of(things, name):
    return discord.utils.get(things, name=name).id


async def test_it_opens_on_the_welcome_of_a_new_server_whose_members_can_give(demo, ann):
    await expect(ann.messages).to_have_count(1)
    for shown in (ann.page.locator("#about"), ann.page.locator("#locale"), ann.button("Set up")):
        await expect(shown).to_be_in_viewport(ratio=1)
    assert (await settings_of(demo)).value_of("economy_preset") == "balanced"
    await ann.send("/give Bo amount:10")
    await ann.view_as("Bo")
    await expect_balance(ann, "1,010")


async def test_a_member_plays_a_first_hand_from_the_welcome_in_two_taps(ann):
    await ann.view_as("Bo")
    await ann.press("Play")
    await expect(ann.messages.last).to_contain_text("New to blackjack?")
    await expect(ann.button("Stand")).to_be_in_viewport(ratio=1)
    await ann.press("Stand")
    await expect(ann.button("Play again")).to_be_in_viewport(ratio=1)
    assert ann.taps == 2


async def test_an_owner_sets_up_the_casino_by_touch_alone(demo, ann):
    async def next_step(question):
        await ann.press("Next")
        await expect(ann.messages.last).to_contain_text(question)
        await expect(ann.messages.last.get_by_role("button").last).to_be_in_viewport()

    await ann.press("Set up")
    await ann.choose("#casino")
    await expect(ann.messages.last).to_contain_text("Which language")
    for question in ("Which rules?", "Which kind of economy?", "Who helps you"):
        await next_step(question)
    await ann.choose("@Moderator", menu="Moderator role")
    await expect(ann.messages.last).to_contain_text("@Moderator")
    await next_step("every week")
    await ann.choose("#casino", menu="recap")
    await expect(ann.messages.last).to_contain_text("✅")
    await ann.choose("Friday", menu="Day of the weekly tournament")
    await expect(ann.messages.last).to_contain_text("is planned")
    await next_step("another bot")
    await next_step("Your casino is ready")
    assert ann.taps == 16

    server, settings = demo.bot.guilds[0], await settings_of(demo)
    casino = id_of(server.channels, "casino")
    assert (settings.channels, settings.recap_channel) == ((casino,), casino)
    assert settings.moderator_role == id_of(server.roles, "Moderator")
    await ann.press("Post a Play panel")
    await ann.tap(ann.channel.get_by_role("link", name="Go to it"))
    await expect(ann.page.locator("#channel")).to_have_value("casino")
    await expect(ann.messages.first).to_contain_text(re.compile("tournament", re.IGNORECASE))
    await expect(ann.button("Today's challenge")).to_be_in_viewport(ratio=1)


async def test_a_channel_menu_offers_its_types_and_takes_several(demo, ann):
    await ann.press("Set up")
    await ann.choose("#casino", "#general", "#lounge", "#general")  # a second tap takes it back
    await expect(ann.messages.last).to_contain_text("Which language")
    picked = {id_of(demo.bot.guilds[0].channels, name) for name in ("casino", "lounge")}
    assert set((await settings_of(demo)).channels) == picked
    await ann.send("/casino settings")
    await ann.choose("Moderators and log")
    await ann.choose("Log channel", menu="Choose a setting")
    await ann.tap(ann.channel.get_by_role("combobox", name="Log channel"))
    options = ann.page.get_by_role("dialog").get_by_role("option")
    await expect(options).to_have_text(["#general", "#casino", "#mod-log"])
    await ann.tap(options.last)
    await ann.tap(ann.channel.get_by_role("link", name="#mod-log").last)
    await expect(ann.page.locator("#channel")).to_have_value("mod-log")
    await expect(ann.messages.last).to_contain_text("Log channel")


async def test_a_tapped_command_is_ready_to_send(demo, ann):
    await ann.press("Set up")
    for step in (2, 3, 4):
        await ann.press("Next")
        await expect(ann.messages.last).to_contain_text(f"Step {step} of")
    await ann.press("/daily")
    await expect(ann.line).to_have_value("/daily ")
    await ann.send()
    await expect(ann.messages.last).to_contain_text("Ann used /daily")


async def test_the_language_switch_changes_only_the_viewing_player(ann):
    await ann.speak("Deutsch")
    await expect_balance(ann, "1.000")
    await ann.view_as("Bo")
    await expect_balance(ann, "1,000")
    await ann.view_as("Ann")
    await expect(ann.page.locator("#locale")).to_have_value("de")


async def test_a_choice_is_typed_by_its_value_or_its_name(demo, ann):
    for line, key, value in (
        ("/casino rules double:any", "double", "any"),
        ("/casino rules double:on totals of 9 to 11", "double", "9-11"),
        ("/casino economy preset:classic", "economy_preset", "classic"),
        ("/casino economy preset:balanced", "economy_preset", "balanced"),
    ):
        await ann.send(line)
        await expect(ann.notice).to_be_empty()
        await expect(ann.messages.last).to_contain_text("✅")
        assert (await settings_of(demo)).value_of(key) == value


async def test_a_typed_command_deals_a_round_that_fits_a_phone(ann):
    await ann.line.press_sequentially("/blackjack bet:100")
    await ann.line.press("Enter")
    await expect(ann.button("Stand")).to_be_in_viewport(ratio=1)
    await expect(ann.messages.last).to_contain_text("New to blackjack?")
    await expect(ann.button("Stand")).to_be_in_viewport(ratio=1)
    cards = ann.messages.filter(has_text="Dealer shows").locator("img.emoji")
    await expect(cards.nth(3)).to_have_js_property("naturalWidth", 128)
    await ann.press("Stand")
    await expect(ann.button("Play again")).to_be_in_viewport(ratio=1)
    await expect_balance(ann, "1,100")


async def test_four_moves_share_a_line_and_cards_on_a_heading_are_large(demo, ann):
    card, view = demo.bot.faces.emoji["SA"], discord.ui.View()
    moves = ("Hit", "Stand", "Double", "Split")
    for move in moves:
        view.add_item(discord.ui.Button(label=move))
    await post(demo, embed=discord.Embed(description=f"# {card}\n{card}"), view=view)
    assert len({(await ann.button(move).bounding_box())["y"] for move in moves}) == 1
    large, small = [await each.bounding_box() for each in await ann.channel.locator("img").all()]
    assert large["height"] > 1.5 * small["height"]


async def test_a_long_command_stays_whole_and_sendable_on_a_phone(ann):
    await ann.pick("/casino grant", "Bo")
    await ann.line.press_sequentially("1000")
    await expect(ann.line).to_have_value(re.compile(r"/casino grant member:Bo \w+:1000"))
    assert await ann.line.evaluate(
        "line => line.scrollWidth <= line.clientWidth && line.scrollHeight <= line.clientHeight"
    )
    await expect(ann.page.locator("#send")).to_be_in_viewport(ratio=1)
    await ann.send()
    await ann.view_as("Bo")
    await expect_balance(ann, "2,000")


async def test_the_picker_shows_the_bots_suggestions_and_only_allowed_commands(ann):
    await ann.view_as("Bo")
    await ann.pick()
    await expect(ann.suggestions.filter(has_text="/break")).to_have_count(1)
    await expect(ann.suggestions.filter(has_text="/casino")).to_have_count(0)
    await ann.pick("/blackjack", "bet")
    await ann.tap(ann.suggestions.filter(has_text="half"))
    await expect(ann.line).to_have_value("/blackjack bet:half ")


async def test_every_kind_of_option_can_be_picked(demo, ann):
    async def kinds(
        interaction: discord.Interaction,
        flag: bool,
        role: discord.Role,
        channel: discord.TextChannel,
        file: discord.Attachment,
    ):
        words = f"{flag} {role.mention} {channel.mention} {(await file.read()).decode()}"
        await interaction.response.send_message(words)

    await add_command(demo, kinds)
    await ann.pick("/kinds", "False", "Regular", "casino")
    async with ann.page.expect_file_chooser() as chooser:
        await ann.pick("Choose a file")
    upload = {"name": "my chips.csv", "mimeType": "text/csv", "buffer": b"Bo,5"}
    await (await chooser.value).set_files(upload)
    await expect(ann.line).to_have_value(re.compile("file:my chips.csv"))
    await ann.send()
    await expect(ann.messages.last).to_contain_text("False @Regular #casino Bo,5")


async def test_a_line_that_cannot_be_sent_is_explained_and_kept(ann):
    for line, why in {
        "/nothing": "no such command",
        "/break": "needs days",
        "/break days:soon": "whole number",
        "/break days:9999": "365",
        "/daily please": "no option",
        "/balance member:Zed": "one of: Ann, Bo",
    }.items():
        await ann.send(line)
        await expect(ann.notice).to_contain_text(why)
        await expect(ann.line).to_have_value(line)
    await expect(ann.messages).to_have_count(1)


async def test_a_private_answer_comes_into_view_for_its_owner_and_is_dismissed(demo, ann):
    bo = await ann.another_tab("Bo")
    for number in range(20):
        await demo.engine.say(Viewer("Cy", "general"), f"chat {number}")
    await expect(ann.messages).to_have_count(21)
    await ann.page.locator("#about").scroll_into_view_if_needed()
    await ann.send("/break 3")
    await expect(ann.button("Dismiss message")).to_be_in_viewport()
    await bo.send("seen anything?")
    await expect(bo.messages).to_have_count(22)
    await expect(ann.messages).to_have_count(23)
    await ann.press("Dismiss message")
    await ann.page.reload()
    await expect(ann.messages).to_have_count(22)


async def test_an_export_downloads(ann):
    await ann.send("/daily")
    await ann.send("/casino export")
    async with ann.page.expect_download() as started:
        await ann.channel.locator("a[download]").first.tap()
    download = await started.value
    assert download.suggested_filename.endswith(".csv")
    assert b"," in (await download.path()).read_bytes()


async def test_two_tabs_follow_each_other(ann):
    bo = await ann.another_tab("Bo")
    await bo.slash("blackjack", bet=100)
    await expect(bo.button("Deal").or_(bo.button("Stand")).first).to_be_enabled()
    if await bo.button("Deal").count():
        await bo.press("Deal")
    await expect(ann.button("Stand")).to_be_visible()
    await bo.press("Stand")
    await expect(ann.button("Play again")).to_be_visible()


async def test_a_press_sends_the_button_that_was_under_the_finger(demo, ann, received):
    message = await post(demo, view=one_button("Old"))
    await ann.button("Old").hover()
    await ann.page.mouse.down()
    await message.edit(view=one_button("New"))
    await ann.page.evaluate("import('./connection.js').then((c) => c.ask({}))")  # the edit is in
    await ann.page.mouse.up()
    assert (await received.get()).data["custom_id"] == "Old"
    await expect(ann.button("New")).to_be_visible()


async def test_a_tab_that_is_behind_presses_its_own_old_button(demo, ann, received):
    message = await post(demo, view=one_button("Old"))
    old = await ann.button("Old").element_handle()
    await message.edit(view=one_button("New"))
    await expect(ann.button("New")).to_be_visible()
    await old.evaluate("button => button.click()")
    assert (await received.get()).data["custom_id"] == "Old"
    await message.delete()
    await old.evaluate("button => button.click()")
    await expect(ann.notice).to_contain_text("gone")


async def test_two_quick_taps_both_arrive_with_the_real_time_in_their_ids(demo, ann, received):
    await post(demo, view=one_button("Twice"))
    before = time.time() - 0.001  # ids hold whole milliseconds
    await ann.button("Twice").evaluate("button => { button.click(); button.click(); }")
    first, second = await received.get(), await received.get()
    assert first.id < second.id
    assert before <= first.created_at.timestamp() <= second.created_at.timestamp() <= time.time()


async def test_an_interaction_names_the_last_public_message(demo, ann):
    # Read from the payload: discord.py puts its cached channel in `interaction.channel`.
    parsers, named = demo.bot._connection.parsers, []
    parse = parsers["INTERACTION_CREATE"]

    def note(payload):
        named.append(payload["channel"]["last_message_id"])
        parse(payload)

    parsers["INTERACTION_CREATE"] = note
    await ann.send("hello")
    chat = demo.engine.messages(Viewer("Ann", "general"))[-1]["id"]
    await ann.send("/break 3")
    await ann.send("/break 3")
    assert named == [chat, chat]


async def test_a_countdown_ticks(demo, ann):
    await ann.page.clock.set_fixed_time(1_800_000_000)
    await post(demo, "<t:1800000045:R>")
    await expect(ann.messages.last).to_contain_text("in 45 seconds")
    await ann.page.clock.set_fixed_time(1_800_000_010)
    await expect(ann.messages.last).to_contain_text("in 35 seconds")


async def test_a_slow_answer_holds_nothing_up_and_is_no_failure(demo, ann):
    finish = asyncio.Event()

    async def slow(interaction: discord.Interaction):
        await finish.wait()
        await asyncio.sleep(0.01)  # the bot's timers run by themselves
        await interaction.response.send_message("At last")

    await add_command(demo, slow)
    for line in ("/slow", "/casino preset name:vegas"):
        await ann.line.fill(line)
        await ann.line.press("Enter")
    await expect(ann.messages.last).to_contain_text("are saved")
    finish.set()
    await expect(ann.messages.last).to_contain_text("At last")
    await expect(ann.notice).to_be_empty()


async def test_a_menu_opens_a_form_whose_answer_reaches_the_bot(demo, ann):
    class Form(discord.ui.Modal, title="Name it"):
        name = discord.ui.Label(text="Name", component=discord.ui.TextInput())

        async def on_submit(self, interaction):
            await interaction.response.send_message(f"{menu.values} {self.name.component.value}")

    menu = discord.ui.Select(options=[discord.SelectOption(label=x) for x in ("One", "Two")])
    menu.callback = lambda interaction: interaction.response.send_modal(Form())
    demo.bot.on_interaction = lambda _: asyncio.sleep(0)  # the router would answer first
    await post(demo, view=discord.ui.View().add_item(menu))
    await ann.choose("Two")
    await ann.submit("1000")
    await expect(ann.messages.last).to_contain_text("['Two'] 1000")


async def test_a_link_jumps_to_its_message_and_a_deleted_message_goes(demo, ann):
    target = await post(demo, "Up here")
    await post(demo, "filler\n" * 60 + f"[Back]({target.jump_url})")
    await ann.tap(ann.channel.get_by_role("link", name="Back"))
    await expect(ann.channel.get_by_text("Up here")).to_be_in_viewport()
    await target.delete()
    await expect(ann.channel.get_by_text("Up here")).to_have_count(0)


async def test_typed_html_stays_text(ann):
    typed = '<img src=x onerror="alert(1)"> [a](javascript:alert(1)) &lt;'
    await ann.send(typed)
    await expect(ann.messages.last.locator(".content")).to_have_text(typed)


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("## Big\n-# small", "<h2>Big</h2><small>small</small>"),
        ("- a\nb", "<ul><li>a</li></ul><p>b</p>"),
        ("2. a", '<ol start="2"><li>a</li></ol>'),
        ("```\n# <b>\n```", "<pre># &lt;b&gt;</pre>"),
        ("`<@1>` <@1>", '<p><code>&lt;@1&gt;</code> <span class="mention">@&lt;i&gt;</span></p>'),
        (r"\# \*a\* **b**", "<p># *a* <strong>b</strong></p>"),
        ("__a__", '<p><strong class="underline">a</strong></p>'),
        ("example.com", "<p>example.com</p>"),
        (
            "https://discord.com/channels/9/2/3",
            '<p><a href="#" data-channel="games" data-jump="3">#games › 💬</a></p>',
        ),
    ],
)
def test_markdown_is_read_as_discord_reads_it(markdown, html):
    assert to_html(markdown, {"1": "<i>", "2": "games"}) == html


async def test_another_website_is_refused(demo):
    async with aiohttp.ClientSession() as client:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect(f"{demo.url}socket", origin="https://other.invalid")
        async with client.get(demo.url, headers={"Host": "other.invalid"}) as rebound:
            assert rebound.status == 403
        async with client.get(demo.url) as page:
            assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


@in_chromium
async def test_the_command_serves_the_demo_until_stopped_and_leaves_nothing(tmp_path):
    pipe = asyncio.subprocess.PIPE
    demo = await asyncio.create_subprocess_exec(
        COMMAND, "demo", "--no-browser", stdout=pipe, stderr=pipe, cwd=tmp_path
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 120)).split()[-1].decode()
        async with open_demo(url, width=1200) as page:
            await expect(page.button("Play")).to_be_visible()
            demo.terminate()
            await expect(page.notice).to_contain_text("not running")
    except BaseException:
        demo.kill()
        raise
    finally:
        _, errors = await demo.communicate()
    assert (demo.returncode, errors) == (0, b"")
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = [COMMAND, "demo", "--no-browser", "--port", str(taken.getsockname()[1])]
        demo = subprocess.run(arguments, capture_output=True, text=True, timeout=120)
    (sentence,) = demo.stderr.splitlines()
    assert (demo.returncode, "another port" in sentence) == (1, True)


@in_chromium
async def test_two_people_play_a_staked_duel_and_a_rematch_by_touch(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.model.tournaments.tournament.RESULT_SECONDS", 0.5)
    shoes = Shoes()
    async with demo_server(shuffler=shoes, double_tap_ms=0) as demo, open_demo(demo.url) as ann:
        bo = await ann.another_tab("Bo")
        await ann.slash("duel", opponent="Bo", stake=100)
        for loser, winner, name in ((ann, bo, "Bo"), (bo, ann, "Ann")):
            await expect(winner.channel).to_contain_text("challenges you to a duel")
            await winner.screenshot(tmp_path / f"{name}-1-invited.png")
            await winner.press("Accept")
            for hand, order in enumerate(((loser, winner), (winner, loser)), 1):
                shoes.stack(*("K Q" if each is winner else "K 7" for each in order), dealer="9 9")
                await expect(order[0].channel).to_contain_text(f"hand {hand} of 5")
                for label in ("Max", "Stand"):
                    for player in order:
                        await expect(player.button(label)).to_be_in_viewport()
                        await loser.screenshot(tmp_path / f"{name}-2-{hand}-{label}.png")
                        await player.press(label)
            await expect(loser.channel).to_contain_text(f"{name} wins the duel")
            await loser.screenshot(tmp_path / f"{name}-3-result.png")
            if winner is bo:
                await bo.press("Rematch")
        await ann.slash("balance")
        await expect(ann.messages.last).to_contain_text("You have 1,000 chips")
