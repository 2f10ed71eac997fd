"""Settings, from FACTLAYER_* variables."""

from typing import Self, TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import NonNegativeInt, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from service.errors import StartupError

PREFIX = "FACTLAYER_"
SHORTEST_GATEWAY_SECRET = 16
DEFAULT_EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

S = TypeVar("S", bound=BaseSettings)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    api_key: SecretStr | None = None
    jwt_jwks: str | None = None
    jwt_issuer: str | None = None
    jwt_audience: str | None = None
    jwt_tenant_claim: str = "tenant"
    jwt_role_claim: str = "role"
    jwt_workspace_claim: str | None = None
    jwt_user_claim: str | None = None
    gateway_secrets: SecretStr | None = None
    rate_limit: NonNegativeInt = 300
    timezone: str | None = None
    capture: bool = True
    embedder: str = DEFAULT_EMBEDDER
    embedder_api_key: SecretStr | None = None

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: SecretStr | None) -> SecretStr | None:
        return _with_scheme(url, "postgresql://", "postgres://")

    @field_validator("redis_url")
    @classmethod
    def _is_redis(cls, url: SecretStr | None) -> SecretStr | None:
        return _with_scheme(url, "redis://", "rediss://", "unix://")

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str | None) -> str | None:
        return zone_named(name).key if name else None

    @field_validator("embedder")
    @classmethod
    def _names_a_model(cls, setting: str) -> str:
        if setting.startswith(("http://", "https://")) and not urlsplit(setting).fragment:
            raise ValueError("must end with # and the model's name, as in https://host/v1#text-embedding-3-small")
        return "none" if setting.lower() == "none" else setting

    @model_validator(mode="after")
    def _has_both_urls_or_neither(self) -> Self:
        if (self.database_url is None) != (self.redis_url is None):
            raise ValueError(f"set both {PREFIX}DATABASE_URL and {PREFIX}REDIS_URL, or neither for local servers")
        return self

    @field_validator("gateway_secrets")
    @classmethod
    def _are_long(cls, secrets: SecretStr | None) -> SecretStr | None:
        if (
            secrets
            and min(len(each.strip()) for each in secrets.get_secret_value().split(",")) < SHORTEST_GATEWAY_SECRET
        ):
            raise ValueError(
                f"must be one secret, or two with a comma, of at least {SHORTEST_GATEWAY_SECRET} characters"
            )
        return secrets

    @model_validator(mode="after")
    def _has_one_way_to_authenticate(self) -> Self:
        if len(self.credentials()) > 1:
            raise ValueError(f"set only one of {' and '.join(self.credentials())}: no mode falls back to another")
        if len({self.jwt_jwks is None, self.jwt_issuer is None, self.jwt_audience is None}) > 1:
            raise ValueError(f"set {PREFIX}JWT_JWKS, {PREFIX}JWT_ISSUER and {PREFIX}JWT_AUDIENCE together")
        return self

    def credentials(self) -> list[str]:
        """Returns the variables that are set and turn authentication on."""
        return [PREFIX + name.upper() for name in ("api_key", "jwt_jwks", "gateway_secrets") if getattr(self, name)]

    def with_urls(self, database_url: str, redis_url: str) -> Self:
        return self.model_copy(update={"database_url": SecretStr(database_url), "redis_url": SecretStr(redis_url)})

    def urls(self) -> tuple[str, str]:
        """Returns the URLs of Postgres and Redis. `factlayer serve` fills in those of the local servers."""
        if self.database_url is None or self.redis_url is None:
            raise StartupError(f"Set {PREFIX}DATABASE_URL and {PREFIX}REDIS_URL, or start with `factlayer serve`.")
        return self.database_url.get_secret_value(), self.redis_url.get_secret_value()


def load_settings() -> Settings:
    return from_environment(Settings)


def from_environment(kind: type[S]) -> S:
    """Reads settings from the environment. A mistake is told in one line, which names the variable."""
    try:
        return kind()
    except ValidationError as error:
        first = error.errors()[0]
        name = "".join(f"{kind.model_config['env_prefix']}{part}: ".upper() for part in first["loc"])
        raise StartupError(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None  # the cause shows secrets


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError("is no IANA time zone; use a name such as Asia/Taipei") from None


def _with_scheme(url: SecretStr | None, *schemes: str) -> SecretStr | None:
    if url and not url.get_secret_value().startswith(schemes):
        raise ValueError(f"must start with {' or '.join(schemes)}")
    return url
