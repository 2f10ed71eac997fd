"""The one way that a draft becomes a memory: `judge` it with nothing held, then `admit` it under its owner's lock."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal
from uuid import UUID

from policies.memory import Memory, MemoryDraft
from policies.memory.capture import as_change_of
from policies.memory.gate import CitedRecord, Refusal, is_assistants, is_doubtful, refusal
from policies.memory.memory import DOUBTFUL_IMPORTANCE, IMPORTANCE, REVIEW_AFTER, speaker_of
from policies.memory.reconciling import Ground, MemoryChange, Operation, reconcile
from policies.memory.statement import subject_key, wording_key
from policies.memory.trust import rests_on_outsider
from policies.records.record import Turn
from policies.scope import Scope, UserScope
from service.errors import NotFoundError
from service.memory.appraising import appraise_all
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory.memories import meanings, reading, searching, writing
from storage.memory.memories.reading import Link
from storage.postgres.database import Connection
from storage.records import records

MOST_EVIDENCE = 20


@dataclass(frozen=True)
class WriteOutcome:
    """Holds no content, so it can be kept for an Idempotency-Key."""

    operation: Operation | Literal["REJECT"]
    reason: Ground | Refusal
    memory_id: UUID | None = None
    at: datetime | None = None
    record_ids: tuple[UUID, ...] = ()


async def judge(stores: Stores, scope: UserScope, draft: MemoryDraft, today: date) -> MemoryDraft | WriteOutcome:
    """Returns the gate's refusal, or the draft with its appraisal, its speaker and only the evidence that counts."""
    if draft.appraisal:  # it is a sentence of the turn that it cites
        refused = refusal(draft, [], today)
        return WriteOutcome("REJECT", refused, record_ids=draft.evidence) if refused else draft
    async with stores.database.connection() as connection:
        wanted = () if draft.rests_on else draft.evidence  # an insight was held against its memories
        stored = [await records.one(connection, scope, None, record_id) for record_id in wanted]
    if not all(stored):
        raise NotFoundError("`evidence` names a record that is not this user's. Check user_id and workspace_id.")
    judged = await asyncio.to_thread(
        lambda: _held_against(draft, [CitedRecord(each.record, each.retracted) for each in stored if each], today)
    )
    if not isinstance(judged, MemoryDraft):
        return WriteOutcome("REJECT", judged, record_ids=draft.evidence)
    [appraisal] = await appraise_all(stores.embedder, [draft.text])
    return replace(judged, appraisal=appraisal)


def _held_against(draft: MemoryDraft, cited: Sequence[CitedRecord], today: date) -> MemoryDraft | Refusal:
    if refused := refusal(draft, cited, today):
        return refused
    void = {each.record.id for each in cited if each.retracted or is_assistants(each.record.body)}
    bodies = [each.record.body for each in cited]
    names = {body.name for body in bodies if isinstance(body, Turn) and body.role == "user"}
    return replace(
        draft,
        evidence=tuple(each for each in draft.evidence if each not in void),
        trusted=draft.trusted and not rests_on_outsider(draft, bodies),
        speaker=draft.speaker or (speaker_of(names.pop()) if len(names) == 1 else None),
    )


async def admit_all(
    connection: Connection, owner: Scope, drafts: Sequence[MemoryDraft | WriteOutcome]
) -> tuple[WriteOutcome, ...]:
    """Admits the judged drafts in order. What nobody asked to keep is reported only if it changed a listed memory."""
    outcomes = []
    for draft in drafts:
        outcome = await admit(connection, owner, draft) if isinstance(draft, MemoryDraft) else draft
        unasked = isinstance(draft, MemoryDraft) and (draft.in_passing or draft.origin == "capture")
        is_listed = outcome.operation == "ADD" and isinstance(draft, MemoryDraft) and not draft.tentative
        if not unasked or is_listed or outcome.operation in ("UPDATE", "DELETE"):
            outcomes.append(outcome)
    return tuple(outcomes)


