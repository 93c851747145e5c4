"""The operator's settings, from the environment or a `.env` file in the working directory."""

import re
from pathlib import Path
from secrets import token_urlsafe
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import (
    AliasChoices,
    AliasGenerator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.base.errors import OperatorError
from bot.base.i18n import supported_language
from game import languages
from game.engine import DEFAULT_ATTEMPTS, MAX_ATTEMPTS, MIN_ATTEMPTS

HOW_TO_GET_A_TOKEN = (
    "TELEGRAM_BOT_TOKEN is not set. To get a token, send /newbot to @BotFather in Telegram, "
    "then copy .env.example to .env and paste the token there."
)
_DEFAULT_LISTEN = "127.0.0.1:8080"
_QUOTED = re.compile(r"""(["'])(.*?)\1(?:\s+#.*)?""", re.DOTALL)


def unquoted(value: str) -> str:
    """Drop the quotes that `docker run --env-file` passes on from a .env file."""
    found = _QUOTED.fullmatch(value.strip())
    return (found[2] if found else value).strip()


def _split(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    return host.strip("[]"), int(port)


def _default_database() -> str:
    return str(user_data_path("hangman-bot", appauthor=False) / "hangman.sqlite3")


class Settings(BaseSettings):
    """Each field is named after its variable, in lower case."""

    model_config = SettingsConfigDict(
        # https_proxy wins over HTTPS_PROXY, as it does for other programs.
        alias_generator=AliasGenerator(
            validation_alias=lambda name: AliasChoices(name, name.upper())
        ),
        case_sensitive=True,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: HttpUrl = HttpUrl("https://api.telegram.org")
    hangman_database: str = Field(default_factory=_default_database, repr=False)
    hangman_words: Path | None = None
    hangman_attempts: int = Field(DEFAULT_ATTEMPTS, ge=MIN_ATTEMPTS, le=MAX_ATTEMPTS)
    hangman_language: str | None = None
    hangman_send_rate: float | None = Field(None, gt=0)
    hangman_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    hangman_webhook_url: HttpUrl | None = None
    hangman_webhook_secret: SecretStr = Field(default_factory=lambda: SecretStr(token_urlsafe()))
    hangman_listen: str | None = None
    hangman_metrics_listen: str | None = None
    hangman_needs_volume: bool = False
    port: int | None = Field(None, gt=0, lt=2**16)
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    all_proxy: SecretStr | None = None
    no_proxy: str = ""

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: dict[str, Any]) -> dict[str, Any]:
        values = {name: unquoted(v) if isinstance(v, str) else v for name, v in given.items()}
        if values.get("hangman_listen"):
            values.pop("port", None)  # it may be another program's
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("hangman_log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.upper()

    @field_validator("telegram_bot_token")
    @classmethod
    def _fits_in_a_url(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[A-Za-z0-9:_-]+", token.get_secret_value()):
            raise ValueError("it should look like 123456:ABC-def, exactly as @BotFather sent it")
        return token

    @field_validator("hangman_language")
    @classmethod
    def _supported(cls, tag: str | None) -> str | None:
        if tag is not None and supported_language(tag) is None:
            raise ValueError(f"it should be one of {', '.join(languages())}")
        return supported_language(tag)

    @field_validator("hangman_webhook_secret")
    @classmethod
    def _telegram_would_take(cls, secret: SecretStr) -> SecretStr:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("it should be 1 to 256 of A-Z, a-z, 0-9, _ and -")
        return secret

    @field_validator("hangman_listen", "hangman_metrics_listen")
    @classmethod
    def _host_and_port(cls, address: str | None) -> str | None:
        found = re.fullmatch(r"\S+:([0-9]{1,5})", address or "")
        if address is not None and not (found and 0 < int(found[1]) < 2**16):
            raise ValueError(f"it should be host:port, such as {_DEFAULT_LISTEN}")
        return address

    @property
    def listen_address(self) -> tuple[str | None, int] | None:
        """Return the host and port to serve on. A host of None is every interface."""
        if self.port:
            return None, self.port
        address = self.hangman_listen or (_DEFAULT_LISTEN if self.hangman_webhook_url else None)
        return _split(address) if address else None

    @property
    def metrics_address(self) -> tuple[str | None, int] | None:
        """Return where to serve metrics: never on PORT, which a platform opens to everybody."""
        if self.hangman_metrics_listen:
            return _split(self.hangman_metrics_listen)
        return None if self.port else self.listen_address

    @property
    def token(self) -> str:
        if self.telegram_bot_token is None:
            raise OperatorError(HOW_TO_GET_A_TOKEN)
        return self.telegram_bot_token.get_secret_value()


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Read the environment, then the file. Raise `OperatorError`, naming each bad setting."""
    try:
        return Settings(_env_file=env_file)  # type: ignore[call-arg]
    except UnicodeDecodeError:
        raise OperatorError(f"Cannot read {env_file.absolute()}: save it as UTF-8.") from None
    except OSError as error:
        raise OperatorError(f"Cannot read {env_file.absolute()}: {error.strerror}.") from None
    except ValidationError as error:
        faults = (
            f"{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise OperatorError("Bad setting " + "; ".join(faults) + ".") from None
