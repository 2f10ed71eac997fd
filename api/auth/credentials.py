"""What every mode of authentication shares."""

import hmac
from typing import Protocol

from fastapi import HTTPException, Request

from policies.identity import Identity


class Mode(Protocol):
    async def identify(self, request: Request) -> Identity:
        """Raises HTTPException if the request has no good credential."""


def unauthorized(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def only_header(request: Request, name: str) -> str | None:
    """Returns a header that was sent at most once.

    A gateway may append its header to the client's, and the client's would then be read first.
    """
    values = request.headers.getlist(name)
    if len(values) > 1:
        raise unauthorized(f"The header {name} was sent more than once. Have the gateway replace it, not add to it.")
    try:
        return values[0].encode("latin-1").decode().strip() if values else None
    except UnicodeDecodeError:
        raise unauthorized(f"The header {name} is not UTF-8.") from None


def bearer(request: Request) -> str | None:
    header = only_header(request, "Authorization")
    if header is None:
        return None
    scheme, _, credential = header.partition(" ")
    if scheme.lower() != "bearer":
        raise unauthorized("Send the credential as Authorization: Bearer CREDENTIAL.")
    return credential.strip()


def matches(given: str | None, secret: str) -> bool:
    """Compares a credential with a secret in constant time, without the secret's outer whitespace.

    A secret that was read from a file ends in a newline, which no header can carry.
    """
    return bool(given) and hmac.compare_digest((given or "").encode(), secret.strip().encode())
