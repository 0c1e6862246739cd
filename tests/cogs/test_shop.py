import discord
import pytest

from bot.casino.privacy import retention
from bot.model.calendar import DAY, HOUR
from tests.database import connect
from tests.room import Answer, Player, buttons_of, text_of


@pytest.fixture
async def vip(room):
    role = room.server.create_role("VIP")
    assert "is now for sale in `/shop`" in await list_role(room, role, days=2)
    return role


async def list_role(room, role, price="300", **options):
    return (await room.admin.slash("casino shop list", role=role, price=price, **options)).private


async def offer(player, role):
    front = await player.slash("shop")
    return Answer(await player.actor.select(front.message, [str(role.id)]))


async def buy(player, role):
    return (await player.press("Buy", await offer(player, role))).text


def has(player, role):
    return role.id in player.room.env.backend.get_member(player.room.server.id, player.id).role_ids


def stored(room, table="purchases"):
    with connect(room.backend) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def edit(room, role, **changes):
    room.env.backend.edit_role(room.server.id, role.id, changes)


async def new_season(room):
    await room.admin.press("Start the new season", await room.admin.slash("casino new-season"))


@pytest.mark.parametrize("terms", [{}, {"days": 2}])
async def test_a_second_press_pays_nothing(room, vip, terms):
    await list_role(room, vip, **terms)
    screen = await offer(room.ann, vip)
    button = buttons_of(screen.message)["Buy"]
    assert "You bought" in (await room.ann.press("Buy", screen)).text
    assert "already have" in (await room.ann.press_old(button, screen.message)).text
    assert has(room.ann, vip)
    assert await room.ann.chips() == 700


async def test_a_role_ends_on_time_across_a_restart_and_a_season(room, vip):
    await buy(room.ann, vip)
    await room.admin.slash("casino shop unlist", role=vip)
    await new_season(room)
    await room.restart()
    await room.wait(2 * DAY - 5)
    assert has(room.ann, vip)
    await room.wait(10)
    assert not has(room.ann, vip)
    assert not stored(room)


async def test_a_role_that_ended_during_downtime_goes_at_the_start(room, vip):
    await buy(room.ann, vip)

    def age(store):
        ((_, holder),) = store.shop.soonest(1)
        store.shop.save_purchase(store.shop.purchase(holder)._replace(due_at=1))

    await room.database.writer.run(age)
    await room.restart()
    assert not has(room.ann, vip)


async def test_a_refused_removal_is_tried_again(room, vip):
    await buy(room.ann, vip)
    room.env.inject_error("DELETE", "/guilds/*", status=403)
    await room.wait(2 * DAY + 5)
    assert has(room.ann, vip)
    await room.wait(HOUR)
    assert not has(room.ann, vip)


async def test_a_refused_role_is_refunded(room, vip):
    room.env.inject_error("PUT", "/guilds/*", status=403)
    assert "300 chips back" in await buy(room.ann, vip)
    assert await room.ann.chips() == 1000


@pytest.mark.parametrize("landed", [True, False])
async def test_a_pending_purchase_is_finished_or_refunded(room, vip, landed):
    room.env.inject_error("PUT", "/guilds/*", status=503)
    assert "didn't say" in await buy(room.ann, vip)
    assert "still checking" in await buy(room.ann, vip)
    if landed:
        room.env.backend.add_member_role(room.server.id, room.ann.id, vip.id)
    for _ in range(2):
        await room.restart()
        await room.wait(60)
    assert (has(room.ann, vip), await room.ann.chips()) == (landed, 700 if landed else 1000)


async def test_no_refund_reaches_the_next_season(room, vip):
    room.env.inject_error("PUT", "/guilds/*", status=503)
    await buy(room.ann, vip)
    await new_season(room)
    await room.wait(60)
    assert (await room.ann.chips(), stored(room)) == (1000, 0)


