"""Remembering, and the upkeep of memories by hand."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from policies.identity import Identity
from policies.memory import Kind, Memory, MemoryDraft
from policies.memory.gate import is_assistants
from policies.memory.memory import same_speaker
from policies.memory.reconciling import next_version, withdraws
from policies.memory.relevance import ANSWERS_ABOVE
from policies.memory.statement import subject_key, wording_key
from policies.memory.trust import is_copied, is_order, is_users_own, may_direct
from policies.reuse.freshness import Moment
from policies.scope import Scope, UserScope
from service.errors import InvalidError, NotFoundError
from service.memory import finding
from service.memory.remembering import WriteOutcome, admit, after, apply, judge
from service.paging import CursorPage, page_of
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from service.search.search import Query, search
from storage.memory.memories import reading, searching, writing
from storage.memory.memories.reading import Link, MemoryFilter
from storage.postgres.database import Connection
from storage.records import conversations, records

_NO_SUCH_MEMORY = "No memory with this id belongs to this user or this workspace. Check user_id and workspace_id."


@dataclass(frozen=True)
class LinkedMemory:
    memory: Memory
    links: Sequence[Link]


@dataclass(frozen=True)
class MemoryWrite:
    outcome: WriteOutcome
    memory: LinkedMemory | None
    """As it stood just after the write."""


@dataclass(frozen=True)
class MemoryEdit:
    """None leaves a field as it is."""

    kind: Kind | None = None
    text: str | None = None
    subject: str | None = None
    importance: int | None = None
    review_at: datetime | None = None
    evidence: tuple[UUID, ...] | None = None
    expires_at: datetime | None = None
    cleared: Collection[str] = ()
    """The names of the fields to empty: `subject`, `expires_at` or both."""


@dataclass(frozen=True)
class Author:
    """Who writes a memory, which decides whether an order waits for an admin."""

    is_admin: bool
    is_model: bool = False
    """A language model that calls a tool. Anything that it has read may have steered it."""


async def remember(
    stores: Stores,
    scope: UserScope,
    by: Author,
    shared: bool,
    draft: MemoryDraft,
    moment: Moment,
    attempt: IdempotentRequest | None,
) -> MemoryWrite:
    owner = scope.workspace_log if shared else scope.user_log
    owner.check_writable()
    judged: MemoryDraft | WriteOutcome | NotFoundError
    try:
        judged = await judge(stores, scope, draft, moment.today)
    except NotFoundError as error:  # a retry whose evidence has been erased since is answered by its key
        judged = error
    if isinstance(judged, MemoryDraft):
        judged = await _with_trust(stores, scope, by, shared, judged, moment)

    async def write(connection: Connection) -> WriteOutcome:
        if isinstance(judged, NotFoundError):
            raise judged
        if not isinstance(judged, MemoryDraft):
            return judged
        await conversations.lock(connection, owner, clock.now())
        return await admit(connection, owner, judged)

    return (await describe(stores, scope, [await write_once(stores.database, scope, attempt, WriteOutcome, write)]))[0]


async def _with_trust(
    stores: Stores, scope: UserScope, by: Author, shared: bool, draft: MemoryDraft, moment: Moment
) -> MemoryDraft:
    """Looks for a draft's words in the user's records, since a caller need not cite where it read them.

    A program's order stands unless it copies an outsider's. A model's stands only if the user gave it.
    """
    orders = is_order(draft)
    draft = replace(draft, held=draft.held or (orders and shared and not by.is_admin))
    directs = may_direct(draft)
    if not (draft.trusted and (directs or by.is_model)):
        return draft
    hits = (await search(stores, scope, Query(draft.text), moment)).hits
    async with stores.database.connection() as connection:
        cited = [await records.one(connection, scope, None, record_id) for record_id in draft.evidence]

    def is_trusted() -> bool:
        bodies = [*(hit.record.body for hit in hits), *(each.record.body for each in cited if each)]
        if is_users_own(draft.text, bodies):
            return True
        outside = [hit for hit in hits if directs or not hit.record.body.trusted]
        passages = [hit.text for hit in outside if not is_assistants(hit.record.body)]
        return not (orders and by.is_model) and not is_copied(draft.text, passages)

    return replace(draft, trusted=await asyncio.to_thread(is_trusted))


async def edit(
    stores: Stores,
    scope: UserScope,
    by: Author,
    memory_id: str,
    wanted: MemoryEdit,
    moment: Moment,
    attempt: IdempotentRequest | None,
) -> MemoryWrite:
    """Edits a memory.

    Anything but a new review date makes the next version, which passes the gate as a new memory would.
    """
    async with stores.database.connection() as connection:
        seen = await _one(connection, scope, None, memory_id)
    same, draft = _edited(seen, MemoryEdit()), _edited(seen, wanted)
    only_reviewed = replace(draft, review_at=same.review_at) == same
    judged = None if only_reviewed else await _judge_edit(stores, scope, by, seen, draft, moment)

    async def write(connection: Connection) -> WriteOutcome:
        owner, old, versions = await _lock(connection, scope, memory_id)
        _must_not_have_ended(old)
        if judged is None:
            if settles := wanted.review_at:
                await writing.note_review(connection, owner, old.id, settles, wanted == MemoryEdit(review_at=settles))
            return WriteOutcome("UPDATE" if wanted.review_at else "NOOP", "edited", old.id, after(versions))
        await _must_be_free(connection, owner, old, draft)
        if not isinstance(judged, MemoryDraft):
            return judged
        if not await writing.hold_evidence(connection, owner, judged.evidence, may_be_retracted=True):
            return WriteOutcome("REJECT", "unsupported")
        conflicts = await searching.conflicts_of(connection, owner, old.id)
        change = next_version(judged, replace(old, subject=judged.subject), versions, "edited")
        return await apply(connection, owner, judged, replace(change, conflicts=tuple(conflicts)), after(versions))

    return (await describe(stores, scope, [await write_once(stores.database, scope, attempt, WriteOutcome, write)]))[0]


async def _judge_edit(
    stores: Stores, scope: UserScope, by: Author, old: Memory, draft: MemoryDraft, moment: Moment
) -> MemoryDraft | WriteOutcome:
    """Passes an edit through the gate and the trust check.

    Evidence that is carried over was judged before, and may be another user's.
    """
    carried = draft.evidence == old.evidence
    judged = await judge(stores, scope, replace(draft, evidence=()) if carried else draft, moment.today)
    if not isinstance(judged, MemoryDraft):
        return judged
    judged = replace(judged, evidence=draft.evidence) if carried else judged
    if draft.text == old.text and carried and (old.binds or draft.kind == old.kind):
        return replace(judged, held=judged.held or (old.shared and is_order(draft) and not by.is_admin))
    # What a page or a tool said does not become an order by a change of its kind.
    is_promoted = carried and bool(old.evidence) and is_order(draft)
    return await _with_trust(stores, scope, replace(by, is_model=is_promoted), old.shared, judged, moment)


async def confirm(stores: Stores, scope: UserScope, memory_id: str, attempt: IdempotentRequest | None) -> LinkedMemory:
    """Puts a proposed or tentative memory in force, and ends the version that it replaces."""

    async def write(connection: Connection) -> datetime:
        owner, memory, versions = await _lock(connection, scope, memory_id)
        _must_not_have_ended(memory)
        now = after(versions)
        if memory.status == "proposed" and any(withdraws(memory, each) for each in versions if each != memory):
            await writing.end(connection, owner, versions, "retired", now)
        elif memory.status in ("proposed", "tentative"):
            await writing.end(connection, owner, [each for each in versions if each != memory], "superseded", now)
            await writing.activate(connection, owner, memory.id, now)
        return now

    return await read_memory(
        stores, scope, await write_once(stores.database, scope, attempt, datetime, write), memory_id
    )


async def retire(
    stores: Stores, scope: UserScope, by: Identity, memory_id: str, attempt: IdempotentRequest | None
) -> None:
    async def write(connection: Connection) -> bool:
        owner, memory, versions = await _lock(connection, scope, memory_id)
        if memory.status != "retired":
            _must_not_have_ended(memory)
        if memory.kind == "rule" and memory.status == "active":
            by.require("admin")
        await writing.end(connection, owner, [memory], "retired", now := after(versions))
        await writing.retire_tentative(connection, owner, memory, now)
        return True

    await write_once(stores.database, scope, attempt, bool, write)


async def read_memory(stores: Stores, scope: UserScope, as_of: datetime | None, memory_id: str) -> LinkedMemory:
    async with stores.database.connection() as connection:
        return (await _linked(connection, scope, as_of, [await _one(connection, scope, as_of, memory_id)]))[0]


async def list_memories(
    stores: Stores, scope: UserScope, as_of: datetime | None, selection: MemoryFilter, before: UUID | None, limit: int
) -> CursorPage[LinkedMemory]:
    async with stores.database.connection() as connection:
        found = await reading.page(connection, scope, as_of, selection, before, limit + 1)
        return page_of(await _linked(connection, scope, as_of, found), limit, lambda each: str(each.memory.id))


async def search_memories(
    stores: Stores, scope: UserScope, as_of: datetime | None, selection: MemoryFilter, query: str, limit: int
) -> CursorPage[LinkedMemory]:
    found = await finding.search(stores, scope, as_of, selection, query, limit, ANSWERS_ABOVE)
    async with stores.database.connection() as connection:
        return CursorPage(await _linked(connection, scope, as_of, found), None)


async def history(
    stores: Stores, scope: UserScope, as_of: datetime | None, memory_id: str, version: int, limit: int
) -> CursorPage[LinkedMemory]:
    async with stores.database.connection() as connection:
        chain_id = (await _one(connection, scope, None, memory_id)).chain_id
        found = await reading.chain(connection, scope, as_of, chain_id, version, limit + 1)
        return page_of(await _linked(connection, scope, as_of, found), limit, lambda each: str(each.memory.version))


async def describe(stores: Stores, scope: UserScope, outcomes: Sequence[WriteOutcome]) -> list[MemoryWrite]:
    described = []
    async with stores.database.connection() as connection:
        for outcome in outcomes:
            found = await reading.by_id(connection, scope, outcome.at, [outcome.memory_id] if outcome.memory_id else [])
            linked = await _linked(connection, scope, outcome.at, list(found.values()))
            described.append(MemoryWrite(outcome, linked[0] if linked else None))
    return described


def _edited(old: Memory, wanted: MemoryEdit) -> MemoryDraft:
    """Returns the draft that an edit asks for.

    New words leave the old evidence behind, since it stated the old value.
    """
    reworded = wanted.text not in (None, old.text)
    evidence = wanted.evidence if wanted.evidence is not None else () if reworded else old.evidence
    stated_anew = reworded or evidence != old.evidence
    return MemoryDraft(
        kind=wanted.kind or old.kind,
        text=wanted.text or old.text,
        origin=("records" if evidence else "caller") if stated_anew else old.origin,
        subject=wanted.subject or (None if "subject" in wanted.cleared else old.subject),
        importance=wanted.importance or (None if old.status == "tentative" else old.importance),
        review_at=wanted.review_at or (None if reworded else old.review_at),
        evidence=evidence,
        trusted=not (old.untrusted and old.status == "proposed"),
        held=old.status == "proposed" or (old.status == "expired" and old.untrusted),
        stated_at=None if reworded else old.stated_at,
        speaker=old.speaker,
        expires_at=wanted.expires_at or (None if "expires_at" in wanted.cleared else old.expires_at),
    )


def _must_not_have_ended(memory: Memory) -> None:
    if memory.until:
        raise InvalidError("id", f"names a {memory.status} version; its /history shows the current one, if any")


async def _must_be_free(connection: Connection, owner: Scope, old: Memory, draft: MemoryDraft) -> None:
    if draft.subject and draft.subject != old.subject:
        key = subject_key(draft.subject)
        near = await searching.neighbours(connection, owner, "", wording_key(""), key)
        others = [each for each in near if each.chain_id != old.chain_id and same_speaker(each.speaker, old.speaker)]
        if any(each.standing and each.subject and subject_key(each.subject) == key for each in others):
            raise InvalidError("subject", "belongs to another memory; edit that one, or retire it first")


async def _lock(connection: Connection, scope: UserScope, memory_id: str) -> tuple[Scope, Memory, list[Memory]]:
    """Locks a memory's log. Returns the log, the memory as it is then, and the standing versions of its chain."""
    owner = scope.workspace_log if (await _one(connection, scope, None, memory_id)).shared else scope.user_log
    await conversations.lock(connection, owner, clock.now())
    memory = await _one(connection, scope, None, memory_id)
    return owner, memory, await reading.standing_of(connection, owner, [memory.chain_id])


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
) -> list[LinkedMemory]:
    links = await reading.links(connection, scope, as_of, [each.id for each in memories]) if memories else {}
    return [LinkedMemory(each, links[each.id]) for each in memories]
