"""Queued jobs run on remembered rows, and a wrong guess never counts."""

import asyncio

import pytest

from bot.model.accounts import Kind, Movement, Person

ANN = Person(1, 2, "ann")


def grant(store, account):
    store.ledger.post(account, Movement(Kind.GRANT, 100), season=1, now=0)
    return account.chips


@pytest.fixture
async def account(database):
    def create(store):
        store.servers.register(ANN.server_id)
        return store.accounts.create(ANN).id

    created = await database.writer.run(create)
    await database.writer.run(lambda store: store.accounts.by_ids([created]))
    return created


async def grant_in_a_queue(database, account, jobs):
    seen = []

    def job(store):
        found = store.accounts.by_ids([account])[account]
        seen.append(found.chips)
        return grant(store, found)

    waiting = [database.writer.run(job) for _ in range(jobs)]
    *balances, _ = await asyncio.gather(*waiting, database.writer.run(lambda store: None))
    return balances, seen


async def test_a_right_guess_runs_each_job_once(database, account):
    assert await grant_in_a_queue(database, account, 3) == ([100, 200, 300], [0, 100, 200])


async def test_a_wrong_guess_is_undone_and_run_again(database, account):
    await database.writer.run(lambda store: grant(store, store.accounts.find(*ANN[:2])))
    assert await grant_in_a_queue(database, account, 1) == ([200], [0, 100])
    assert await grant_in_a_queue(database, account, 1) == ([300], [200])
