"""Who is calling. One mode is in force, by the settings, and none falls back to another."""

from api.auth.credentials import Mode
from api.auth.gateway import GatewayMode
from api.auth.keys import KeyMode
from service.runtime.settings import Settings


def mode_for(settings: Settings) -> Mode:
    if settings.jwt_jwks:
        from api.auth.tokens import TokenMode  # its libraries take 15 MB

        return TokenMode(settings)
    if settings.gateway_secrets:
        return GatewayMode(settings.gateway_secrets.get_secret_value())
    return KeyMode(settings.api_key.get_secret_value() if settings.api_key else None)
