"""Runs a write in a transaction, once for each Idempotency-Key."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from policies.scope import WorkspaceScope
from service.errors import InvalidError
from storage.postgres.database import Connection, Database
from storage.records import idempotency
from storage.records.idempotency import StoredAnswer

T = TypeVar("T")


@dataclass(frozen=True)
class IdempotentRequest:
    key: str
    request_hash: bytes


async def write_once(
    database: Database,
    scope: WorkspaceScope,
    attempt: IdempotentRequest | None,
    answer_type: type[T],
    write: Callable[[Connection], Awaitable[T]],
) -> T:
    """Runs a write in a transaction, or returns the first answer under its key.

    The key is committed with the write, so a repeat finds both or neither. The answer must hold no content.
    """
    async with database.transaction() as connection:
        if attempt is None:
            return await write(connection)
        if first := await idempotency.claim(connection, scope, attempt.key, attempt.request_hash):
            return _repeated(attempt, first, answer_type)
        answer = await write(connection)
        kept = _adapter(answer_type).dump_json(answer)  # type: ignore[arg-type]
        await idempotency.answer(connection, scope, attempt.key, kept)
        return answer


def _repeated(attempt: IdempotentRequest, first: StoredAnswer, answer_type: type[T]) -> T:
    if first.answer is None:
        raise InvalidError("Idempotency-Key", "belongs to a write that has since been erased; do not retry it")
    if first.request_hash != attempt.request_hash:
        raise InvalidError("Idempotency-Key", "was already used for another request; send a new key")
    answer: T = _adapter(answer_type).validate_json(first.answer)  # type: ignore[arg-type]
    return answer


@cache
def _adapter(answer_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(answer_type)
