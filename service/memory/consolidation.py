"""After a task: reads a conversation's new records, and keeps what is worth keeping.

Records are read and the model is asked before any lock is taken. The changes and the progress then commit together.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from policies.memory import MemoryDraft
from policies.memory.gate import Refusal, words_of
from policies.memory.lessons import MOST_RECORDS_BETWEEN, lessons_in
from policies.memory.proposals import IMPORTANCE_TO_REFLECT
from policies.memory.relevance import MOST_WORDS, share_held
from policies.records.record import Body, Record
from policies.scope import Scope
from service.llm import LanguageModel, ModelError, ModelFailure, proposing
from service.memory import capture
from service.memory.memories import MemoryWrite, describe
from service.memory.remembering import WriteOutcome, admit_all, judge
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory.memories import reading, writing
from storage.memory.memories.writing import ConsolidationProgress
from storage.postgres.database import Connection
from storage.records import conversations, records

RECORDS_A_PAGE = 200
MOST_DRAFTS = 500
MOST_MODEL_CALLS = 4
CHARACTERS_A_CALL = 8000
MOST_REFLECTED_ON = 40


@dataclass(frozen=True)
class ConsolidationResult:
    records_read: int
    changes: Sequence[MemoryWrite]
    more: bool
    model_error: ModelFailure | None


@dataclass(frozen=True)
class _Written:
    outcomes: tuple[WriteOutcome, ...] = ()
    records_read: int = 0
    more: bool = False
    model_error: ModelFailure | None = None


@dataclass
class _Findings:
    """What was found up to `seq`. Each draft has the `seq` from which on it counts as read."""

    seq: int
    drafts: list[tuple[int, MemoryDraft | WriteOutcome]] = field(default_factory=list)
    records: int = 0
    more: bool = False
    model_error: ModelFailure | None = None


async def consolidate(
    stores: Stores,
    model: LanguageModel | None,
    scope: Scope,
    outcome: str | None,
    today: date,
    attempt: IdempotentRequest | None,
) -> ConsolidationResult:
    async with stores.database.connection() as connection:
        start = await writing.progress(connection, scope)
    asked = await _read_records(stores, scope, start.seq, today)
    proposed = _Findings(start.model_seq)
    if model:
        proposed = await _ask_model(stores, model, scope, start.model_seq, outcome, today)

    async def write(connection: Connection) -> _Written:
        outcomes: tuple[WriteOutcome, ...] = ()
        if (reached := ConsolidationProgress(asked.seq, proposed.seq)) != start:
            await conversations.lock(connection, scope.user_log, clock.now())
            done = await writing.progress(connection, scope)  # a parallel run may have come first
            drafts = [draft for seq, draft in asked.drafts if seq > done.seq]
            drafts += [draft for seq, draft in proposed.drafts if seq > done.model_seq]
            outcomes = await admit_all(connection, scope.user_log, drafts)
            await writing.advance(connection, scope, reached)
        return _Written(outcomes, asked.records, asked.more or proposed.more, proposed.model_error)

    written = await write_once(stores.database, scope, attempt, _Written, write)
    insights = await _reflect(stores, model, scope, today, attempt) if model and not written.model_error else _Written()
    changes = await describe(stores, scope, [*written.outcomes, *insights.outcomes])
    return ConsolidationResult(written.records_read, changes, written.more, written.model_error or insights.model_error)


async def _read_records(stores: Stores, scope: Scope, seq: int, today: date) -> _Findings:
    """Returns the drafts in the records after a `seq`.

    The records just before each page are read too, since a lesson's failed call may be among them.
    """
    found, unasked = _Findings(seq, more=True), await capture.is_enabled(stores, scope)
    while found.more and len(found.drafts) < MOST_DRAFTS:
        async with stores.database.connection() as connection:
            earlier, _ = await records.page(
                connection, scope, None, max(found.seq - MOST_RECORDS_BETWEEN, 0), MOST_RECORDS_BETWEEN
            )
            page, found.more = await records.page(connection, scope, None, found.seq, RECORDS_A_PAGE)
        before = [each.record for each in earlier if each.record.seq <= found.seq and not each.retracted]
        last = page[-1].record.seq if page else found.seq
        lessons = await asyncio.to_thread(_lessons_in, before, [each.record for each in page if not each.retracted])
        for at, draft in [*await _read_turns(stores, scope, found.seq, last, unasked), *lessons]:
            found.drafts.append((at, await _judged(stores, scope, draft, today)))
        found.seq, found.records = last, found.records + len(page)
    return found


async def _read_turns(
    stores: Stores, scope: Scope, seq: int, last: int, unasked: bool
) -> list[tuple[int, MemoryDraft]]:
    drafts = []
    while seq < last:
        found, seq = await capture.read_turns(stores, scope, seq, last, unasked=unasked)
        drafts += found
    return drafts


def _lessons_in(before: Sequence[Record[Body]], page: Sequence[Record[Body]]) -> list[tuple[int, MemoryDraft]]:
    """Returns the lessons that end in the page."""
    return [(seq, draft) for seq, draft in lessons_in([*before, *page]) if page and seq >= page[0].seq]


async def _judged(
    stores: Stores, scope: Scope, draft: MemoryDraft | Refusal, today: date
) -> MemoryDraft | WriteOutcome:
    return await judge(stores, scope, draft, today) if isinstance(draft, MemoryDraft) else WriteOutcome("REJECT", draft)


async def _ask_model(
    stores: Stores, model: LanguageModel, scope: Scope, seq: int, outcome: str | None, today: date
) -> _Findings:
    """Stops when the endpoint fails. The records that it has not got through wait for the next run."""
    found, unasked = _Findings(seq), await capture.is_enabled(stores, scope)
    for _ in range(MOST_MODEL_CALLS):
        async with stores.database.connection() as connection:
            page, more = await records.page(connection, scope, None, found.seq, RECORDS_A_PAGE)
        batch = page[: _as_many_as_fit([each.record for each in page])]
        shown = [each.record for each in batch if not each.retracted and words_of(each.record.body).strip()]
        try:
            drafts, left = await proposing.propose(model, shown, outcome) if shown else ([], [])
        except ModelError as error:
            return replace(found, more=False, model_error=error.failure)
        batch = [each for each in batch if not left or each.record.seq < left[0].seq]
        said = await _read_turns(stores, scope, found.seq, batch[-1].record.seq, unasked) if drafts and batch else []
        new = [draft for draft in drafts if not _is_paraphrase(draft, [each for _, each in said])]
        found.drafts += [(found.seq + 1, await _judged(stores, scope, draft, today)) for draft in new]
        found.seq, found.more = batch[-1].record.seq if batch else found.seq, more or len(batch) < len(page)
        if not found.more:
            break
    return found


def _as_many_as_fit(page: Sequence[Record[Body]]) -> int:
    room = CHARACTERS_A_CALL
    for count, record in enumerate(page):
        room -= min(len(words_of(record.body)), proposing.CHARACTERS_OF_A_RECORD)
        if room < 0:
            return count
    return len(page)


def _is_paraphrase(draft: MemoryDraft | Refusal, said: Sequence[MemoryDraft]) -> bool:
    """Tells whether a model's draft only rewords what is kept in the user's own words."""
    if not isinstance(draft, MemoryDraft):
        return False
    kept = [each for each in said if each.evidence[-1] in draft.evidence and not (each.in_passing or each.tentative)]
    return any(share_held(draft.text, each.text) > MOST_WORDS for each in kept)


async def _reflect(
    stores: Stores, model: LanguageModel, scope: Scope, today: date, attempt: IdempotentRequest | None
) -> _Written:
    async with stores.database.connection() as connection:
        unseen = await reading.unreflected(connection, scope, MOST_REFLECTED_ON)
    due = sum(each.importance for each in unseen) >= IMPORTANCE_TO_REFLECT
    try:
        drafts = await proposing.reflect(model, unseen, today) if due else []
    except ModelError as error:
        return _Written(model_error=error.failure)
    judged = [await _judged(stores, scope, draft, today) for draft in drafts]

    async def write(connection: Connection) -> _Written:
        if not due:
            return _Written()
        await conversations.lock(connection, scope.user_log, clock.now())
        if await reading.unreflected(connection, scope, MOST_REFLECTED_ON) != unseen:
            return _Written()  # the memories changed meanwhile, or a parallel run has reflected on them
        await writing.note_reflection(connection, scope.user_log, unseen[0].id)
        return _Written(await admit_all(connection, scope.user_log, judged))

    # A header's value cannot hold a line break, so no caller's key is this one.
    return await write_once(
        stores.database, scope, attempt and replace(attempt, key=f"{attempt.key}\n"), _Written, write
    )
