"""`move`, `check`, `backup` and `restore`, and a wrong DATABASE_URL."""

import asyncio

import pytest
from yarl import URL

from bot.storage.audit import audit
from tests.loopback.process import until
from tests.loopback.seat import Seat, buttons, text
from tests.postgres import PASSWORD
from tests.postgres_process.support import dealt, hit, proxy_to, query
from tests.process.test_old_formats import ANN, CHANNEL, SERVER, last_private, write_format_1


async def succeeds(bot, *arguments, **environment):
    code, output = await bot.command(*arguments, **environment)
    assert code == 0, output
    assert PASSWORD not in output
    return output


async def test_a_casino_is_kept_until_it_is_moved(new_bot, discord, url, books):
    bot = new_bot()
    bot.target = "bot.cli:main"
    write_format_1(bot.path)
    await bot.start()
    assert "still using its existing data" in bot.log
    ann = Seat(discord, CHANNEL, ANN, SERVER)
    await until(lambda: ann.table)
    shown, proof = ann.table, (await ann.slash("verify", round=1)).private
    await ann.slash("coach")
    await until(lambda: "a total of 10 and the dealer shows 10" in str(last_private(ann)))
    code, output = await bot.command("move")
    assert code == 1 and "already using" in output
    await bot.kill()

    before = audit(bot.path)
    await succeeds(bot, "move")
    assert books() == before
    assert query(url, "SELECT account, round FROM grades") == [(1, 1)]
    assert not bot.path.exists()
    await bot.start()
    assert (await ann.slash("verify", round=1)).private == proof
    assert "ann has 13" in text(ann.table)
    await ann.click("Stand", shown)
    assert (await ann.balance())[1] == 0
    assert books().problems == []


@pytest.mark.parametrize("committed", [False, True])
async def test_an_interrupted_move_is_run_again(new_bot, url, books, committed):
    async with proxy_to(url) as proxy:
        bot = new_bot(DATABASE_URL=proxy.url)
        write_format_1(bot.path)

        async def kill(send):
            bot.process.kill()
            await bot.process.wait()
            if committed:
                send()
                await until(lambda: query(url, "SELECT to_regclass('meta')") != [(None,)])
            return True

        proxy.arm(b"COPY", kill)
        await bot.launch("move")
        await bot.exited()
        assert proxy.fired
        before = audit(bot.path)
        await succeeds(bot, "move")
        assert books() == before


async def test_backups_go_both_ways(new_bot, discord, books):
    bot = await new_bot().start()
    ann = await dealt(discord, 1)
    await hit(ann)
    assert "passed its check" in await succeeds(bot, "check")
    await succeeds(bot, "backup", "copy.db")
    assert audit(bot.folder / "copy.db") == books()
    code, output = await bot.command("restore", "copy.db")
    assert code == 1 and "stop that one first" in output
    await bot.kill()

    write_format_1(old := bot.folder / "old.db")
    before = books()
    code, output = await bot.command("move", DATABASE_PATH="old.db")
    assert code == 1 and "already holds blackjack data" in output
    assert old.exists() and books() == before

    await succeeds(bot, "restore", "copy.db", DATABASE_URL="", DATABASE_PATH="back.db")
    assert audit(bot.folder / "back.db").problems == []
    assert "is kept as" in await succeeds(bot, "restore", "back.db")
    assert books() == audit(bot.folder / "back.db")
    await bot.start()
    assert await ann.balance() == (900, 0)
    await dealt(discord, 2)
    assert books().problems == []


async def test_a_final_goes_on_after_a_move_and_is_refunded_by_a_restore(new_bot, discord, url):
    bot = await new_bot(DATABASE_URL="").start()
    ann, bo = Seat(discord, 10, 1), Seat(discord, 10, 2)
    await ann.slash("tournament create")
    for seat, label in ((ann, "Enter"), (bo, "Enter"), (ann, "Start")):
        await seat.click(label)
    for seat in (ann, bo):
        await until(lambda: "I'm here" in buttons(ann.table))
        await seat.click("I'm here")
    await until(lambda: "Max" in buttons(ann.table))
    await ann.click("Max")
    await bot.kill()

    bot.environment["DATABASE_URL"] = url
    await succeeds(bot, "move")
    await bot.start()
    await bo.click("Min")
    await until(lambda: "Stand" in buttons(ann.table))
    assert [(await seat.balance())[0] for seat in (ann, bo)] == [900, 900]
    await succeeds(bot, "backup", "copy.db")
    await bot.kill()

    await succeeds(bot, "restore", "copy.db")
    await bot.start()
    assert [await seat.balance() for seat in (ann, bo)] == [(1_000, 0)] * 2
    assert "passed its check" in await succeeds(bot, "check")


async def test_a_backup_of_format_1_goes_into_an_empty_database(new_bot, discord, books):
    bot = new_bot()
    write_format_1(bot.folder / "old.db")
    await succeeds(bot, "restore", "old.db")
    await bot.start()
    assert await Seat(discord, CHANNEL, ANN + 1, SERVER).balance() == (1_000, 0)
    assert books().problems == []


async def test_the_password_is_never_printed(new_bot, url):
    bot, place = new_bot(), f"127.0.0.1:{URL(url).port}"
    # However each is read, its host is 127.0.0.1 and its port is the server's or no number.
    wrong = [
        f"postgresql://blackjack:sesame@{place}/postgres",
        f"postgresql://blackjack:sesame%zz@{place}/postgres",
        f"postgresql://blackjack:sesame%ab@{place}/postgres",
        f"postgresql://127.0.0.1:sesame/sesame@{place}/postgres",
        f"postgresql://blackjack:open@127.0.0.1:sesame@{place}/postgres",
        "postgresql://127.0.0.1:sesame/postgres",
    ]
    for code, output in await asyncio.gather(*(bot.command(DATABASE_URL=url) for url in wrong)):
        assert code == 1 and "DATABASE_URL" in output
        assert "sesame" not in output and "Traceback" not in output


async def test_doctor_before_and_after_the_first_start(new_bot):
    bot = new_bot()
    assert "There is no database yet" in await succeeds(bot, "doctor")
    await bot.start()
    assert "passed its check" in await succeeds(bot, "doctor")


async def test_a_backup_is_taken_before_a_migration(new_bot, discord, url, books):
    bot = await new_bot().start()
    ann = await dealt(discord, 1)
    await bot.kill()
    before, [(old,)] = books(), query(url, "SELECT format FROM meta")
    bot.target = "tests.loopback.next_format_bot:main"
    bot.environment["DATABASE_PATH"] = "/dev/null/blackjack.db"
    for command, expected in ((["check"], 0), (["backup", "copy.db"], 0), (["run"], 1)):
        await bot.launch(*command)
        assert await bot.exited() == expected
    assert "needs a backup" in bot.log and query(url, "SELECT format FROM meta") == [(old,)]

    del bot.environment["DATABASE_PATH"]
    await bot.start()
    assert query(url, "SELECT format FROM meta") == [(old + 1,)]
    assert audit(bot.path.with_name(f"blackjack-format-{old}.db")) == before
    await hit(ann)
