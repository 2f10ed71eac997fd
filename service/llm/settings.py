"""The language model's settings, from FACTLAYER_LLM_* variables."""

from pydantic import Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from service.errors import StartupError
from service.runtime.settings import from_environment

PREFIX = "FACTLAYER_LLM_"


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    url: HttpUrl | None = None
    model: str | None = None
    api_key: SecretStr | None = None
    timeout_seconds: float = Field(default=30, gt=0, le=600)


def load_model_settings() -> ModelSettings:
    settings = from_environment(ModelSettings)
    if (settings.url is None) != (settings.model is None):
        raise StartupError(f"Set both {PREFIX}URL and {PREFIX}MODEL, or neither.")
    return settings
