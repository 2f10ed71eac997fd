"""Remembering, and the upkeep of memories by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from uuid import UUID

from policies.identity import Identity
from policies.memory import Draft, Kind, Memory
from policies.memory.reconciling import next_version, withdraws
from policies.memory.statement import subject_key, wording_key
from policies.scope import Scope, UserScope
from service.errors import InvalidError, NotFoundError
from service.memory.remembering import Outcome, admit, after, apply, judge
from service.paging import Page, page_of
from service.records.idempotency import Attempt, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory.memories import reading, writing
from storage.memory.memories.reading import Link, Selection
from storage.postgres.database import Connection
from storage.records import conversations

_NO_SUCH_MEMORY = "No memory with this id belongs to this user or this workspace. Check user_id and workspace_id."


@dataclass(frozen=True)
class Linked:
    memory: Memory
    links: Sequence[Link]


@dataclass(frozen=True)
class Done:
    outcome: Outcome
    memory: Linked | None
    """As it stood just after the write."""


@dataclass(frozen=True)
class Edit:
    """None leaves a field as it is."""

    kind: Kind | None = None
    text: str | None = None
    subject: str | None = None
    importance: int | None = None
    review_at: datetime | None = None
    evidence: tuple[UUID, ...] | None = None


async def remember(
    stores: Stores, scope: UserScope, shared: bool, draft: Draft, today: date, attempt: Attempt | None
) -> Done:
    async def write(connection: Connection) -> Outcome:
        library = scope.shared_library if shared else scope.library
        await conversations.lock(connection, library, clock.now())
        return await admit(connection, scope, library, draft, today)

    return (await describe(stores, scope, [await write_once(stores.database, scope, attempt, Outcome, write)]))[0]


async def edit(
    stores: Stores, scope: UserScope, memory_id: str, wanted: Edit, today: date, attempt: Attempt | None
) -> Done:
    """Anything but a new review date makes the next version, which passes the gate as a new memory would."""

    async def write(connection: Connection) -> Outcome:
        library, old, versions = await _lock(connection, scope, memory_id)
        _must_stand(old)
        same, draft = _edited(old, Edit()), _edited(old, wanted)
        if replace(draft, review_at=same.review_at) == same:
            if wanted.review_at:
                await writing.note_review(connection, library, old.id, wanted.review_at)
            return Outcome("UPDATE" if wanted.review_at else "NOOP", "edited", old.id, after(versions))
        await _must_be_free(connection, library, old, draft)
        # Evidence that is carried over was judged before, and may be another user's.
        judged = await judge(connection, scope, replace(draft, evidence=wanted.evidence or ()), today)
        if not isinstance(judged, Draft):
            return Outcome("REJECT", judged)
        judged = judged if wanted.evidence else draft
        return await apply(connection, library, judged, next_version(judged, old, versions, "edited"), after(versions))

    return (await describe(stores, scope, [await write_once(stores.database, scope, attempt, Outcome, write)]))[0]


async def confirm(stores: Stores, scope: UserScope, memory_id: str, attempt: Attempt | None) -> Linked:
    """Only now does the version that was in force give way."""

    async def write(connection: Connection) -> datetime:
        library, memory, versions = await _lock(connection, scope, memory_id)
        _must_stand(memory)
        now = after(versions)
        if memory.status == "proposed" and any(withdraws(memory, each) for each in versions if each != memory):
            await writing.end(connection, library, versions, "retired", now)
        elif memory.status == "proposed":
            await writing.end(connection, library, [each for each in versions if each != memory], "superseded", now)
            await writing.activate(connection, library, memory.id, now)
        return now

    return await read_memory(
        stores, scope, await write_once(stores.database, scope, attempt, datetime, write), memory_id
    )


async def retire(stores: Stores, scope: UserScope, by: Identity, memory_id: str, attempt: Attempt | None) -> None:
    async def write(connection: Connection) -> bool:
        library, memory, versions = await _lock(connection, scope, memory_id)
        if memory.status != "retired":
            _must_stand(memory)
        if memory.kind == "rule" and memory.status == "active":
            by.require("admin")
        await writing.end(connection, library, [memory], "retired", after(versions))
        return True

    await write_once(stores.database, scope, attempt, bool, write)


async def read_memory(stores: Stores, scope: UserScope, as_of: datetime | None, memory_id: str) -> Linked:
    async with stores.database.connection() as connection:
        return (await _linked(connection, scope, as_of, [await _one(connection, scope, as_of, memory_id)]))[0]


async def list_memories(
    stores: Stores, scope: UserScope, as_of: datetime | None, selection: Selection, before: UUID | None, limit: int
) -> Page[Linked]:
    async with stores.database.connection() as connection:
        found = await reading.page(connection, scope, as_of, selection, before, limit + 1)
        return page_of(await _linked(connection, scope, as_of, found), limit, lambda each: str(each.memory.id))


async def search_memories(
    stores: Stores, scope: UserScope, as_of: datetime | None, selection: Selection, query: str, limit: int
) -> Page[Linked]:
    async with stores.database.connection() as connection:
        found = await reading.matching(connection, scope, as_of, query, limit, selection)
        return Page(await _linked(connection, scope, as_of, found), None)


async def history(
    stores: Stores, scope: UserScope, as_of: datetime | None, memory_id: str, version: int, limit: int
) -> Page[Linked]:
    async with stores.database.connection() as connection:
        chain_id = (await _one(connection, scope, None, memory_id)).chain_id
        found = await reading.chain(connection, scope, as_of, chain_id, version, limit + 1)
        return page_of(await _linked(connection, scope, as_of, found), limit, lambda each: str(each.memory.version))


async def describe(stores: Stores, scope: UserScope, outcomes: Sequence[Outcome]) -> list[Done]:
    described = []
    async with stores.database.connection() as connection:
        for outcome in outcomes:
            found = await reading.by_id(connection, scope, outcome.at, [outcome.memory_id] if outcome.memory_id else [])
            linked = await _linked(connection, scope, outcome.at, list(found.values()))
            described.append(Done(outcome, linked[0] if linked else None))
    return described


def _edited(old: Memory, wanted: Edit) -> Draft:
    """New words leave the old evidence behind, since it stated the old value."""
    reworded = wanted.text not in (None, old.text)
    evidence = wanted.evidence if wanted.evidence is not None else () if reworded else old.evidence
    stated_anew = reworded or evidence != old.evidence
    return Draft(
        kind=wanted.kind or old.kind,
        text=wanted.text or old.text,
        origin=("records" if evidence else "caller") if stated_anew else old.origin,
        subject=wanted.subject or old.subject,
        importance=wanted.importance or old.importance,
        review_at=wanted.review_at or (None if reworded else old.review_at),
        evidence=evidence,
        trusted=old.status == "active",
    )


def _must_stand(memory: Memory) -> None:
    if not memory.standing:
        raise InvalidError("id", f"names a {memory.status} version; its /history shows the current one, if any")


async def _must_be_free(connection: Connection, library: Scope, old: Memory, draft: Draft) -> None:
    if draft.subject and draft.subject != old.subject:
        key = subject_key(draft.subject)
        near = await reading.neighbours(connection, library, "", wording_key(""), key)
        if any(each.chain_id != old.chain_id and each.subject and subject_key(each.subject) == key for each in near):
            raise InvalidError("subject", "belongs to another memory; edit that one, or retire it first")


async def _lock(connection: Connection, scope: UserScope, memory_id: str) -> tuple[Scope, Memory, list[Memory]]:
    """The memory's library, the memory as it is once that is locked, and the standing versions of its chain."""
    library = scope.shared_library if (await _one(connection, scope, None, memory_id)).shared else scope.library
    await conversations.lock(connection, library, clock.now())
    memory = await _one(connection, scope, None, memory_id)
    return library, memory, await reading.standing_of(connection, library, [memory.chain_id])


async def _one(connection: Connection, scope: UserScope, as_of: datetime | None, memory_id: str) -> Memory:
    try:
        wanted = UUID(memory_id)
    except ValueError:
        raise NotFoundError(_NO_SUCH_MEMORY) from None
    if memory := (await reading.by_id(connection, scope, as_of, [wanted])).get(wanted):
        return memory
    raise NotFoundError(_NO_SUCH_MEMORY)


async def _linked(
    connection: Connection, scope: UserScope, as_of: datetime | None, memories: Sequence[Memory]
) -> list[Linked]:
    links = await reading.links(connection, scope, as_of, [each.id for each in memories]) if memories else {}
    return [Linked(each, links[each.id]) for each in memories]
