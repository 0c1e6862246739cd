"""The tour's stops. Each gets a new bot and server; to add one, write a function with `@stop`.

Amounts are in the thousands, where a number that skipped the translator looks different.
"""

import asyncio
from unittest.mock import AsyncMock

import discord
from simcord.builders import ChannelHandle

from bot.casino.admin import seasons
from bot.casino.tables import playing
from bot.i18n.message import Term
from bot.model.economy import rankings
from bot.model.economy.shop import MemberRole
from bot.storage.sqlite import files
from bot.ui.interactions import command_text, reply
from cogs.admin import imports
from cogs.admin.import_upload import Upload
from tests.disk import failing_commits
from tests.i18n.stops_challenge import challenge
from tests.i18n.stops_coach import coach
from tests.i18n.stops_duels import DUEL_STOPS
from tests.i18n.stops_settings import SETTINGS_STOPS
from tests.room import buttons_of

STOPS = [challenge, coach, *DUEL_STOPS, *SETTINGS_STOPS]
DAY = 24 * 3600


def stop(function):
    STOPS.append(function)
    return function


async def set_the_scene(tour):
    await tour.admin.slash("casino limits", max_bet="50000")
    await tour.admin.slash("casino economy", starting_chips="20000", gift_limit="9000")


@stop
async def command_list(tour):
    tree = tour.bot.tree
    command_text._translate_all.cache_clear()  # which start-up has filled
    await tree.set_translator(command_text.CommandText(tour.bot.languages, tree))
    await tree.sync()


@stop
async def lobby(tour):
    await tour.ann.slash("blackjack")
    await tour.join(tour.ann, 1000)
    await tour.join(tour.bo, 2000)
    await tour.press(tour.bo, "Leave")
    await tour.admin.slash("casino close")


@stop
async def shared_round(tour):
    tour.stack("5 6", "K 6", dealer="K 6", then="9 K K")
    await tour.seat(tour.ann, tour.bo)
    await tour.press(tour.bo, "Hit")  # out of turn
    await tour.press(tour.ann, "All the rules", await tour.press(tour.ann, "How to play"))
    await tour.press(tour.ann, "Hint")
    await tour.join(tour.cy, 3000)
    await tour.press(tour.ann, "Double")
    await tour.press(tour.bo, "Hit")
    await tour.press(tour.bo, "Leave")
    tour.stack("K 9", "K 8", dealer="9 9")
    await tour.press(tour.ann, "Play again")


@stop
async def all_at_once(tour):
    tour.expect_data(r"\bguest\d+")
    players = [tour.ann, tour.bo, tour.cy, *(tour.room.player(f"guest{n}") for n in (1, 2))]
    tour.stack("K 9", "Q 9", "J 9", "10 9", "K 7", dealer="K 8")
    await tour.ann.slash("blackjack")
    await tour.press(tour.ann, "All at once")
    for player in players:
        await tour.join(player, 1000)
    await tour.press(tour.ann, "Deal")
    for player in (tour.bo, tour.bo, *players[2:], tour.ann):
        await tour.press(player, "Stand")
    await tour.press(tour.ann, "Review")


@stop
async def solo_tables(tour):
    await tour.admin.slash("casino tables", solo=False, all_at_once=True)
    await tour.cy.slash("blackjack", solo=True)
    tour.stack("K 9", dealer="9 9")
    await tour.join(tour.cy, 1000, "Bet")
    await tour.press(tour.bo, "Stand")  # not his table
    await tour.press(tour.cy, "Stand")
    await tour.press(tour.cy, "Leave")
    for _ in range(3):
        tour.stack("K 9", dealer="9 9")
    await tour.ann.bet(1000)
    await tour.press(tour.bo, "Take my bet back", await tour.bo.bet(2000))
    offer = (await tour.bo.bet(2000, seed="1")).result.response
    await tour.bo.actor.click(offer, label=tour.t(Term("button", "Play solo")))
    await tour.admin.slash("casino rules", decks=2)
    await tour.ann.slash("rules")
    await tour.admin.slash("casino close")


@stop
async def short_of_chips(tour):
    await tour.admin.slash("casino set", member=tour.ann, amount="1500")
    tour.stack("6 5", dealer="9 9")
    await tour.ann.bet(1000)
    await tour.ann.slash("balance")


