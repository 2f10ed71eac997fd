"""Inserts rows that are given by column name."""

from collections.abc import Mapping, Sequence
from typing import LiteralString, TypeAlias

from storage.postgres.database import Connection

NewRow: TypeAlias = Mapping[LiteralString, object]

_ROWS_AT_ONCE = 500  # so that no one trip nears the statement timeout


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
