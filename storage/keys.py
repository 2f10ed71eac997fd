"""API keys, by their hashes."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.identity import Identity
from storage.postgres.database import Connection


@dataclass(frozen=True)
class ApiKey:
    id: UUID
    identity: Identity
    created_at: datetime
    expires_at: datetime | None = None
    revoked_at: datetime | None = None

    def status(self, now: datetime) -> str:
        return "revoked" if self.revoked_at else "expired" if self.expires_at and self.expires_at <= now else "active"


_ADD = """
INSERT INTO api_keys (id, sha256, tenant, role, workspace_id, user_id, created_at, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
"""
_BY_HASH = "SELECT * FROM api_keys WHERE sha256 = $1"
_ALL = "SELECT * FROM api_keys ORDER BY tenant, created_at"
_ANY = "SELECT EXISTS (SELECT FROM api_keys)"
_REVOKE = "UPDATE api_keys SET revoked_at = coalesce(revoked_at, $3) WHERE id = $1 OR sha256 = $2 RETURNING id"


async def add(connection: Connection, key: ApiKey, sha256: bytes) -> None:
    who = key.identity
    await connection.execute(
        _ADD, key.id, sha256, who.tenant, who.role, who.workspace_id, who.user_id, key.created_at, key.expires_at
    )


async def by_hash(connection: Connection, sha256: bytes) -> ApiKey | None:
    row = await connection.fetchrow(_BY_HASH, sha256)
    return _key(row) if row else None


async def every(connection: Connection) -> list[ApiKey]:
    return [_key(row) for row in await connection.fetch(_ALL)]


async def any_was_made(connection: Connection) -> bool:
    return bool(await connection.fetchval(_ANY))


async def revoke(connection: Connection, id: UUID | None, sha256: bytes, now: datetime) -> UUID | None:
    """Revokes the key with this id or this hash, and returns its id."""
    revoked: UUID | None = await connection.fetchval(_REVOKE, id, sha256, now)
    return revoked


def _key(row: asyncpg.Record) -> ApiKey:
    identity = Identity(row["tenant"], row["role"], row["workspace_id"], row["user_id"])
    return ApiKey(row["id"], identity, row["created_at"], row["expires_at"], row["revoked_at"])