@stop
async def a_full_table(tour):
    await tour.admin.slash("casino limits", seats=1)
    await tour.ann.slash("blackjack")
    await tour.join(tour.ann, 1000)
    await tour.press(tour.bo, "Play solo", await tour.bo.bet(2000))


@stop
async def returned_bets(tour):
    await tour.ann.slash("blackjack")
    await tour.join(tour.ann, 1000)
    await tour.admin.slash("casino limits", min_bet="2000")


@stop
async def lone_insurance(tour):
    for hand, answer in (("A K", "Even money"), ("A K", "No thanks"), ("K 9", "Insurance")):
        tour.stack(hand, dealer="A K")
        await tour.ann.bet(4000)
        for label in ("Hint", answer, "Review"):
            await tour.press(tour.ann, label)


@stop
async def finding_ones_way(tour):
    await tour.ann.slash("help")
    daily = await tour.ann.slash("daily")
    (play,) = buttons_of(daily.message)
    await tour.ann.press(play, daily)
    await tour.ann.press_old("1:offer:1:1000:", daily.message)


@stop
async def how_to_play(tour):
    await tour.admin.slash("help")
    await tour.ann.slash("blackjack")
    await tour.press(tour.ann, "How to play")
    tour.stack("8 8", "A K", "A 7", dealer="A 7")
    for player in (tour.ann, tour.bo, tour.cy):
        await tour.join(player, 4000)
    await tour.press(tour.ann, "How to play")
    await tour.press(tour.ann, "Deal")
    for player in (tour.ann, tour.bo, tour.cy):
        await tour.press(player, "How to play")
        await tour.press(player, "No insurance")
    for player in (tour.ann, tour.cy):
        await tour.press(tour.bo, "How to play")
        await tour.press(player, "How to play")
        await tour.press(player, "Stand")


@stop
async def leaving_the_chart(tour):
    tour.stack("8 4", dealer="K 7", then="4")  # 16 in three cards stands against a ten
    await tour.ann.bet(1000)
    for label in ("Hit", "Hint", "Stand", "Review"):
        await tour.press(tour.ann, label)


@stop
async def idle_players(tour):
    tour.stack("K 9", "A 7", dealer="9 9")
    await tour.seat(tour.ann, tour.bo)
    for _ in range(4):
        await tour.wait(23)
    past = await tour.choose(tour.ann, 1, await tour.ann.slash("history"))
    await tour.press(tour.ann, "Review", past)


@stop
async def insurance(tour):
    tour.stack("K 9", "A K", dealer="A K")
    await tour.seat(tour.ann, tour.bo, bet=4000)
    await tour.press(tour.ann, "Hint")
    await tour.press(tour.ann, "Insurance")
    await tour.press(tour.bo, "No insurance")
    tour.stack("K 9", "A K", dealer="A 7")
    await tour.press(tour.ann, "Bet ½")
    await tour.press(tour.bo, "Bet ×2")
    await tour.press(tour.ann, "Insurance")
    await tour.admin.slash("casino close")


@stop
async def split_and_surrender(tour):
    await tour.admin.slash("casino rules", surrender=True)
    tour.stack("8 8", dealer="9 9", then="K 9")
    await tour.ann.bet(1000)
    for label in ("Split", "Stand", "Stand"):
        await tour.press(tour.ann, label)
    tour.stack("K 6", dealer="K 9")
    await tour.join(tour.ann, 3000, "Other bet")
    await tour.press(tour.ann, "Surrender")
    await tour.ann.slash("history")


@stop
async def presets(tour):
    for name in ("vegas", "explorer", "aces-low"):
        await tour.admin.slash("casino preset", name=name)
        await tour.ann.slash("rules")
        tour.stack("5 6", dealer="K 9")
        await tour.ann.bet(1000)
        await tour.press(tour.ann, "Stand")
    await tour.ann.slash("strategy")


@stop
async def suggestions(tour):
    tour.expect_data(r"\b(half|all|2\.5k|900k|Europe/Berlin)\b")
    for typed in ("", "2.5k", "900k", "1", "?"):
        await tour.suggest(tour.ann, "blackjack", "bet", typed)
    await tour.suggest(tour.admin, "casino economy", "time_zone", "berl")


