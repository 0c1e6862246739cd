"""Shard and database settings that need no PostgreSQL."""

import pytest

from bot.config import Config, SetupProblem
from bot.model.shard_set import ShardSet


def shards(count, ids):
    return Config(_env_file=None, shard_count=count, shard_ids=ids).shards()


@pytest.mark.parametrize(
    ("written", "ids"),
    [("", (0, 1, 2, 3)), ("1-2", (1, 2)), ("[2, 0]", (0, 2)), ("0-1,1,3", (0, 1, 3))],
)
def test_shard_ids(written, ids):
    assert shards(4, written) == ShardSet(4, ids)


@pytest.mark.parametrize(
    ("count", "written"), [(None, "0"), (4, "4"), (4, "2-1"), (4, "-1"), (4, "0,"), (4, "all")]
)
def test_wrong_shard_ids(count, written):
    with pytest.raises(SetupProblem, match="SHARD_IDS"):
        shards(count, written)


async def test_sqlite_refuses_a_part_of_the_shards(unstarted):
    code, output = await unstarted.command(SHARD_COUNT="2", SHARD_IDS="1", DATABASE_URL="")
    assert code == 1 and "only one process can use a SQLite file" in output
    assert not unstarted.path.exists()


async def test_another_kind_of_url_is_not_used(unstarted):
    unstarted.environment["DATABASE_URL"] = "mysql://bot:sesame@127.0.0.1:0/casino"
    bot = await unstarted.start()
    assert "is not used" in bot.log and bot.path.exists()
    code, output = await bot.command("move")
    assert code == 1 and "postgresql://" in output
    assert "sesame" not in bot.log + output