async def test_a_role_given_by_hand_stays(room, vip):
    dee = room.player("dee", roles=[vip])
    assert "already have" in await buy(dee, vip)
    await buy(room.ann, vip)
    room.server.remove_member(room.ann.actor)
    await room.wait(HOUR)
    room.server.add_member(room.ann.actor.user, roles=[vip])
    await room.wait(2 * DAY)
    assert has(dee, vip) and has(room.ann, vip) and not stored(room)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("price", "has changed"),
        ("unlisted", "no longer for sale"),
        ("deleted", "no longer for sale"),
        ("raised", "below the bot's highest"),
        ("managed", "manages it"),
        ("powers", "`mention_everyone`"),
        ("admin left", "put it back in the shop"),
        ("admin demoted", "put it back in the shop"),
        ("blocked", "blocked"),
    ],
)
async def test_each_sale_is_checked_again(room, vip, change, said):
    screen, server, backend = await offer(room.ann, vip), room.server, room.env.backend
    match change:
        case "price":
            await list_role(room, vip, "301", days=2)
        case "unlisted":
            await room.admin.slash("casino shop unlist", role=vip)
        case "deleted":
            backend.delete_role(server.id, vip.id)
        case "raised":
            edit(room, vip, position=99)
        case "managed":
            edit(room, vip, managed=True)
        case "powers":
            edit(room, vip, permissions=discord.Permissions(mention_everyone=True).value)
        case "admin left":
            server.remove_member(room.admin.actor)
        case "admin demoted":
            backend.get_member(server.id, room.admin.id).role_ids.clear()
        case "blocked":
            await room.admin.slash("casino block", member=room.ann)
    await room.env.settle()
    assert said in (await room.ann.press("Buy", screen)).text
    assert (has(room.ann, vip), await room.ann.chips()) == (False, 1000)


async def test_refusals(room, vip):
    bot = room.env.bot.get_guild(room.server.id).me
    assert "at least 1 chip" in await list_role(room, vip, "0")
    await list_role(room, vip, "5k")
    assert "balance is only 1,000 chips" in await buy(room.ann, vip)
    edit(room, bot.top_role, position=50)
    edit(room, vip, position=20)
    assert "below your highest" in await list_role(room, vip)
    await bot.guild.get_channel(room.channel.id).set_permissions(
        bot.guild.get_role(vip.id), manage_messages=True
    )
    assert "moderating permissions in" in await list_role(room, vip)
    edit(room, bot.top_role, permissions=0)
    assert "oauth2/authorize" in await list_role(room, vip)


async def test_forgetting_and_the_purge(room, vip):
    await buy(room.ann, vip)
    await buy(room.bo, vip)
    await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    await room.wait(HOUR + 1)
    assert (has(room.ann, vip), stored(room)) == (False, 1)
    casino = room.env.bot.casino
    await casino.database.writer.run(lambda store: store.servers.set_removed(room.server.id, 1))
    await retention.delete_what_is_due(casino, ())
    assert stored(room) == stored(room, "listings") == 0


@pytest.mark.parametrize("currency", ["gold coins", "🪙", "<a:gold:123456789012345678>"])
async def test_a_price_is_typed_and_shown_in_the_currency(room, vip, currency):
    await room.admin.slash("casino economy", currency=currency)
    assert f"250 {currency} to keep permanently" in await list_role(room, vip, f"250 {currency}")
    assert "chip" not in (await room.ann.slash("shop")).private
    assert f"for 250 {currency}." in await buy(room.ann, vip)


async def test_a_role_on_sale_cannot_become_the_moderator_role(room, vip):
    refused = await room.admin.slash("casino staff", moderator_role=vip)
    assert "`/casino shop unlist`" in refused.private
    assert "You bought" in await buy(room.ann, vip)
    await room.admin.slash("casino shop unlist", role=vip)
    assert "changed from" in (await room.admin.slash("casino staff", moderator_role=vip)).private


