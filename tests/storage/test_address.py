"""The forms of DATABASE_URL. Nothing here connects."""

import pytest

from bot.storage.choice import choose_backend
from bot.storage.postgres.address import read
from bot.storage.problems import DatabaseProblem

PLACE = "ann:open%40sesame@127.0.0.1:1/casino"


@pytest.mark.parametrize(
    "url",
    [
        f"postgres://{PLACE}?sslmode=require",
        f"postgresql+asyncpg://{PLACE}?ssl=require",
        f"POSTGRESQL+psycopg2://{PLACE}?sslmode=no-verify",
        f"psql 'postgresql://{PLACE}?sslmode=require'",
        f'export DATABASE_URL="postgresql://{PLACE}?pgbouncer=true&sslmode=require&supa=base.x',
        "jdbc:postgresql://127.0.0.1:1/casino?user=ann&password=open%40sesame&ssl=true",
        "host=127.0.0.1 port=1 dbname=casino user=ann password=open@sesame sslmode=require",
    ],
)
def test_a_form_that_a_provider_prints(url):
    assert read(url) == {
        "host": "127.0.0.1",
        "port": "1",
        "dbname": "casino",
        "user": "ann",
        "password": "open@sesame",
        "sslmode": "require",
    }


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        (f"postgresql://{PLACE}?sslaccept=strict", '"sslaccept"'),
        ("postgresql://127.0.0.1:1/casino?password=open&sesame=1", "%26"),
        ("postgresql://127.0.0.1:1/x?sesame=1@127.0.0.1/casino", "%3F"),
        ("host=127.0.0.1;password=sesame", "cannot be read"),
        ("Host=127.0.0.1;Password=sesame", "not a PostgreSQL URL"),
        ("PGPASSWORD=sesame psql -h 127.0.0.1 casino", "not a PostgreSQL URL"),
        ("prisma+postgres://127.0.0.1/?api_key=sesame", "not a PostgreSQL URL"),
        ("${{Postgres.DATABASE_URL}}", "not a PostgreSQL URL"),
    ],
)
def test_any_other_is_refused_with_the_reason(tmp_path, url, reason):
    with pytest.raises(DatabaseProblem) as refusal:
        choose_backend(tmp_path / "blackjack.db", url)
    assert reason in str(refusal.value) and "sesame" not in str(refusal.value)
