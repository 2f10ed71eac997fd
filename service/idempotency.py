"""Runs a write in a transaction, once for each Idempotency-Key."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from policies.scope import WorkspaceScope
from service.errors import InvalidError
from storage import idempotency
from storage.database import Connection, Database

T = TypeVar("T")


@dataclass(frozen=True)
class Attempt:
    key: str
    request_hash: bytes


async def write_once(
    database: Database,
    scope: WorkspaceScope,
    attempt: Attempt | None,
    answer_type: type[T],
    write: Callable[[Connection], Awaitable[T]],
) -> T:
    """The key is committed with the write, so a repeat finds both or neither. The answer must hold no content."""
    async with database.transaction() as connection:
        if attempt is None:
            return await write(connection)
        adapter: TypeAdapter[T] = _adapter(answer_type)  # type: ignore[arg-type]
        if first := await idempotency.claim(connection, scope, attempt.key, attempt.request_hash):
            if first.answer is None:
                raise InvalidError("Idempotency-Key", "belongs to a write that has since been erased; do not retry it")
            if first.request_hash != attempt.request_hash:
                raise InvalidError("Idempotency-Key", "was already used for another request; send a new key")
            return adapter.validate_json(first.answer)
        answer = await write(connection)
        await idempotency.answer(connection, scope, attempt.key, adapter.dump_json(answer))
        return answer


@cache
def _adapter(answer_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(answer_type)
