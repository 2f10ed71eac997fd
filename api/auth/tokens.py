"""JWTs, checked against an issuer's published keys."""

from typing import Any

import jwt
from fastapi import Request

from api.auth.credentials import bearer, unauthorized
from policies.identity import ROLES, Identity
from service.access.signing_keys import ALGORITHMS, SigningKeys
from service.runtime.settings import Settings

LEEWAY_SECONDS = 30


class TokenMode:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keys = SigningKeys(settings.jwt_jwks or "")

    async def identify(self, request: Request) -> Identity:
        token = bearer(request)
        if not token:
            raise unauthorized("Send a JWT as Authorization: Bearer TOKEN.")
        try:
            return self._identity_in(await self._verified_claims(token))
        except (jwt.PyJWTError, ValueError) as error:
            raise unauthorized(f"The token was refused: {error}.") from error

    async def _verified_claims(self, token: str) -> dict[str, Any]:
        header = jwt.get_unverified_header(token)
        key = await self._keys.find(header.get("kid"), header.get("alg"))
        if key is None:
            raise ValueError("the issuer lists no key with its `kid` and `alg`")
        claims = jwt.decode(
            token,
            key,
            ALGORITHMS,
            {"require": ["exp", "iss"], "verify_aud": False},
            issuer=self._settings.jwt_issuer,
            leeway=LEEWAY_SECONDS,
        )
        if self._settings.jwt_audience not in _audiences(claims):
            raise ValueError("its audience is not FACTLAYER_JWT_AUDIENCE")
        return claims

    def _identity_in(self, claims: dict[str, Any]) -> Identity:
        settings = self._settings
        granted = _claim(claims, settings.jwt_role_claim)
        roles = [role for role in ROLES if role in (granted if isinstance(granted, list) else str(granted).split())]
        if not roles:
            raise ValueError(f"its claim `{settings.jwt_role_claim}` names none of {', '.join(ROLES)}")
        # A claim that is configured is required: a token without it would otherwise be bound to nobody.
        workspace_id, user_id = (
            _text(claims, name) if name else None for name in (settings.jwt_workspace_claim, settings.jwt_user_claim)
        )
        return Identity(_text(claims, settings.jwt_tenant_claim), roles[-1], workspace_id, user_id)


def _audiences(claims: dict[str, Any]) -> list[Any]:
    """Returns whom a token is meant for.

    Amazon Cognito's access tokens have no `aud`, and name their app client in `client_id` instead.
    """
    is_cognitos = "aud" not in claims and claims.get("token_use") == "access"
    named = claims.get("client_id" if is_cognitos else "aud")
    return named if isinstance(named, list) else [named]


def _claim(claims: dict[str, Any], name: str) -> Any:
    """Returns a claim by its whole name, which may be a URL, or by a dotted path like `realm_access.roles`."""
    value: Any = claims
    for step in [name] if name in claims else name.split("."):
        value = value.get(step) if isinstance(value, dict) else None
    return value


def _text(claims: dict[str, Any], name: str) -> str:
    if type(value := _claim(claims, name)) not in (str, int):
        raise ValueError(f"its claim `{name}` is missing, or is not text")
    return str(value)
