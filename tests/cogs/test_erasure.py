"""Nothing that names a person outlasts `/forget-me`, and nothing at all outlasts a purge.

A new table or column fails here until it is in COLUMNS. Then `fill` has to give the table a row,
and put the person into the column if it is marked as personal.
"""

import asyncio

import discord
import pytest

from bot.model.calendar import DAY, HOUR
from tests.cogs.test_privacy import clean_up, forget
from tests.cogs.test_shop import buy, list_role
from tests.database import connect, query
from tests.postgres import SERVER_URL
from tests.room import Player
from tests.tournaments import Event

NAME = "Zyxwquill"

# A star marks what can hold a user's id or name, alone, in JSON or in free text.
COLUMNS = {
    "accounts": """id server_id *user_id *name chips held blocked break_until forgetting daily_at
        daily_due daily_streak top_up_at first_round_at rounds wins losses blackjacks biggest_win
        streak best_streak net week week_net last_offer listed challenge challenge_answers
        challenge_shared challenge_finished challenge_streak challenge_week challenge_points
        lessons forgiven_at from_top_ups limited""",
    "actions": "id server_id at act *actor_id *actor_name *target_id *target_name *reason facts",
    "challenges": "server_id state",
    "entrants": "id tournament account score done in_a_hand dropped place state",
    "loss_limits": "account chips next_chips next_at day_start day_end",
    "medals": "server_id season account place board score",
    "schedule": "server_id kind due_at channel_id period",
    "flows": "server_id at kind chips",
    "grades": "account round method grade",
    "import_rows": "import_id *user_id *name amount",
    "imports": "id server_id at digest stage state",
    "ledger": "id account at season kind chips held balance round actor *note",
    "listings": "server_id role_id price days admin",
    "long_work": "server_id kind state",  # it names an admin only between two steps
    "purchases": """server_id *user_id role_id request account price days season joined_at pending
        due_at""",
    "receipts": "request asker entry",
    "rounds": "number server_id format facts",
    "servers": "id settings season removed_at purging changing_season",
    "tables": "channel_id table_id server_id owner live takes_bets changed_at state",
    "to_forget": "account server_id",
    "tournaments": """id server_id channel_id live shown state challenger opponent opened_at
        ended_at""",
    "traces": "server_id fingerprint erased_at break_until blocked",
    "unposted": "action channel_id server_id",
}
# These belong to no server, and so outlast a purge.
OF_THE_DATABASE = (
    {"meta": "identity created_at format in_use next_identify", "last_commits": "writer number at"}
    if SERVER_URL
    else {"meta": "identity created_at next_round"}
)
CLASSIFIED = [
    f"{table}.{column}"
    for table, columns in (COLUMNS | OF_THE_DATABASE).items()
    for column in columns.split()
]
PERSONAL = {column.replace("*", "") for column in CLASSIFIED if "*" in column}


