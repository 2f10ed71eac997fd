"""Identity in headers, from a gateway that proves itself with a secret."""

from typing import cast

from fastapi import Request

from api.auth.credentials import matches, only_header, unauthorized
from policies.identity import Identity, Role


class GatewayMode:
    def __init__(self, secrets: str) -> None:
        self._secrets = secrets.split(",")

    async def identify(self, request: Request) -> Identity:
        secret, tenant, role, workspace_id, user_id = (
            only_header(request, f"X-Factlayer-{name}") for name in ("Secret", "Tenant", "Role", "Workspace", "User")
        )
        if not any(matches(secret, each) for each in self._secrets):
            raise unauthorized("X-Factlayer-Secret is missing or wrong. Call through the gateway.")
        try:
            return Identity(tenant or "", cast(Role, role), workspace_id, user_id)
        except ValueError as error:
            raise unauthorized(f"In the gateway's X-Factlayer headers, {error}.") from error
