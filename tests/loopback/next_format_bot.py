"""The real command, with one more migration on each database."""

from bot import cli
from bot.storage.postgres import schema
from bot.storage.sqlite import files

_SCRIPT = "CREATE TABLE novelties (name TEXT);"


def main():
    on_sqlite, on_postgres = files.migrations(), schema.migrations()
    files.migrations = lambda: [*on_sqlite, _SCRIPT]
    schema.migrations = lambda: on_postgres | {max(on_postgres) + 1: _SCRIPT}
    cli.main()