@stop
async def refusals_with_a_way_forward(tour):
    tour.stack("K 7", dealer="9 9")
    await tour.press(tour.ann, "Bet {bet}", await tour.ann.bet(30000), bet=20000)
    await tour.press(tour.ann, "Stand")
    await tour.ann.slash("balance")
    broke = await tour.press(tour.ann, "Play again")
    (top_up,) = buttons_of(broke.message)
    await tour.ann.press(top_up, broke)


@stop
async def plain_refusals(tour):
    for typed in ("?", "-5", "200%", "99999999999"):
        await tour.ann.bet(typed)
    robot = tour.room.server.add_member(tour.room.env.create_user("robot", bot=True))
    await tour.ann.slash("balance", member=robot)
    await tour.admin.slash("casino rules", aces="always 1", insurance=True)
    await tour.admin.slash("casino limits", min_bet="60000")
    await tour.ann.slash("verify", round=9)
    table = await tour.ann.slash("blackjack")
    await tour.ann.press_old("0:gone", table.message)
    await tour.ann.press_old("1:season:1", table.message)


@stop
async def missing_permissions(tour):
    denied = discord.PermissionOverwrite(embed_links=False, send_messages=False)
    server = tour.room.server
    channel = server.create_text_channel(
        "quiet",
        overwrites={
            server.default_role: denied,
            tour.ann.actor: discord.PermissionOverwrite(send_messages=True),
        },
    )
    await tour.ann.bet(1000, channel=channel)


@stop
async def closed_threads(tour):
    channel = tour.bot.get_channel(tour.room.channel.id)
    thread = await channel.create_thread(name="ann", type=discord.ChannelType.public_thread)
    await thread.edit(locked=True)
    await tour.room.env.settle()
    await tour.ann.bet(
        1000,
        channel=ChannelHandle(
            tour.room.env, tour.room.server, tour.room.env.backend.get_channel(thread.id)
        ),
    )


@stop
async def a_lost_answer(tour):
    tour.room.env.inject_error("POST", "/interactions/*", status=500)
    await tour.admin.actor.slash(
        tour.room.channel, "casino grant", member=tour.ann.actor, amount="5k"
    )
    tour.room.env.backend.faults.clear()
    await tour.admin.slash("balance")


@stop
async def a_long_season_change(tour):
    tour.patch.setattr(seasons, "_ACCOUNTS_A_JOB", 1)
    await tour.play_round(tour.ann)
    await tour.bo.slash("daily")
    await tour.press(
        tour.admin, "Start the new season", await tour.admin.slash("casino new-season")
    )


@stop
async def a_damaged_table(tour):
    await tour.ann.slash("blackjack")
    with files.connect(tour.room.database.path, "rw") as db:
        db.executescript("UPDATE tables SET state = '{'")
    await tour.ann.bet(1000)
    await tour.admin.slash("casino close")


@stop
async def wallet(tour):
    await tour.play_round(tour.ann)  # giving opens a day after it
    await tour.ann.slash("daily")
    await tour.ann.slash("daily")
    await tour.wait(DAY)
    await tour.ann.slash("daily")
    await tour.ann.slash("give", member=tour.bo, amount="2000")
    await tour.ann.slash("give", member=tour.bo, amount="8000")
    await tour.ann.slash("balance", member=tour.bo)
    await tour.ann.slash("history")
    await tour.bo.slash("history")


@stop
async def standings(tour):
    await tour.ann.slash("leaderboard")
    tour.expect_data(r"\bguest\d+")
    for number in range(rankings.PAGE_SIZE + 1):
        await tour.play_round(tour.room.player(f"guest{number}"))
        await tour.admin.slash("casino close")
    await tour.play_round(tour.ann)
    await tour.ann.slash("stats")
    for board in reversed(rankings.Board):
        page = await tour.ann.slash("leaderboard", by=board.value)
    await tour.ann.actor.click(page.message, label=tour.t(Term("button: the page after", "Next")))


