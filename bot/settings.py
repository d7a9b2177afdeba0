"""The operator's settings: `HOSHI_*` in the environment or in `.env`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from rules.files import BadInput, as_in_a_shell, mistakes

ShellPath = Annotated[Path, AfterValidator(as_in_a_shell)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="HOSHI_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database: ShellPath = Path("hoshi.db")
    content: ShellPath | None = None
    packs: ShellPath | None = None
    shards: Annotated[int, Field(ge=1)] | None = None
    http_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    http_host: str = "127.0.0.1"
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise BadInput("\n".join(f"HOSHI_{key.upper()}: {cause}" for key, cause in mistakes(error))) from error
    except UnicodeDecodeError as error:
        raise BadInput(".env: not UTF-8 text; save it as UTF-8") from error
