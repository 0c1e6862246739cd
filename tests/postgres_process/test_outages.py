"""The database goes away, and comes back."""

import asyncio

import pytest

from bot.storage.choice import postgres_backend
from tests.loopback.process import until
from tests.loopback.seat import Seat, progress
from tests.postgres import running_cluster
from tests.postgres_process.support import dealt, hit, proxy_to, query


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_a_restart_under_load(new_bot, discord, mode):
    with running_cluster() as cluster:
        bot = await new_bot(DATABASE_URL=cluster.url).start()
        await until(lambda: "Ready as" in bot.log)
        ann, *others = [await dealt(discord, number) for number in range(1, 7)]
        grants = {seat.user: [] for seat in others}

        async def keep_granting():
            for _ in range(200):
                for seat in others:
                    grant = await seat.send_slash("casino grant", member=seat, amount="1")
                    grants[seat.user].append(grant)
                await asyncio.sleep(0.1)

        load = asyncio.create_task(keep_granting())
        await until(lambda: len(discord.exchanges) > 30)
        await asyncio.to_thread(cluster.stop, mode)
        click = await ann.send_click("Hit")
        await asyncio.sleep(4)  # several heartbeats
        load.cancel()
        await asyncio.to_thread(cluster.start)
        # Behind a commit whose outcome is being found out, a move waits instead.
        await until(lambda: click.private or progress(ann.table)[1])
        assert all("nothing was changed" in told for told in click.private)
        await until(lambda: "The database is back" in bot.log)

        for seat in others:
            sent = grants[seat.user]
            await until(lambda sent=sent: all(each.shown_seconds or each.failed for each in sent))
            given = [g for g in sent if g.kind and "nothing was changed" not in str(g.private)]
            assert await seat.balance() == (900 + len(given), 100)
        assert progress(ann.table)[1] == (0 if click.private else 1)
        await hit(ann)
        assert bot.log.count(" ERROR ") == 1
        assert postgres_backend(bot.path, cluster.url).audit().problems == []
        await bot.kill()


@pytest.mark.parametrize("lands", [False, True])
async def test_a_connection_lost_during_commit(new_bot, discord, url, books, lands):
    async with proxy_to(url) as proxy:
        await new_bot(DATABASE_URL=proxy.url).start()
        ann = Seat(discord, 10, user=1)
        await ann.balance()

        async def cut(send):
            if lands:
                send()
            return True

        proxy.arm(b"daily", cut)
        claim = await ann.slash("daily")
        (told,) = await until(lambda: claim.private)
        assert proxy.fired
        # One that did not land is run again.
        assert "500" in told and "already" not in told
        assert await ann.balance() == (1_500, 0)
        assert query(url, "SELECT count(*) FROM ledger") == [(2,)]
        assert books().problems == []


async def test_a_commit_lost_in_a_crash_is_not_taken_for_a_later_one(new_bot, discord):
    with running_cluster() as cluster:
        async with proxy_to(cluster.url) as proxy:
            bot = await new_bot(DATABASE_URL=proxy.url).start()
            await until(lambda: "Ready as" in bot.log)
            ann = Seat(discord, 10, user=1)
            await ann.balance()

            async def crash(send):
                await until(lambda: claim.kind)
                await asyncio.to_thread(crash_and_use_ids)
                return True

            def crash_and_use_ids():
                cluster.stop("immediate")
                cluster.start()
                for _ in range(10):
                    query(cluster.url, "CREATE TEMPORARY TABLE a_neighbours ()")

            query(cluster.url, "ALTER SYSTEM SET wal_writer_delay = '10s'")
            query(cluster.url, "SELECT pg_reload_conf()")
            proxy.arm(b"daily", crash)
            claim = await ann.send_slash("daily")
            assert "500" in (await until(lambda: claim.private))[0]
            assert await ann.balance() == (1_500, 0)
            await bot.kill()


async def test_long_work_resumes_after_a_commit_of_unknown_outcome(new_bot, discord, url, books):
    async with proxy_to(url) as proxy:
        bot = await new_bot(DATABASE_URL=proxy.url).start()
        ann = await dealt(discord, 1)
        await ann.click("Stand")
        before, _ = await ann.balance()

        async def land_and_go_down(send):
            send()
            proxy.down = True
            return True

        proxy.arm(b"GrantToAll", land_and_go_down)
        await ann.send_slash("casino grant-all", amount="7")
        await until(lambda: "outcome is not known" in bot.log, 40)
        proxy.down = False
        await until(lambda: query(url, "SELECT 1 FROM ledger WHERE kind = 'grant'"))
        assert await ann.balance() == (before + 7, 0)
        assert books().problems == []
        await bot.kill()
