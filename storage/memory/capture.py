"""The queue of turns that capture has yet to read, and each workspace's choice of whether it runs.

The queue is the search index's row for each conversation, which every write updates anyway. It is read across tenants.
"""

from dataclasses import dataclass
from datetime import datetime

from policies.records.record import Record, Turn, decode_turn
from policies.scope import Scope, WorkspaceScope
from storage.postgres.database import Connection
from storage.records.records import for_each_scope, narrowest

LEASE_SECONDS = 60
_BYTES_AT_ONCE = 32 * 1024  # with the first turn whatever its size, so that a step ends well within its lease


@dataclass(frozen=True)
class Backlog:
    """A conversation's unread records, which one worker holds until `lease`."""

    scope: Scope
    lease: datetime
    captured_seq: int
    last_seq: int
    enabled: bool | None
    """None if the workspace has made no choice."""


_CLAIM = f"""
WITH next AS (
    SELECT tenant, conversation_key FROM search_progress WHERE captured_seq < last_seq AND capture_due_at <= now()
    ORDER BY capture_due_at LIMIT 1 FOR UPDATE SKIP LOCKED
)
UPDATE search_progress g SET capture_due_at = clock_timestamp() + interval '{LEASE_SECONDS} seconds'
FROM next JOIN conversations c USING (tenant, conversation_key)
WHERE g.tenant = next.tenant AND g.conversation_key = next.conversation_key
RETURNING c.tenant, c.workspace_id, c.user_id, c.conversation_id, g.capture_due_at, g.captured_seq, g.last_seq,
    (SELECT enabled FROM capture_choices w WHERE w.tenant = c.tenant AND w.workspace_id = c.workspace_id) AS enabled
"""

_RELEASE = """
UPDATE search_progress SET captured_seq = $4, capture_due_at = now(),
    reread_after = CASE WHEN $5 THEN coalesce(reread_after, captured_seq) END
WHERE tenant = $1 AND conversation_key = $2 AND capture_due_at = $3
RETURNING true
"""

_QUEUE_REREADS = """
UPDATE search_progress SET captured_seq = reread_after, reread_after = NULL, capture_due_at = now()
WHERE (tenant, conversation_key) IN (
    SELECT tenant, conversation_key FROM search_progress WHERE reread_after IS NOT NULL
    LIMIT 1000 FOR UPDATE SKIP LOCKED)
"""

_USERS_TURNS = """
SELECT id, seq, occurred_at, task_id, sha256, payload FROM records r
WHERE tenant = $1 AND {scope} = $2 AND role = 'user'
  AND NOT EXISTS (SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = r.id OFFSET 0)"""

# The last $5 up to seq $3, and those after it up to seq $4, as many as fit. `more` tells that some did not.
_TURNS = for_each_scope(f"""
WITH unread AS (
    SELECT *, sum(octet_length(payload)) OVER (ORDER BY seq) - octet_length(payload) < {_BYTES_AT_ONCE}
              AND row_number() OVER (ORDER BY seq) <= 100 AS fits
    FROM ({_USERS_TURNS} AND seq > $3 AND seq <= $4 ORDER BY seq LIMIT 101) found
)
SELECT *, EXISTS (SELECT FROM unread WHERE NOT fits) AS more FROM unread WHERE fits
UNION ALL
SELECT *, true, false FROM ({_USERS_TURNS} AND seq <= $3 ORDER BY seq DESC LIMIT $5) earlier
WHERE EXISTS (SELECT FROM unread)
ORDER BY seq
""")

_OWN = "tenant = $1 AND workspace_id = $2"
_CHOICE = f"SELECT enabled FROM capture_choices WHERE {_OWN}"
_CHOOSE = """
INSERT INTO capture_choices (tenant, workspace_id, enabled) VALUES ($1, $2, $3)
ON CONFLICT (tenant, workspace_id) DO UPDATE SET enabled = $3
"""

# Moving `capture_due_at` ends the lease of a worker that is reading them.
_SKIP_UNREAD = f"""
UPDATE search_progress SET captured_seq = last_seq, reread_after = NULL, capture_due_at = clock_timestamp()
WHERE tenant = $1 AND (captured_seq < last_seq OR reread_after IS NOT NULL)
  AND conversation_key IN (SELECT conversation_key FROM conversations WHERE {_OWN})
"""


async def claim(connection: Connection) -> Backlog | None:
    if row := await connection.fetchrow(_CLAIM):
        scope = Scope(row["tenant"], row["workspace_id"], row["user_id"], row["conversation_id"])
        return Backlog(scope, row["capture_due_at"], row["captured_seq"], row["last_seq"], row["enabled"])
    return None


async def release(connection: Connection, backlog: Backlog, seq: int, *, read_again: bool) -> bool:
    """Notes that all up to `seq` is read. Returns False if the lease has ended, or the conversation is erased."""
    return bool(await connection.fetchval(_RELEASE, *backlog.scope.keys, backlog.lease, seq, read_again))


async def queue_rereads(connection: Connection) -> None:
    """Queues what was read by its words alone while the embedder was failing."""
    while await connection.execute(_QUEUE_REREADS) != "UPDATE 0":
        pass


async def turns(
    connection: Connection, scope: Scope, after: int, last: int, earlier: int
) -> tuple[list[Record[Turn]], int]:
    """Returns the next user turns after a `seq`, behind some `earlier` ones, and the `seq` that they reach."""
    column, key = narrowest(scope)
    rows = await connection.fetch(_TURNS[column], scope.tenant, key, after, last, earlier)
    found = [
        Record(row["id"], row["seq"], row["occurred_at"], row["task_id"], row["sha256"], decode_turn(row["payload"]))
        for row in rows
    ]
    return found, rows[-1]["seq"] if rows and rows[-1]["more"] else last


async def is_enabled(connection: Connection, scope: WorkspaceScope, by_default: bool) -> bool:
    chosen: bool | None = await connection.fetchval(_CHOICE, scope.tenant, scope.workspace_id)
    return by_default if chosen is None else chosen


async def choose(connection: Connection, scope: WorkspaceScope, enabled: bool) -> None:
    await connection.execute(_CHOOSE, scope.tenant, scope.workspace_id, enabled)


async def skip_unread(connection: Connection, scope: WorkspaceScope) -> None:
    await connection.execute(_SKIP_UNREAD, scope.tenant, scope.workspace_id)
