"""Postgres URLs as providers print them. asyncpg sends any parameter that it does not know to the server."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

# Hints for other drivers. The timeouts and the pool's size are the service's own.
_IGNORED = frozenset(
    {
        *("channel_binding", "connect_timeout", "fallback_application_name", "gssencmode", "sslcompression", "sslsni"),
        *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "tcp_user_timeout"),
        *("connection_limit", "pool_timeout", "supa", "uselibpqcompat"),
    }
)


def connect_arguments(url: str) -> dict[str, Any]:
    """For `asyncpg.connect` and `asyncpg.create_pool`."""
    address, _, query = url.strip().partition("?")
    kept = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
    arguments: dict[str, Any] = {}
    if kept.get("schema") == "public":
        del kept["schema"]
    if kept.get("ssl") in ("true", "require"):
        kept.setdefault("sslmode", "require")
        del kept["ssl"]
    if kept.get("sslmode") == "no-verify":
        kept["sslmode"] = "require"
    if kept.get("sslrootcert") == "system":  # as in libpq, it means verify-full
        del kept["sslrootcert"]
        arguments["ssl"] = True
    if kept.pop("pgbouncer", None) == "true":  # the next transaction may run on another connection
        arguments["statement_cache_size"] = 0
    return {"dsn": f"{address}?{urlencode(kept)}", **arguments}
