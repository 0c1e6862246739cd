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
            "HEARTBEAT_URL is not a web address. Copy it again from your uptime monitor, "
            "including the https:// at the start."
        )

    def shards(self) -> ShardSet:
        if (count := self.shard_count) is None:
            if self.shard_ids:
                raise SetupProblem(
                    "SHARD_IDS needs SHARD_COUNT. Set SHARD_COUNT to the total number of shards, "
                    "or "
                    "remove SHARD_IDS."
                )
            return ALL_SHARDS
        ids: set[int] = set()
        for part in (self.shard_ids or f"0-{count - 1}").strip("[] ").split(","):
            run = re.fullmatch(r"\s*(\d{1,5})\s*(?:[-–]\s*(\d{1,5})\s*)?", part)
            if not run or not int(run[1]) <= int(run[2] or run[1]) < count:
                raise SetupProblem(
                    "SHARD_IDS is not valid. Write a range such as 0-3, or a list such as 0,2. "
                    "Each "
                    f"number must be from 0 to {count - 1}, because SHARD_COUNT is {count}."
                )
            ids.update(range(int(run[1]), int(run[2] or run[1]) + 1))
        return ShardSet(count, tuple(sorted(ids)))

    def token(self) -> str:
        token = self.discord_token.get_secret_value().strip().strip(_QUOTES).removeprefix("Bot ")
        if not token:
            raise SetupProblem(
                "No bot token is set. Copy the token from the Bot page of Discord's developer "
                "portal. Put it after DISCORD_TOKEN= in a file named .env, or set that "
                f"environment variable. {where_it_looked(Path.cwd())}"
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise SetupProblem(
                "DISCORD_TOKEN contains a space or another character that can't be in a token. "
                "Copy it again from the Bot page of Discord's developer portal."
            )
        return token


def load_config() -> Config:
    try:
        return Config()
    except UnicodeError:
        raise SetupProblem(
            "The file .env is not UTF-8 text. Open it in a text editor, and save it as UTF-8."
        ) from None
    except ValidationError as error:
        first = error.errors()[0]
        if (name := str(first["loc"][0]).upper()) != "DATABASE_PATH":
            raise SetupProblem(
                f"{name} is not valid. {first['msg']}. Correct it in .env or the environment."
            ) from None
        raise SetupProblem(
            "This system can't use the path in DATABASE_PATH. Choose a path with only plain "
            "ASCII characters."
        ) from None
    except OSError as error:
        raise SetupProblem(
            f"Cannot read .env ({error.strerror}). Give this user permission to read the file."
        ) from None