async def admit(connection: Connection, owner: Scope, draft: MemoryDraft) -> WriteOutcome:
    """Reconciles a judged draft with the user log's memories, and writes what follows."""
    if not await writing.hold_evidence(connection, owner, draft.evidence, may_be_retracted=bool(draft.rests_on)):
        return WriteOutcome("REJECT", "unsupported", record_ids=draft.evidence)
    if draft.origin == "capture" and (drawn := await _drawn_before(connection, owner, draft)):
        return WriteOutcome("NOOP", "outdated", drawn.id, clock.now(), draft.evidence)
    key = subject_key(draft.subject) if draft.subject else None
    near = await searching.neighbours(connection, owner, draft.text, wording_key(draft.text), key)
    versions = await reading.standing_of(connection, owner, [each.chain_id for each in near])
    known = list({each.id: each for each in (*near, *versions)}.values())
    alike = await searching.alike(connection, owner, draft.appraisal) if draft.appraisal else []
    change = reconcile(draft, known, alike)
    draft = as_change_of(draft, change.conflicts)
    if change.reason == "new" and not draft.importance and is_doubtful(draft):
        draft = replace(draft, importance=DOUBTFUL_IMPORTANCE)
    # A correction read from a turn says nothing of its kind, and must not demote or hide what it replaces.
    if (old := change.target) and old.status != "tentative" and draft.origin in ("capture", "consolidation"):
        kind = old.kind if draft.kind == "fact" else draft.kind
        draft = replace(draft, kind=kind, importance=None, tentative=False)
    return await apply(connection, owner, draft, change, after(known))


async def _drawn_before(connection: Connection, owner: Scope, draft: MemoryDraft) -> Memory | None:
    """Returns a memory that an earlier reading of the turn gave. Another reading may cut the sentence differently."""
    drawn = await reading.citing(connection, owner, draft.evidence[-1])
    overlapping = [each for each in drawn if draft.text in each.text or (each.text in draft.text and not each.standing)]
    return next((each for each in overlapping if each.status != "tentative"), None)


async def apply(
    connection: Connection, owner: Scope, draft: MemoryDraft, change: MemoryChange, now: datetime
) -> WriteOutcome:
    memory = change.target
    if change.operation == "DELETE":
        await writing.end(connection, owner, change.ends, "retired", now)
    elif change.operation != "NOOP":
        await writing.end(connection, owner, change.ends, "superseded", now)
        memory = await _add(connection, owner, draft, change, now)
    elif memory and change.reason == "already_known" and draft.trusted and not draft.rests_on:
        # Evidence ties a memory to a record's erasure, so none is added to one that stands without it.
        if memory.kind != "rule" and memory.evidence:
            room = max(MOST_EVIDENCE - len(memory.evidence), 0)
            await writing.cite(connection, owner, memory.id, draft.evidence[:room])
        if draft.subject and not memory.subject:
            await writing.name(connection, owner, memory.id, draft.subject)
    return WriteOutcome(change.operation, change.reason, memory.id if memory else None, now, draft.evidence)


def after(memories: Sequence[Memory]) -> datetime:
    """Returns now, unless another replica's clock is ahead: a version must not end before it began."""
    return max([clock.now(), *(each.until or each.since for each in memories)])


async def _add(connection: Connection, owner: Scope, draft: MemoryDraft, change: MemoryChange, now: datetime) -> Memory:
    memory_id, old, kind = clock.new_id(), change.target, draft.kind
    inherits = old and old.kind == kind and old.status != "tentative"
    memory = Memory(
        id=memory_id,
        chain_id=old.chain_id if old else memory_id,
        version=await writing.next_version(connection, owner, old.chain_id) if old else 1,
        kind=kind,
        text=draft.text,
        subject=draft.subject or (old.subject if old else None),
        importance=draft.importance or (old.importance if old and inherits else IMPORTANCE[kind]),
        shared=owner == owner.workspace_log,
        status="proposed" if change.proposed else "tentative" if draft.tentative else "active",
        origin=draft.origin,
        evidence=draft.evidence,
        stated_at=draft.stated_at or now,
        since=now,
        until=None,
        review_at=draft.review_at or now + REVIEW_AFTER[kind],
        speaker=draft.speaker,
        expires_at=draft.expires_at,
        untrusted=not draft.trusted,
    )
    links = [
        *(Link(each, "rests_on") for each in draft.rests_on),
        *(Link(each.id, "conflict") for each in change.conflicts),
        *(Link(each.id, "related") for each in change.related),
    ]
    await writing.add(connection, owner, memory, links)
    await meanings.add(connection, owner, memory.id, draft.appraisal)
    return memory
