"""The one way that a draft becomes a memory: the gate, reconciling, and the write. All under its library's lock."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal
from uuid import UUID

from policies.memory import Draft, Memory
from policies.memory.gate import Cited, Refusal, doubt, is_assistants, is_trusted, refusal
from policies.memory.memory import IMPORTANCE, REVIEW_AFTER
from policies.memory.reconciling import Change, Ground, Operation, reconcile
from policies.memory.statement import subject_key, wording_key
from policies.scope import Scope, UserScope
from service.errors import NotFoundError
from service.runtime import clock
from storage.memory.memories import reading, writing
from storage.memory.memories.reading import Link
from storage.postgres.database import Connection
from storage.records import records

MOST_EVIDENCE = 20


@dataclass(frozen=True)
class Outcome:
    """Holds no content, so it can be kept for an Idempotency-Key."""

    operation: Operation | Literal["REJECT"]
    reason: Ground | Refusal
    memory_id: UUID | None = None
    at: datetime | None = None
    record_ids: tuple[UUID, ...] = ()


async def admit(connection: Connection, scope: UserScope, library: Scope, draft: Draft, today: date) -> Outcome:
    judged = await judge(connection, scope, draft, today)
    if not isinstance(judged, Draft):
        return Outcome("REJECT", judged, record_ids=draft.evidence)
    key = subject_key(draft.subject) if draft.subject else None
    near = await reading.neighbours(connection, library, draft.text, wording_key(draft.text), key)
    versions = await reading.standing_of(connection, library, [each.chain_id for each in near])
    known = list({each.id: each for each in (*near, *versions)}.values())
    change = reconcile(judged, known)
    # Losing a change to the model's doubt would leave the old value in force.
    if change.reason == "new" and (doubted := await asyncio.to_thread(doubt, judged)):
        return Outcome("REJECT", doubted, record_ids=draft.evidence)
    # A correction read from a turn says nothing of its kind, and must not demote a constraint.
    if change.target and draft.origin == "consolidation" and draft.kind == "fact":
        judged = replace(judged, kind=change.target.kind)
    return await apply(connection, library, judged, change, after(known))


async def judge(connection: Connection, scope: UserScope, draft: Draft, today: date) -> Draft | Refusal:
    """The draft with only the evidence that counts, and trusted only if all that it cites is."""
    cited = []
    for record_id in () if draft.rests_on else draft.evidence:  # an insight was held against its memories
        if not (stored := await records.one(connection, scope, None, record_id)):
            raise NotFoundError("`evidence` names a record that is not this user's. Check user_id and workspace_id.")
        cited.append(Cited(stored.record, stored.retracted))
    if refused := await asyncio.to_thread(refusal, draft, cited, today):
        return refused
    void = {each.record.id for each in cited if each.retracted or is_assistants(each.record.body)}
    trusted = draft.trusted and all(is_trusted(each.record.body) for each in cited)
    return replace(draft, evidence=tuple(each for each in draft.evidence if each not in void), trusted=trusted)


async def apply(connection: Connection, library: Scope, draft: Draft, change: Change, now: datetime) -> Outcome:
    memory = change.target
    if change.operation == "DELETE":
        await writing.end(connection, library, change.ends, "retired", now)
    elif change.operation != "NOOP":
        await writing.end(connection, library, change.ends, "superseded", now)
        memory = await _add(connection, library, draft, change, now)
    elif memory and change.reason == "already_known" and draft.trusted and not draft.rests_on:
        # Evidence ties a memory to a record's erasure, so none is added to one that stands without it.
        if memory.kind != "rule" and memory.evidence:
            room = max(MOST_EVIDENCE - len(memory.evidence), 0)
            await writing.cite(connection, library, memory.id, draft.evidence[:room])
        if draft.subject and not memory.subject:
            await writing.name(connection, library, memory.id, draft.subject)
    return Outcome(change.operation, change.reason, memory.id if memory else None, now, draft.evidence)


def after(memories: Sequence[Memory]) -> datetime:
    """Now, unless another replica's clock is ahead: a version must not end before it began."""
    return max([clock.now(), *(each.until or each.since for each in memories)])


async def _add(connection: Connection, library: Scope, draft: Draft, change: Change, now: datetime) -> Memory:
    memory_id, old, kind = clock.new_id(), change.target, draft.kind
    memory = Memory(
        id=memory_id,
        chain_id=old.chain_id if old else memory_id,
        version=await writing.next_version(connection, library, old.chain_id) if old else 1,
        kind=kind,
        text=draft.text,
        subject=draft.subject or (old.subject if old else None),
        importance=draft.importance or (old.importance if old and old.kind == kind else IMPORTANCE[kind]),
        shared=library == library.shared_library,
        status="proposed" if change.proposed else "active",
        origin=draft.origin,
        evidence=draft.evidence,
        stated_at=draft.stated_at or now,
        since=now,
        until=None,
        review_at=draft.review_at or now + REVIEW_AFTER[kind],
    )
    links = [
        *(Link(each, "rests_on") for each in draft.rests_on),
        *(Link(each.id, "conflict") for each in change.conflicts),
        *(Link(each.id, "related") for each in change.related),
    ]
    await writing.add(connection, library, memory, links)
    return memory
