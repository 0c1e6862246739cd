"""This module reads the operator's settings from the environment or `.env`."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.env_file import where_it_looked
from bot.model.shard_set import ALL_SHARDS, ShardSet

_QUOTES = "\"'“”‘’"

DOUBLE_TAP_MS = 500
ACTIONS_PER_MINUTE = 240  # twice what the double-tap guard lets a player reach at a table


class SetupProblem(Exception):
    """A setup problem tells the operator what to fix, in a plain sentence."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        validate_default=True,
        extra="ignore",
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Path("data/blackjack.db")
    database_url: SecretStr = SecretStr("")
    shard_count: Annotated[int, Field(ge=1, le=4_096)] | None = None
    shard_ids: str = ""
    double_tap_ms: Annotated[int, Field(ge=0, le=5_000)] = DOUBLE_TAP_MS
    actions_per_minute: Annotated[int, Field(ge=0)] = ACTIONS_PER_MINUTE
    backups_kept: Annotated[int, Field(ge=0)] = 7
    health_port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    health_host: str = "127.0.0.1"
    heartbeat_url: SecretStr = SecretStr("")

    @field_validator("database_path")
    @classmethod
    def _in_full(cls, path: Path) -> Path:
        return path.expanduser().resolve()

    def url(self) -> str:
        text = self.database_url.get_secret_value().strip()
        # A quote that is only at the end may close a value, as in password='open sesame'.
        return text.strip(_QUOTES) if text.startswith(tuple(_QUOTES)) else text

    def heartbeat(self) -> URL | None:
        if not (text := self.heartbeat_url.get_secret_value().strip().strip(_QUOTES)):
            return None
        with suppress(ValueError):
            if (url := URL(text)).scheme in ("http", "https") and url.host:
                return url
        raise SetupProblem(
            "HEARTBEAT_URL is not a web address: copy it again from your uptime monitor, with "
            "its https://."
        )

    def shards(self) -> ShardSet:
        if (count := self.shard_count) is None:
            if self.shard_ids:
                raise SetupProblem("SHARD_IDS needs SHARD_COUNT, the number of shards in all.")
            return ALL_SHARDS
        ids: set[int] = set()
        for part in (self.shard_ids or f"0-{count - 1}").strip("[] ").split(","):
            run = re.fullmatch(r"\s*(\d{1,5})\s*(?:[-–]\s*(\d{1,5})\s*)?", part)
            if not run or not int(run[1]) <= int(run[2] or run[1]) < count:
                raise SetupProblem(
                    f"SHARD_IDS should be like 0-3 or 0,2, with each from 0 to {count - 1}, as "
                    f"SHARD_COUNT is {count}."
                )
            ids.update(range(int(run[1]), int(run[2] or run[1]) + 1))
        return ShardSet(count, tuple(sorted(ids)))

    def token(self) -> str:
        token = self.discord_token.get_secret_value().strip().strip(_QUOTES).removeprefix("Bot ")
        if not token:
            raise SetupProblem(
                "No bot token: copy it from the Bot page of Discord's developer portal into "
                f"DISCORD_TOKEN, in .env or the environment. {where_it_looked(Path.cwd())}"
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise SetupProblem(
                "DISCORD_TOKEN has a space or another character that no token has: copy it again."
            )
        return token


def load_config() -> Config:
    try:
        return Config()
    except UnicodeError:
        raise SetupProblem("The file .env is not UTF-8 text: save it again as UTF-8.") from None
    except ValidationError as error:
        first = error.errors()[0]
        if (name := str(first["loc"][0]).upper()) != "DATABASE_PATH":
            raise SetupProblem(f"{name} is not valid. {first['msg']}.") from None
        raise SetupProblem(
            "DATABASE_PATH is no path that this system can use: write it in plain ASCII."
        ) from None
    except OSError as error:
        raise SetupProblem(f"Cannot read .env ({error.strerror}): let this user read it.") from None