@stop
async def looking_back(tour):
    tour.stack("K 6", dealer="A 7", then="4")
    await tour.ann.bet(9000)
    for label in ("Insurance", "Hit", "Stand"):
        await tour.press(tour.ann, label)
    past = await tour.choose(tour.ann, 1, await tour.ann.slash("history"))
    for label in ("Review", "Verify", "Back"):
        await tour.press(tour.ann, label, past)


@stop
async def strategy(tour):
    # The chart's own notation, which its key explains.
    tour.expect_data(r"^[HSDPR][hsdpr]*$|`[HSDPR]`|\bA, A\b|^A$")
    await tour.ann.slash("strategy")


@stop
async def fairness(tour):
    await tour.ann.slash("verify")
    tour.stack("K Q", dealer="9 9")
    await tour.ann.bet(1000, seed="luck")
    await tour.bo.slash("blackjack", seed="more luck")
    await tour.cy.bet(1000, seed="most luck")
    await tour.ann.slash("verify")
    await tour.press(tour.ann, "Stand")
    await tour.ann.slash("verify", round=1)
    await tour.ann.slash("verify", round=1, commitment="ab")
    await tour.ann.slash("verify", seed="luck")


@stop
async def stepping_back(tour):
    await tour.press(tour.ann, "Cancel", await tour.ann.slash("break", days=1))
    question = await tour.ann.slash("break", days=7)
    await tour.press(tour.ann, "Start my break", question)
    await tour.ann.press_old("1:cancel", question.message)
    await tour.ann.bet(1000)
    await tour.play_round(tour.bo)
    await tour.press(tour.bo, "Erase my data", await tour.bo.slash("forget-me"))


@stop
async def managing_members(tour):
    tour.expect_data("a prize")
    for command in ("grant", "take", "set"):
        await tour.admin.slash(f"casino {command}", member=tour.ann, amount="5k", reason="a prize")
    await tour.admin.slash("casino block", member=tour.ann)
    await tour.ann.bet(1000)
    await tour.admin.slash("casino unblock", member=tour.ann)
    await tour.press(tour.admin, "Block", await tour.admin.slash("casino ledger", member=tour.ann))


@stop
async def managing_the_casino(tour):
    await tour.play_round(tour.ann)
    await tour.admin.slash("casino settings")
    await tour.admin.slash("casino export")
    question = await tour.admin.slash("casino new-season")
    await tour.press(tour.admin, "Start the new season", question)
    await tour.ann.slash("history")


@stop
async def choosing_a_language(tour):
    tour.expect_data(r"`\w+`")  # the log names a setting by its option
    await tour.admin.slash("casino language", for_everyone=True)
    await tour.admin.slash("casino language", name="en")
    await tour.admin.slash("casino language", name="automatic")
    await tour.admin.slash("casino log")


@stop
async def staff_and_their_log(tour):
    tour.expect_data(r"a prize|`\w+`")  # the log names a setting by its option
    server, admin = tour.room.server, tour.admin
    log, role = server.create_text_channel("log"), server.create_role("Moderators")
    await admin.slash("casino log")
    await admin.slash("casino staff", moderator_role=role, log_channel=log)
    await tour.play_round(tour.ann)
    await admin.slash("casino grant-all", amount="5k", reason="a prize")
    await admin.slash("casino rules", surrender=False)
    await admin.slash("casino block", member=tour.bo)
    await tour.cy.press_old(f"1:block:{tour.bo.id}:0", (await tour.cy.slash("help")).message)
    await admin.slash("casino channels", add=log)
    await tour.ann.bet(1000)
    await admin.slash("casino channels", add=tour.room.channel)
    await admin.slash("casino settings")
    await tour.press(admin, "Older", await admin.slash("casino log"))
    closed = {server.default_role: discord.PermissionOverwrite(send_messages=False)}
    await admin.slash(
        "casino staff", log_channel=server.create_text_channel("x", overwrites=closed)
    )
    tour.room.env.inject_error("POST", f"/channels/{log.id}/messages", status=403)
    await admin.slash("casino close")


