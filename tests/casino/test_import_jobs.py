"""An import and its undoing, when something else happens on the way."""

from dataclasses import replace

import pytest

from bot.casino.admin import import_preview, importing, seasons
from bot.casino.privacy.forgetting import forget_those_waiting
from bot.model.admin.imports import UNDO_DAYS, Mode, Names, Origin, Reading, Source, Stage
from bot.model.calendar import DAY
from tests.casino.harness import ADMIN, ANN, BO, SERVER, refused

FIRST, SECOND = 1, 2


@pytest.fixture(autouse=True)
def players(house):
    for person in (ANN, BO):
        house.set_chips(person, 1000)


async def confirm(house, casino, import_id=FIRST):
    """Begins an import that adds 500 each for Ann and Bo."""
    user_ids, digest = [ANN.user_id, BO.user_id], f"file {import_id}"
    reading = Reading(Origin(Source.SHEET), digest, user_ids, Names(["", ""]), [500, 500])
    await import_preview.prepare(casino, SERVER, import_id, reading, Mode.ADD)
    house.bank(importing.begin, ADMIN, import_id, 0)


async def finish(casino):
    await casino.long_work.run(importing.IMPORT_OR_UNDO, SERVER).finished()
    return await importing.look(casino, SERVER, FIRST)


async def test_an_import_ends_with_its_last_row(house, casino):
    await confirm(house, casino)
    done = await finish(casino)
    assert (done.stage, done.cut_short, done.imported) == (Stage.IMPORTED, False, 2)
    assert house.chips(ANN) == house.chips(BO) == (1500, 0)


async def test_an_import_stops_while_a_new_season_is_starting(house, casino):
    await confirm(house, casino)
    house.bank(lambda bank: bank.save_server(replace(bank.server, changing_season=True)))
    done = await finish(casino)
    assert (done.stage, done.cut_short, done.imported) == (Stage.IMPORTED, True, 0)
    assert house.chips(ANN) == (1000, 0)


@pytest.mark.parametrize("stage", [Stage.IMPORTED, Stage.UNDONE])
async def test_neither_an_import_nor_its_undoing_reaches_the_next_season(house, casino, stage):
    await confirm(house, casino)
    if stage is Stage.UNDONE:
        await finish(casino)
        house.bank(importing.begin_undoing, ADMIN, FIRST)
    assert await casino.games.commit(
        lambda tx: seasons.begin(tx, ADMIN, 1, 10), even_if_closed=True
    )
    done = await finish(casino)
    assert (done.stage, done.cut_short) == (stage, True)
    assert house.chips(ANN) == house.chips(BO) == (1000, 0)


async def test_a_second_import_waits_for_the_first(house, casino):
    await confirm(house, casino)
    with refused("still running"):
        await confirm(house, casino, SECOND)
    assert (await finish(casino)).stage is Stage.IMPORTED
    assert house.chips(ANN) == (1500, 0)


async def test_an_import_can_be_undone_for_30_days(house, casino):
    await confirm(house, casino)
    done = await finish(casino)
    house.wait(UNDO_DAYS * DAY - 1)
    assert house.bank(importing.why_not_undo, done) is None
    house.wait(1)
    with refused("can be undone for only", count=UNDO_DAYS):
        house.bank(importing.begin_undoing, ADMIN, FIRST)


async def test_undoing_passes_over_someone_who_is_about_to_be_erased(house, table, casino):
    table.deal(ANN)
    # As when another process takes the request, and this one learns of it after the import.
    house.tx(lambda tx: tx.store.erasure.ask_to_forget(ANN.user_id))
    await confirm(house, casino)
    await finish(casino)
    await forget_those_waiting(casino)
    house.bank(importing.begin_undoing, ADMIN, FIRST)
    assert (await finish(casino)).taken_back == 500
    assert (house.chips(ANN), house.chips(BO)) == ((1400, 100), (1000, 0))
