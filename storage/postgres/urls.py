"""Postgres URLs as providers print them. asyncpg sends any parameter that it does not know to the server."""

import os
import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

# Hints for other drivers. The timeouts and the pool's size are the service's own.
_IGNORED = frozenset(
    {
        *("connect_timeout", "fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni"),
        *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "tcp_user_timeout"),
        *("connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size", "pool_mode", "pooling"),
        *("supa", "workaround", "uselibpqcompat", "prepared_statement_cache_size", "pool_max_conns"),
    }
)
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}


class UnsupportedParameterError(Exception):
    """The URL asks for a safeguard that the driver lacks. The message says what to do."""


def connect_arguments(url: str) -> tuple[dict[str, Any], bool | None]:
    """Returns the arguments for `asyncpg.connect`, and whether the URL says that it leads to a pooler, if it does."""
    address, _, query = url.strip().partition("?")
    address = re.sub(r"^postgres(?:ql)?\+\w+:", "postgresql:", address)  # SQLAlchemy names its driver there
    given = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
    if given.pop("gssencmode", None) == "require":
        raise UnsupportedParameterError("gssencmode=require is not supported: use sslmode=verify-full instead")
    for name in ("require_auth", "requirepeer", "hostaddr", "sslidentity"):
        if name in given:
            raise UnsupportedParameterError(f"{name} is not supported: remove it")
    if (schema := given.pop("schema", "public")) != "public":  # Prisma's name for it
        given["search_path"] = f"{schema},public"
    is_pooled = {"true": True, "false": False}.get(given.pop("pgbouncer", ""))
    tls = _take_tls(given)
    return {"dsn": f"{address}?{urlencode(given)}", **tls}, is_pooled


def _take_tls(given: dict[str, str]) -> dict[str, Any]:
    """Rewrites the parameters about TLS in asyncpg's terms, and returns the argument that they need, if any."""
    if mode := given.get("sslmode", given.pop("ssl", None)):
        given["sslmode"] = _SSL_MODES.get(mode, mode)
    # asyncpg has no channel binding. Checking the certificate and the name defeats the same man in the middle.
    binding = given.pop("channel_binding", "prefer") not in ("prefer", "disable")
    if given.pop("sslaccept", None) == "strict" or binding:
        given["sslmode"] = "verify-full"
    if given.get("sslmode") == "verify-full" and not _has_root_certificate():
        given.setdefault("sslrootcert", "system")
    for name in ("sslrootcert", "sslcert", "sslkey"):
        if given.get(name, "system") != "system" and not Path(given[name]).is_file():
            raise UnsupportedParameterError(f"{name} names no file: correct it")
    if given.get("sslrootcert") != "system":
        return {}
    del given["sslrootcert"]
    context = ssl.create_default_context()  # as in libpq, `system` means verify-full
    if "sslcert" in given:
        context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword"))
    return {"ssl": context}


def _has_root_certificate() -> bool:
    """Whether there is one where the driver looks if the URL names none."""
    return "PGSSLROOTCERT" in os.environ or Path(os.path.expanduser("~/.postgresql/root.crt")).is_file()  # noqa: PTH111