@stop
async def a_currency_and_farming(tour):
    await tour.admin.slash("casino economy", currency="🪙", receive_limit="2000")
    await tour.admin.slash("casino economy", currency="*")
    await tour.admin.slash("casino economy", time_zone="?")
    await tour.play_round(tour.ann)
    await tour.wait(DAY)
    for amount in ("3000", "2000", "1000"):
        await tour.ann.slash("give", member=tour.bo, amount=amount)
    await tour.admin.slash("casino economy", account_age_days=3650)
    await tour.ann.slash("daily")


@stop
async def shopping(tour):
    tour.expect_data(r"<@&\d+>|<#\d+>|\bVIP\b|`ban_members`|https://discord\.com/oauth2\S+")
    server, admin, ann = tour.room.server, tour.admin, tour.ann
    role = server.create_role("VIP")
    mighty = server.create_role("VIP", permissions=discord.Permissions(ban_members=True))

    async def buy(player):
        offer = await tour.choose(player, role.id, await player.slash("shop"))
        await tour.press(player, "Buy", offer)

    await ann.slash("shop")
    await admin.slash("casino shop list", role=mighty, price="2k")
    await admin.slash("casino shop list", role=role, price="2k", days=1)
    await tour.press(ann, "Back", await tour.choose(ann, role.id, await ann.slash("shop")))
    for status in (403, 503):
        tour.room.env.inject_error("PUT", "/guilds/*", status=status)
        await buy(tour.bo)
    tour.room.env.inject_error("GET", "/guilds/*", status=503)
    for _ in range(3):
        await buy(ann)
    with tour.bot.get_cog("Shop").in_hand(MemberRole(server.id, ann.id, role.id)):
        await buy(ann)
    server.remove_member(ann.actor)
    await tour.wait(60)
    ann.actor = server.add_member(ann.actor.user)
    tour.room.env.inject_error("PUT", "/guilds/*", status=503)
    for _ in range(2):
        await tour.press(ann, "Get my roles back", await ann.slash("shop"))
    await admin.slash("forget-me")
    await tour.wait(DAY + 1)
    await admin.slash("casino shop unlist", role=role)
    await ann.slash("history")
    await admin.slash("casino report")
    own = tour.bot.get_guild(server.id).me.top_role
    tour.room.env.backend.edit_role(server.id, own.id, {"permissions": 0})
    await admin.slash("casino shop list", role=role, price="2k")
    tour.bot.get_guild(server.id).unavailable = True
    assert (await ann.slash("shop")).message.embeds == []


@stop
async def importing(tour):
    tour.expect_data(r"`[^`]*`|\b(amount|\d{4})\b")  # the file's own cells, and an id's end
    tour.patch.setattr(imports, "_PROGRESS_SECONDS", 0.02)
    commit = tour.bot.casino.long_work._commit

    async def slowly(job):  # so that progress is shown
        await asyncio.sleep(0.1)
        return await commit(job)

    tour.patch.setattr(tour.bot.casino.long_work, "_commit", slowly)
    rows = [f"{tour.ann.id},5000", "310000000000004567,90000", *["nobody,1"] * 4]
    file = ("balances.csv", "\n".join(["user_id,amount", *rows]).encode())
    await tour.press(tour.admin, "Cancel", await tour.admin.slash("casino import", file=file))
    preview = await tour.admin.slash("casino import", file=file, divide_by=2)
    done = await tour.press(tour.admin, "Import", preview)
    await tour.ann.slash("leaderboard")
    await tour.admin.slash("casino import", file=file, mode="add")
    await tour.admin.slash("casino set", member=tour.ann.actor, amount="70")
    await tour.press(tour.admin, "Undo the import", await tour.press(tour.admin, "Undo", done))
    await tour.ann.slash("history")
    await tour.admin.slash("casino log")
    await tour.admin.slash("casino import", file=("empty.csv", b" "))
    for unreadable in (b"[{}" + b"," * 1_600_000, b"1" * 600_000):
        tour.patch.setattr("bot.importing.reader._SMALL_BYTES", len(unreadable))
        await tour.admin.slash("casino import", file=("b.csv", unreadable))
    tour.patch.setattr(discord.Attachment, "read", AsyncMock(side_effect=TimeoutError))
    await tour.admin.slash("casino import", file=file)
    tour.patch.setattr(imports, "_MOST_UPLOADS", 0)
    await tour.admin.slash("casino import", file=file)


