"""Moves many rows: inserts them by column name, and reads them a few at a time."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import LiteralString, TypeAlias

import asyncpg

from storage.postgres.database import Connection

NewRow: TypeAlias = Mapping[LiteralString, object]

_ROWS_AT_ONCE = 50  # encoding more at once would hold up the event loop


async def insert(connection: Connection, table: LiteralString, rows: Sequence[NewRow]) -> None:
    """Inserts the rows, which all have the same columns. With none, nothing is sent."""
    if not rows:
        return
    columns = list(rows[0])
    places = ", ".join(f"${number}" for number in range(1, len(columns) + 1))
    statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({places})"
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        values = [[row[column] for column in columns] for row in rows[start : start + _ROWS_AT_ONCE]]
        await connection.executemany(statement, values)


async def stream(
    connection: Connection, query: str, *values: object, at_once: int = 50
) -> AsyncIterator[asyncpg.Record]:
    """Yields a query's rows, within a transaction. `connection.cursor` would leave a named statement with a pooler."""
    statement = await connection.prepare(query)
    async for row in statement.cursor(*values, prefetch=at_once):
        yield row
