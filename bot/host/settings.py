"""The host's settings, from the environment or a .env file."""

import contextlib
import io
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

from bot.reading.files import decoded
from bot.registry import GAMES

NO_TOKEN = (
    "DISCORD_TOKEN is not set: create an application at https://discord.com/developers/applications,"
    " copy the token from its Bot page, and put DISCORD_TOKEN=<token> in a file named .env."
)

# Between double quotes dotenv reads these as escapes, but in a setting they are a Windows path's.
_AS_TYPED = str.maketrans(dict(zip("\a\b\f\n\r\t\v", (f"\\{c}" for c in "abfnrtv"), strict=True)))
_MISNAMED = ".env.txt", "env", "env.txt", ".env.example"


class SettingsError(Exception):
    """A setting that cannot be used, in one sentence that never quotes its value."""


def _token(text: str) -> str:
    token = text.removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("not a token")
    return token


def _shard_ids(text: str) -> list[int]:
    ids: set[int] = set()
    for part in re.split(r"[,;\s]+", text.strip("[] ")):
        first, _, last = part.partition("-")
        ids.update(range(int(first), int(last or first) + 1))
    return sorted(ids)


def _games(text: str) -> list[str]:
    games = list(GAMES) if text.lower() == "all" else re.findall(r"[^,;\s]+", text.lower())
    if not set(games) <= set(GAMES):
        raise ValueError("not a game")
    return games


WithoutEndSlash = AfterValidator(lambda url: url.rstrip("/"))


class Settings(BaseModel):
    """Each field's description says what its value must be, for the error when it is not."""

    model_config = ConfigDict(frozen=True, alias_generator=str.upper)

    discord_token: Annotated[SecretStr, BeforeValidator(_token)] | None = Field(
        None, description="the bot's token alone, with no spaces"
    )
    database_url: SecretStr = SecretStr("sqlite:///data/facedown.db")
    daily_backups: bool = Field(True, description="on or off")
    backup_folder: Annotated[Path, BeforeValidator(os.path.expanduser)] | None = Field(
        None, description="a folder"
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(str.upper)
    ] = Field("INFO", description="DEBUG, INFO, WARNING, ERROR or CRITICAL")
    games: Annotated[frozenset[str], BeforeValidator(_games)] = Field(
        frozenset(GAMES),
        min_length=1,
        description=f"some of {', '.join(GAMES[:-1])} and {GAMES[-1]}, such as vaesen,tarot",
    )
    shard_count: int | None = Field(None, ge=1, description="a whole number from 1 up")
    shard_ids: Annotated[list[int], BeforeValidator(_shard_ids)] | None = Field(
        None, min_length=1, description="a list such as 0,1 or 0-3"
    )
    health_port: int | None = Field(None, ge=1, le=65535, description="a port from 1 to 65535")
    health_host: str = Field(
        "127.0.0.1", pattern=r"^[\w.:-]+$", description="an address such as 127.0.0.1 or 0.0.0.0"
    )
    discord_api_url: Annotated[str, Field(pattern=r"^https?://\S+$"), WithoutEndSlash] | None = (
        Field(None, description="an http:// or https:// address")
    )
    discord_gateway_url: str | None = Field(
        None, pattern=r"^wss?://\S+$", description="a ws:// or wss:// address"
    )

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and self.shard_ids[-1] >= (self.shard_count or 0):
            raise SettingsError("SHARD_IDS needs a SHARD_COUNT that is above each of them.")
        return self


def read_settings(
    file: Path = Path(".env"), environment: Mapping[str, str] = os.environ
) -> Settings:
    """The environment wins over the file, and an empty value counts as none."""
    pairs = [*_read_env_file(file), *environment.items()]
    try:
        return Settings.model_validate({k.upper(): v.strip() for k, v in pairs if v.strip()})
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        wanted = Settings.model_fields[name.lower()].description
        raise SettingsError(f"{name} must be {wanted}.") from None


def why_no_token(folder: Path = Path()) -> str:
    for name in _MISNAMED:
        with contextlib.suppress(SettingsError):
            if any(key.upper() == "DISCORD_TOKEN" for key, _ in _read_env_file(folder / name)):
                return f"DISCORD_TOKEN is in {name}, which is not read: name that file .env."
    return NO_TOKEN


def misspelling(file: Path = Path(".env")) -> str | None:
    """Other programs may read the file too, so a name that is not ours is no error."""
    known = [name.upper() for name in Settings.model_fields]
    for key, _ in _read_env_file(file):
        if key.upper() not in known and (near := get_close_matches(key.upper(), known, 1, 0.85)):
            return f"{key} in {file} is not read: it may be meant for {near[0]}"
    return None


def _read_env_file(file: Path) -> list[tuple[str, str]]:
    if not file.is_file():
        return []
    try:
        text = decoded(file.read_bytes())
    except OSError as error:
        raise SettingsError(f"{file} cannot be read: {error.strerror}.") from None
    pairs = []
    # Word processors and phones curl the quotes.
    for line in parse_stream(io.StringIO(re.sub("[“”„‘’]", '"', text), newline=None)):
        if line.error or (line.key and line.value is None):
            source = line.original.string
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise SettingsError(f"Line {number} of {file} is not of the form NAME=value.")
        if line.key and line.value:
            pairs.append((line.key, line.value.translate(_AS_TYPED)))
    return pairs
