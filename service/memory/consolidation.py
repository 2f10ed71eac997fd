"""After a task: reads a conversation's new records, and keeps what is worth keeping.

Records are read and the model is asked before any lock is taken. The changes and the progress then commit together.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from policies.memory import Draft
from policies.memory.consolidation import drafts_in
from policies.memory.gate import Refusal, words_of
from policies.memory.lessons import MOST_RECORDS_BETWEEN, lessons_in
from policies.memory.proposals import IMPORTANCE_TO_REFLECT
from policies.memory.relevance import share_held
from policies.records.record import Body, Record
from policies.scope import Scope
from service.llm import LanguageModel, ModelError, ModelFailure, proposing
from service.memory.memories import Done, describe
from service.memory.remembering import Outcome, admit
from service.records.idempotency import Attempt, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory.memories import reading, writing
from storage.memory.memories.writing import Progress
from storage.postgres.database import Connection
from storage.records import conversations, records

RECORDS_A_PAGE = 200
MOST_DRAFTS = 500
MOST_MODEL_CALLS = 4
CHARACTERS_A_CALL = 8000
MOST_REFLECTED_ON = 40


@dataclass(frozen=True)
class Consolidated:
    records_read: int
    changes: Sequence[Done]
    more: bool
    model_error: ModelFailure | None


@dataclass(frozen=True)
class _Written:
    outcomes: tuple[Outcome, ...] = ()
    records_read: int = 0
    more: bool = False
    model_error: ModelFailure | None = None


@dataclass
class _Reading:
    """What was found up to `seq`. Each draft has the `seq` from which on it counts as read."""

    seq: int
    drafts: list[tuple[int, Draft | Refusal]] = field(default_factory=list)
    records: int = 0
    more: bool = False
    model_error: ModelFailure | None = None


async def consolidate(
    stores: Stores, model: LanguageModel | None, scope: Scope, outcome: str | None, today: date, attempt: Attempt | None
) -> Consolidated:
    async with stores.database.connection() as connection:
        start = await writing.progress(connection, scope)
    asked = await _read_requests(stores, scope, start.seq)
    proposed = await _ask_model(stores, model, scope, start.model_seq, outcome) if model else _Reading(start.model_seq)

    async def write(connection: Connection) -> _Written:
        outcomes: tuple[Outcome, ...] = ()
        if (reached := Progress(asked.seq, proposed.seq)) != start:
            await conversations.lock(connection, scope.library, clock.now())
            done = await writing.progress(connection, scope)  # a parallel run may have come first
            drafts = [draft for seq, draft in asked.drafts if seq > done.seq]
            drafts += [draft for seq, draft in proposed.drafts if seq > done.model_seq]
            outcomes = await _admit_all(connection, scope, drafts, today)
            await writing.advance(connection, scope, reached)
        return _Written(outcomes, asked.records, asked.more or proposed.more, proposed.model_error)

    written = await write_once(stores.database, scope, attempt, _Written, write)
    insights = await _reflect(stores, model, scope, today, attempt) if model and not written.model_error else _Written()
    changes = await describe(stores, scope, [*written.outcomes, *insights.outcomes])
    return Consolidated(written.records_read, changes, written.more, written.model_error or insights.model_error)


async def _read_requests(stores: Stores, scope: Scope, seq: int) -> _Reading:
    """The records just before each page are read too, since a lesson's failed call may be among them."""
    found = _Reading(seq, more=True)
    while found.more and len(found.drafts) < MOST_DRAFTS:
        async with stores.database.connection() as connection:
            earlier, _ = await records.page(
                connection, scope, None, max(found.seq - MOST_RECORDS_BETWEEN, 0), MOST_RECORDS_BETWEEN
            )
            page, found.more = await records.page(connection, scope, None, found.seq, RECORDS_A_PAGE)
        before = [each.record for each in earlier if each.record.seq <= found.seq and not each.retracted]
        found.drafts += await asyncio.to_thread(
            _drafts_in, before, [each.record for each in page if not each.retracted]
        )
        found.seq, found.records = page[-1].record.seq if page else found.seq, found.records + len(page)
    return found


def _drafts_in(before: Sequence[Record[Body]], page: Sequence[Record[Body]]) -> list[tuple[int, Draft | Refusal]]:
    """Returns what the page's turns ask to have kept, and the lessons that end in it."""
    requests = [(record.seq, draft) for record in page for draft in drafts_in(record)]
    return [*requests, *((seq, draft) for seq, draft in lessons_in([*before, *page]) if page and seq >= page[0].seq)]


async def _ask_model(stores: Stores, model: LanguageModel, scope: Scope, seq: int, outcome: str | None) -> _Reading:
    """Stops when the endpoint fails. The records that it has not got through wait for the next run."""
    found = _Reading(seq)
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
        found.drafts += [(found.seq + 1, draft) for draft in drafts if not _repeats_a_request(draft, shown)]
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


def _repeats_a_request(draft: Draft | Refusal, shown: Sequence[Record[Body]]) -> bool:
    """What the user asked for is kept in their words, and needs no paraphrase beside it."""
    if not isinstance(draft, Draft):
        return False
    asked = (each for record in shown if record.id in draft.evidence for each in drafts_in(record))
    return any(not each.in_passing and share_held(draft.text, each.text) > 0.5 for each in asked)


async def _reflect(
    stores: Stores, model: LanguageModel, scope: Scope, today: date, attempt: Attempt | None
) -> _Written:
    async with stores.database.connection() as connection:
        unseen = await reading.unreflected(connection, scope, MOST_REFLECTED_ON)
    due = sum(each.importance for each in unseen) >= IMPORTANCE_TO_REFLECT
    try:
        drafts = await proposing.reflect(model, unseen, today) if due else []
    except ModelError as error:
        return _Written(model_error=error.failure)

    async def write(connection: Connection) -> _Written:
        if not due:
            return _Written()
        await conversations.lock(connection, scope.library, clock.now())
        if await reading.unreflected(connection, scope, MOST_REFLECTED_ON) != unseen:
            return _Written()  # the memories changed meanwhile, or a parallel run has reflected on them
        await writing.note_reflection(connection, scope.library, unseen[0].id)
        return _Written(await _admit_all(connection, scope, drafts, today))

    # A header's value cannot hold a line break, so no caller's key is this one.
    return await write_once(
        stores.database, scope, attempt and replace(attempt, key=f"{attempt.key}\n"), _Written, write
    )


async def _admit_all(
    connection: Connection, scope: Scope, drafts: Sequence[Draft | Refusal], today: date
) -> tuple[Outcome, ...]:
    """What was said only in passing is reported only if it changed something."""
    outcomes = []
    for draft in drafts:
        if not isinstance(draft, Draft):
            outcomes.append(Outcome("REJECT", draft))
            continue
        outcome = await admit(connection, scope, scope.library, draft, today)
        if not draft.in_passing or outcome.operation in ("UPDATE", "DELETE"):
            outcomes.append(outcome)
    return tuple(outcomes)