def live_columns(room):
    if SERVER_URL:
        sql = """SELECT table_name, column_name FROM information_schema.columns
            WHERE table_schema = current_schema()"""
    else:
        sql = """SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
            WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
    return [f"{table}.{column}" for table, column in query(room.backend, sql)]


def contents(room):
    """Every value in the database, by column."""
    columns = live_columns(room)
    with connect(room.backend) as db:
        return {
            column: [row[0] for row in db.execute(f"SELECT {column} FROM {table_of(column)}")]
            for column in columns
        }


def table_of(column):
    return column.partition(".")[0]


def tables_with_rows(room):
    filled = {table_of(column) for column, values in contents(room).items() if values}
    return filled - OF_THE_DATABASE.keys()


def columns_naming(room, person):
    signs = [str(person.id).encode(), NAME.lower().encode()]
    packed = [person.id.to_bytes(8, order) for order in ("big", "little")]

    def names(value):
        raw = value if isinstance(value, bytes) else str(value).encode()
        return any(sign in raw.lower() for sign in signs) or any(sign in raw for sign in packed)

    return {column for column, values in contents(room).items() if any(map(names, values))}


@pytest.fixture
def person(room):
    """An admin who also plays."""
    return room.player(NAME, roles=[room.server.roles["Admin"]])


@pytest.fixture
def announce(room, monkeypatch):
    """Discord keeps a new season waiting for its winners, until this is called."""
    answered, get_member = asyncio.Event(), room.env.bot.http.get_member

    async def slowly(*arguments):
        monkeypatch.setattr(room.env.bot.http, "get_member", get_member)
        await room.env.external_wait(answered.wait(), reason="Discord is slow")
        return await get_member(*arguments)

    async def announce():
        answered.set()
        await room.env.settle()

    monkeypatch.setattr(room.env.bot.http, "get_member", slowly)
    return announce


async def fill(room, person):
    """Leaves a row in every table. Returns the person's `/forget-me`, still to be confirmed."""
    await room.play_round(person)
    await person.press("Start the new season", await person.slash("casino new-season"))
    # That season's medals wait for `announce`, so this one stands in for an earlier season's.
    medal = (
        "INSERT INTO medals SELECT server_id, 0, id, 1, 'chips', 5 FROM accounts WHERE user_id = ?"
    )
    query(room.backend, medal, person.id)

    log = room.server.create_text_channel("log")
    room.env.inject_error("POST", f"/channels/{log.id}/messages", status=503, times=None)
    await person.slash("casino staff", log_channel=log)
    await person.slash("casino economy", recap_channel=room.channel)
    await person.slash("limit", daily_loss="5000")
    await person.slash("casino grant", member=room.bo, amount="5", reason=f"from {NAME}")
    await room.admin.slash("casino grant", member=person, amount="5", reason=f"for {NAME}")

    upload = "balances.csv", f"user_id,name,amount\n{person.id},{NAME},5000".encode()
    await person.press("Import", await person.slash("casino import", file=upload))
    await person.slash("casino import", file=upload, mode="add")

    await list_role(room, role := room.server.create_role("VIP"), days=90)
    assert "You bought" in await buy(person, role)

    room.stack("K Q", dealer="9 9")
    await person.bet(100, solo=True, seed=NAME)
    await person.press("Stand")
    await room.play_round(person)
    await person.slash("coach")
    await person.press("Stand", await person.slash("challenge"))

    await person.slash("tournament create", hands=1)
    event = Event(room)
    for entrant in (person, room.ann):
        await event.press(entrant, "Enter")
    await event.start(person, room.ann)
    room.stack("K Q", "K 7", dealer="9 9")
    await event.hand((person, 100), (room.ann, 100))

    await room.cy.slash("daily")
    await forget(room.cy)
    # As when they ask in a server of another process.
    await room.database.writer.run(lambda store: store.erasure.ask_to_forget(room.bo.id))

    question = await person.slash("forget-me")
    room.env.inject_error("POST", "/interactions/*", status=500)  # which leaves a receipt
    await person.actor.slash(room.channel, "daily")

    assert tables_with_rows(room) == COLUMNS.keys(), "`fill` must give every table a row"
    assert columns_naming(room, person) == PERSONAL, "the stars must say where a person is named"
    return question


async def test_every_column_is_classified(room):
    classified = {column.replace("*", "") for column in CLASSIFIED}
    assert set(live_columns(room)) == classified, "bring COLUMNS up to date with the schema"


async def test_forget_me_leaves_only_a_trace_and_then_nothing(room, person, announce):
    other = room.env.create_guild("Other")
    manager = other.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    elsewhere = Player(room, other.add_member(person.actor.user, roles=[manager]))
    await elsewhere.slash("daily", channel=other.create_text_channel("casino"))
    question = await fill(room, person)

    await person.press("Erase my data", question)
    assert question.private == "Your data is erased."
    # A timed role has to be taken back first.
    assert columns_naming(room, person) <= {"purchases.user_id"}
    await announce()
    await room.wait(HOUR)
    assert columns_naming(room, person) == set()

    assert not tables_with_rows(room) & {"medals", "loss_limits"}
    assert len(contents(room)["traces.fingerprint"]) == 3  # one in each server, and cy's
    await room.wait(30 * DAY)
    await clean_up(room)
    assert contents(room)["traces.fingerprint"] == []


async def test_a_purge_leaves_nothing(room, person, announce):
    await fill(room, person)
    room.env.backend.remove_guild(room.server.id)
    await room.env.settle()
    # In 30 real days, rows would also go for their age, and hide what the purge has missed.
    query(room.backend, "UPDATE servers SET removed_at = removed_at - ?", 31 * DAY)
    assert tables_with_rows(room) == COLUMNS.keys()

    await clean_up(room)
    assert tables_with_rows(room) == set()
    assert columns_naming(room, person) == set()
    await announce()
    assert tables_with_rows(room) == set()