@stop
async def a_slow_upload(tour):
    tour.expect_data(r"`[^`]*`|\bamount\b")  # the file's own cells
    tour.patch.setattr(imports, "_PROGRESS_SECONDS", 0.02)

    def slowed(step):
        async def slowly(*args):
            await asyncio.sleep(0.1)
            return await step(*args)

        return slowly

    for step in ("_read", "_member_names"):  # before the rows are counted, and after
        tour.patch.setattr(Upload, step, slowed(getattr(Upload, step)))
    file = ("balances.csv", f"user_id,amount\n{tour.ann.id},5000".encode())
    await tour.admin.slash("casino import", file=file)


@stop
async def a_final_table(tour):
    tour.expect_data(r"`\w+`")  # the log names a setting by its option
    await tour.admin.slash("tournament create", hands=3, cut=5, added_prize="2000", repeat=True)
    for player in (tour.ann, tour.bo, tour.cy, tour.admin):
        await tour.press(player, "Enter")
    await tour.press(tour.admin, "Withdraw")
    await tour.press(tour.admin, "Start")
    await tour.press(tour.ann, "I'm here")
    await tour.press(tour.bo, "I'm here")
    await tour.wait(61)
    await tour.cy.slash("tournament show")
    tour.stack("K 7", "K Q", "K 9", dealer="A 7")
    await tour.join(tour.ann, 500, "Other bet")
    await tour.press(tour.bo, "Min")
    await tour.press(tour.ann, "No insurance")
    await tour.press(tour.bo, "No insurance")
    await tour.press(tour.ann, "Stand")
    await tour.press(tour.bo, "Stand")
    tour.stack("K Q", "K 9", "K 7", dealer="9 9")
    await tour.wait(7)
    await tour.press(tour.bo, "Min")
    await tour.press(tour.ann, "Max")
    await tour.wait(600)
    await tour.bo.slash("stats")
    await tour.bo.slash("history")
    await tour.admin.slash("tournament cancel")
    await tour.admin.slash("casino log")


@stop
async def a_short_stack(tour):
    await tour.admin.slash("tournament create", hands=2)
    for player in (tour.ann, tour.bo):
        await tour.press(player, "Enter")
    await tour.press(tour.admin, "Start")
    for player in (tour.ann, tour.bo):
        await tour.press(player, "I'm here")
    tour.stack("K 7", "K 7", dealer="9 9")
    for label in ("Min", "Stand"):
        for player in (tour.ann, tour.bo):
            await tour.press(player, label)
    await tour.wait(7)
    tour.stack("6 5", "6 5", dealer="9 9")
    await tour.press(tour.bo, "Max")
    await tour.press(tour.ann, "Min")


@stop
async def a_qualifier(tour):
    tour.expect_data(r"\bguest\d+")
    await tour.admin.slash("tournament create", hands=1, buy_in="0")
    for player in (tour.ann, *(tour.room.player(f"guest{n}") for n in range(11))):
        await tour.press(player, "Enter")
    await tour.press(tour.admin, "Start")
    tour.stack("K Q", dealer="9 9")
    private = await tour.press(tour.ann, "Play")
    await tour.press(tour.ann, "Max", private)
    await tour.press(tour.ann, "Stand", private)
    await tour.wait(6)


@stop
async def slow_answers(tour):
    await tour.ann.slash("blackjack")
    start = reply.Reply.__init__

    def start_late(self, *args):
        start(self, *args)
        self._start_deferral()

    tour.patch.setattr(reply.Reply, "__init__", start_late)
    await tour.press(tour.ann, "Join")
    await tour.ann.slash("leaderboard")
    await tour.ann.slash("blackjack")
    await tour.admin.slash("tournament create")


@stop
async def trouble(tour):
    tour.stack("K 9", dealer="9 9")
    await tour.ann.bet(1000)
    async with failing_commits(tour.room.database):
        await tour.ann.slash("daily")
    assert tour.errors.take()
    tour.patch.setattr(playing, "move", lambda *_: 1 / 0)
    await tour.press(tour.ann, "Stand")
    assert len(tour.errors.take()) == 1
    tour.bot.router.closing = True
    await tour.ann.slash("balance")
