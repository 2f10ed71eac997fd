"""Fills a database quickly, by copying real conversations to other users in SQL."""

from collections.abc import Sequence

from bench.speed.stack import TENANT, Store
from policies.scope import Scope

# Every table whose rows belong to a conversation, derived ones too.
_TABLES = """
SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position) FROM information_schema.columns
WHERE table_schema = 'public' AND is_generated = 'NEVER'
GROUP BY table_name HAVING bool_or(column_name = 'conversation_key')
"""

# These are filled far faster in one go. An index that a key needs stays.
_PLAIN_INDEXES = """
SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index
WHERE indrelid::regclass::text = ANY($1) AND NOT indisunique
"""

_OF_THE_COPY = ("conversation_key", "user_key", "user_id")
_RECORD_IDS = ("id", "record_id")


def scope_of(user_id: str) -> Scope:
    """Each user has one conversation."""
    return Scope(TENANT, "default", user_id, "chat")


async def copy(store: Store, pairs: Sequence[tuple[str, str]]) -> None:
    """Each pair names a user and a new one.

    A copy reads and takes appends as its original does. Its hash chain does not verify, and search does not find it,
    since both are bound to the owner.
    """
    connection = store.connection
    originals, copies = ([scope_of(pair[side]) for pair in pairs] for side in (0, 1))
    given = [[each.conversation_key for each in originals], *([getattr(c, n) for c in copies] for n in _OF_THE_COPY)]
    tables = dict(map(tuple, await connection.fetch(_TABLES)))
    indexes = await connection.fetch(_PLAIN_INDEXES, list(tables))
    async with connection.transaction():
        # As a replica, it checks no foreign key, so the tables' order does not matter.
        await connection.execute("SET LOCAL session_replication_role = replica; SET LOCAL maintenance_work_mem = '1GB'")
        await connection.execute(f"LOCK {', '.join(tables)}")
        for name, _ in indexes:
            await connection.execute(f"DROP INDEX {name}")
        for table, columns in tables.items():
            await connection.execute(copying_statement(table, columns), *given)
        for _, definition in indexes:
            await connection.execute(definition)


def copying_statement(table: str, columns: Sequence[str]) -> str:
    names = ", ".join(f'"{column}"' for column in columns)
    return f"""
INSERT INTO {table} ({names}) SELECT {", ".join(map(_value, columns))}
FROM unnest($1::uuid[], $2::uuid[], $3::uuid[], $4::text[]) AS copy(original, {", ".join(_OF_THE_COPY)})
JOIN {table} old ON old.conversation_key = copy.original
"""


def _value(column: str) -> str:
    if column in _OF_THE_COPY:
        return f"copy.{column}"
    if column in _RECORD_IDS:  # keeps the time at its start, and so its order
        return f"(left(old.{column}::text, 24) || right(md5(old.{column}::text || copy.conversation_key), 12))::uuid"
    return f'old."{column}"'
