"""The forms of DATABASE_URL. Nothing here connects."""

import pytest

from bot.config import Config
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
        "host=127.0.0.1 port=1 dbname=casino user=ann sslmode=require password='open@sesame'",
        'psql "host=127.0.0.1 port=1 dbname=casino user=ann password=open@sesame sslmode=require"',
        f"DATABASE_URL=“postgresql://{PLACE}?ssl=True”",
        f"psql 'postgresql://{PLACE}?sslmode=require';",
        f"postgresql://{PLACE}&supa=base-pooler.x&sslmode=require",
        f"postgresql://{PLACE}?sslmode=require?pgbouncer=true",
    ],
)
def test_a_form_that_a_provider_prints(url):
    assert read(Config(database_url=url, _env_file=None).url()) == {
        "host": "127.0.0.1",
        "port": "1",
        "dbname": "casino",
        "user": "ann",
        "password": "open@sesame",
        "sslmode": "require",
    }


@pytest.mark.parametrize(
    ("query", "keyword", "value"),
    [
        ("sslmode=verify-full&ssl=true", "sslmode", "verify-full"),
        ("ssl=true&sslmode=verify-full", "sslmode", "verify-full"),
        ("options=--cluster=one", "options", "--cluster=one"),
        ("password=sesame==", "password", "sesame=="),
        ("password=open?sesame=1", "password", "open?sesame=1"),
        ("password=sesame&ApplicationName=casino", "application_name", "casino"),
    ],
)
def test_a_parameter_keeps_its_meaning(query, keyword, value):
    assert read(f"jdbc:postgresql://127.0.0.1:1/casino?{query}")[keyword] == value


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("postgresql://127.0.0.1:1/x?password=sesame&ssl=true&sslfactory=x", '"sslfactory"'),
        ("postgresql://127.0.0.1:1/x?sslmode=require;password=sesame", "cannot be read"),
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
