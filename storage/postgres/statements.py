"""Statements as values, so that several can go to Postgres as one. A round trip costs more than most of them."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar, overload

import asyncpg

from storage.postgres.database import Connection, Database, UnavailableError

Row: TypeAlias = Any
"""Read by position: inside another statement, a row has no names."""

Where: TypeAlias = Connection | Database

_RUNS_A_TRIP = 25  # one long trip could pass the time that a statement is allowed

T_co = TypeVar("T_co", covariant=True)
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")


class ConflictError(UnavailableError):
    """Another writer came first, and nothing was written."""


@dataclass(slots=True)
class Read(Generic[T_co]):
    sql: str | None
    """None where the answer is known to have no rows."""
    values: Sequence[object]
    parse: Callable[[Sequence[Row]], T_co]
    gives_one_row: bool = False

    async def on(self, where: Where) -> T_co:
        if self.sql is None:
            return self.parse(())
        if not isinstance(where, Database):
            return self.parse(await where.fetch(self.sql, *self.values))
        if self.gives_one_row:
            return self.parse([await where.one_row(self.sql, self.values)])
        return self.parse((await where.one_row(_in_one_row((self.sql,)), self.values))[0])

    def into(self, make: Callable[[T_co], A]) -> "Read[A]":
        return Read(self.sql, self.values, lambda rows: make(self.parse(rows)), self.gives_one_row)


@dataclass(slots=True)
class Write:
    """Changes rows that hang from one conversation, whose keys it takes from the one row of a table named `log`."""

    sql: str
    runs: Sequence[Sequence[object]]
    """The values for each time that it is run."""


def by_column(rows: Collection[Sequence[object]], *shared: object) -> list[tuple[object, ...]]:
    """One run, for a statement that takes some values and then an array for each column. Without rows, none."""
    return [(*shared, *zip(*rows, strict=True))] if rows else []


@overload
def together(a: Read[A], b: Read[B], /) -> Read[tuple[A, B]]: ...
@overload
def together(a: Read[A], b: Read[B], c: Read[C], /) -> Read[tuple[A, B, C]]: ...
@overload
def together(a: Read[A], b: Read[B], c: Read[C], d: Read[D], /) -> Read[tuple[A, B, C, D]]: ...
def together(*reads: Read[Any]) -> Read[tuple[Any, ...]]:
    """One statement, and so one snapshot."""
    asked = tuple([each.sql for each in reads if each.sql])

    def parse(rows: Sequence[Row]) -> tuple[Any, ...]:
        answers = iter(rows[0] if len(asked) > 1 else [rows])
        return tuple([each.parse(next(answers) if each.sql else ()) for each in reads])

    return Read(
        _in_one_row(asked) if len(asked) > 1 else next(iter(asked), None),
        [value for each in reads if each.sql for value in each.values],
        parse,
        gives_one_row=len(asked) > 1,
    )


async def write_if(
    where: Where, log: str, values: Sequence[object], writes: Sequence[Write], *, may_wait: bool
) -> None:
    """Runs all of the writes if the statement `log` gives a row. Otherwise it runs none, and raises ConflictError.

    The first run of each goes in one statement with `log`, which is all there is to most writes. On a connection, it
    is part of the caller's transaction. `may_wait` says that `log` can be kept waiting by a lock.
    """
    writes = [each for each in writes if each.runs]
    sql = _one_write((log, *[each.sql for each in writes]))
    all_values = [*values, *[value for each in writes for value in each.runs[0]]]
    further = [Write(each.sql, each.runs[1:]) for each in writes if len(each.runs) > 1]
    try:
        if not isinstance(where, Database):
            if keys := await where.fetchval(sql, *all_values):
                await write(where, keys, further)
        elif further or may_wait:
            async with where.transaction() if further else where.connection() as connection:
                await write_if(connection, log, values, writes, may_wait=may_wait)
            return
        else:
            [keys] = await where.one_row(sql, all_values)
    except asyncpg.UniqueViolationError as error:
        raise ConflictError("a key was taken") from error
    if not keys:
        raise ConflictError("the conversation has moved on")


async def write(connection: Connection, keys: Sequence[object], writes: Sequence[Write]) -> None:
    """In order, within the caller's transaction. `keys` are the tenant, the conversation's and the user's."""
    for each in writes:
        for start in range(0, len(each.runs), _RUNS_A_TRIP):
            runs = [(*keys, *run) for run in each.runs[start : start + _RUNS_A_TRIP]]
            await connection.executemany(_one_write((_GIVEN_LOG, each.sql)), runs)


_GIVEN_LOG = "SELECT $1::text AS tenant, $2::uuid AS conversation_key, $3::uuid AS user_key"


@cache
def _in_one_row(parts: tuple[str, ...]) -> str:
    return "SELECT " + ",\n".join(f"ARRAY(SELECT part FROM ({part}) part)" for part in _renumbered(parts))


@cache
def _one_write(parts: tuple[str, ...]) -> str:
    log, *writes = _renumbered(parts)
    named = [f"log AS ({log})", *(f"write_{n} AS ({each})" for n, each in enumerate(writes))]
    return f"WITH {', '.join(named)} SELECT (SELECT log FROM log)"


def _renumbered(parts: Sequence[str]) -> list[str]:
    """Each part's parameters come after those of the parts before it."""
    renumbered, taken = [], 0
    for part in parts:
        pieces = re.split(r"(?<=\$)(\d+)", part)
        numbers = [int(number) + taken for number in pieces[1::2]]
        pieces[1::2] = map(str, numbers)
        renumbered.append("".join(pieces))
        taken = max(numbers, default=taken)
    return renumbered