async def test_the_admin_is_told_of_channels_that_were_not_checked(room, vip):
    assert "can't see" not in await list_role(room, vip)
    hidden = {room.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    room.server.create_text_channel("staff", overwrites=hidden)
    own = room.env.bot.get_guild(room.server.id).me.top_role
    edit(room, own, permissions=discord.Permissions(manage_roles=True).value)
    await room.env.settle()
    assert "The bot can't see 1 channel" in await list_role(room, vip)


@pytest.mark.parametrize("elsewhere", [False, True])
async def test_forgetting_the_admin_who_listed_a_role_is_warned_of_and_logged(room, vip, elsewhere):
    await room.admin.slash(
        "casino staff", log_channel=(log := room.server.create_text_channel("l"))
    )
    assert "You listed" not in (await room.ann.slash("forget-me")).private
    admin, channel = room.admin, room.channel
    if elsewhere:
        other = room.env.create_guild("Other")
        admin = Player(room, other.add_member(admin.actor.user))
        channel = other.create_text_channel("casino")
    question = await admin.slash("forget-me", channel=channel)
    assert "You listed 1 role" in question.private
    await admin.press("Erase my data", question)
    posted = text_of(log.history()[-1])
    assert f"erased their own data: <@&{vip.id}>" in posted and str(admin.id) not in posted
    assert stored(room, "listings") == 0


async def rejoin(player):
    player.room.server.remove_member(player.actor)
    await player.room.wait(HOUR)
    player.actor = player.room.server.add_member(player.actor.user)


async def take_back(player):
    return (await player.press("Get my roles back", await player.slash("shop"))).text


async def test_a_permanent_role_comes_back_free_each_time_its_buyer_rejoins(room, vip):
    await list_role(room, vip)
    old_offer = await offer(room.ann, vip)
    await buy(room.ann, vip)
    await rejoin(room.ann)
    front = await room.ann.press("Buy", old_offer)
    assert "not charged" in front.text
    button = buttons_of(front.message)["Get my roles back"]
    assert f"You have <@&{vip.id}> again" in (await room.ann.press("Get my roles back", front)).text
    assert "no role to give back" in (await room.ann.press_old(button, front.message)).text
    assert (has(room.ann, vip), await room.ann.chips()) == (True, 700)

    await room.admin.slash("casino shop unlist", role=vip)
    await new_season(room)
    await room.restart()
    await rejoin(room.ann)
    await take_back(room.ann)
    await room.wait(DAY)
    assert (has(room.ann, vip), await room.ann.chips()) == (True, 1000)


@pytest.mark.parametrize("answered", [True, False])
async def test_a_timed_role_comes_back_for_the_time_that_is_left(room, vip, answered):
    await buy(room.ann, vip)
    await rejoin(room.ann)
    room.env.inject_error("PUT", "/guilds/*", status=503)
    assert "Try again" in await take_back(room.ann)
    if answered:
        await take_back(room.ann)
    else:
        room.env.backend.add_member_role(room.server.id, room.ann.id, vip.id)
    assert (has(room.ann, vip), await room.ann.chips()) == (True, 700)
    await room.wait(2 * DAY - HOUR + 5)
    assert not has(room.ann, vip)


@pytest.mark.parametrize("change", ["taken by hand", "powers", "moderator", "blocked", "forgotten"])
async def test_a_role_that_must_not_come_back(room, vip, change):
    await list_role(room, vip)
    await buy(room.ann, vip)
    await rejoin(room.ann)
    front = await room.ann.slash("shop")
    match change:
        case "taken by hand":
            await take_back(room.ann)
            room.env.backend.remove_member_role(room.server.id, room.ann.id, vip.id)
        case "powers":
            edit(room, vip, permissions=discord.Permissions(ban_members=True).value)
        case "moderator":
            await room.admin.slash("casino shop unlist", role=vip)
            await room.admin.slash("casino staff", moderator_role=vip)
        case "blocked":
            await room.admin.slash("casino block", member=room.ann)
        case "forgotten":
            await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    await room.env.settle()
    await room.ann.press("Get my roles back", front)
    assert not has(room.ann, vip)


async def test_forgetting_leaves_a_permanent_role_and_no_record_of_it(room, vip):
    await list_role(room, vip)
    await buy(room.ann, vip)
    await room.ann.press("Erase my data", await room.ann.slash("forget-me"))
    assert stored(room) == 0
    await room.wait(2 * HOUR)
    assert has(room.ann, vip)
