"""Older originals that bear on a question, for its context."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias
from uuid import UUID

from policies.context.entries import Entry
from policies.context.tokens import count_up_to
from policies.records.record import Body, Record, Turn
from policies.reuse.decision import Decision, ReuseCriteria, decide_call
from policies.scope import Scope
from policies.search.passages import pages_of
from service.context.loading import ConversationSnapshot
from service.context.rounds import RoundMemo
from service.reuse.decision import ExplainedDecision
from service.runtime.stores import Stores
from service.search.search import Hit, Query, search
from storage.context import history
from storage.memory import memories
from storage.reuse import results

Reach: TypeAlias = Literal["none", "conversation", "user"]

MOST_RECALLED = 5

_SHARE_OF_BUDGET_FOR_A_WHOLE = 4
_LARGEST_RESULT_SEARCHED = 256 * 1024
"""Of those that are loaded. Decoding a larger one is slow, and the prompt finds the rows that a question names."""
_MOST_PENDING = 8
"""So many records may wait for the index and still all be in the prompt. With more, a later search finds more."""


@dataclass(frozen=True)
class RecalledRecord:
    hit: Hit
    whole: str | None
    """All of the record's text, if that is short enough for the budget."""
    superseded: bool
    """It is the evidence of a memory that has since been replaced or retired."""


async def recall(
    stores: Stores,
    scope: Scope,
    snapshot: ConversationSnapshot,
    decided: ExplainedDecision,
    reach: Reach,
    given: Collection[UUID],
    max_tokens: int,
    memo: RoundMemo,
) -> list[RecalledRecord]:
    """Returns the best few records, without those that the prompt is `given` already."""
    criteria, share_key = decided.criteria, decided.criteria.share_key
    if reach == "none" or decided.decision.reason == "small_talk":
        return []
    query = Query(
        criteria.question.text,
        2 * MOST_RECALLED,
        scope if reach == "conversation" else None,
        with_documents=True,
        share_key=share_key,
        exclude={*given, *(each.record.id for each in snapshot.entries if _is_large_result(each))},
        answers_only=True,
    )
    if reach == "conversation" and not snapshot.preload_times.has_documents:
        found = await _search_own(stores, scope, snapshot, query, criteria, memo)
    else:
        found = (await search(stores, scope, query, criteria.moment)).hits
    hits = [
        hit for hit in found if hit.conversation_id != scope.conversation_id or hit.record.seq < criteria.moment.end_seq
    ]
    reusable = await _reusable(stores, scope, decided, share_key, hits)
    kept: dict[str, Hit] = {}
    for hit in hits:
        body = hit.record.body
        # A system turn is the agent's own prompt, and may hold an earlier context with values that have expired.
        if not (isinstance(body, Turn) and body.role == "system") and (not hit.candidate or hit.record.id in reusable):
            kept.setdefault(hit.text, hit)
    kept.pop(criteria.question.text, None)
    limit = max_tokens // _SHARE_OF_BUDGET_FOR_A_WHOLE
    best, superseded = list(kept.values())[:MOST_RECALLED], {}
    if best:
        async with stores.database.connection() as connection:
            ids = [hit.record.id for hit in best]
            superseded = await memories.superseded_evidence(connection, scope, criteria.moment.as_of, ids)
    return [RecalledRecord(hit, _whole(hit, limit), hit.record.id in superseded) for hit in best]


async def _search_own(
    stores: Stores, scope: Scope, snapshot: ConversationSnapshot, query: Query, criteria: ReuseCriteria, memo: RoundMemo
) -> list[Hit]:
    """Searches the conversation alone: once for a round, and again only when more of it has left the prompt."""
    records = [each.record for each in snapshot.entries if getattr(each.body, "role", None) != "system"]
    absent = [each.id for each in records if each.id not in query.exclude and _has_words(each)]
    if not (absent or snapshot.start or scope.task_id):
        return []
    moment = criteria.moment
    inputs = query.text, query.share_key, scope.task_id, moment.as_of, snapshot.start, absent, stores.embedder.model_key
    kept: list[Hit] | None = memo.get("recall", inputs)
    if kept is not None:
        async with stores.database.connection() as connection:
            if await history.all_visible(connection, scope, moment.as_of, [hit.record.id for hit in kept]):
                return kept
    result = await search(stores, scope, query, moment)
    if result.pending <= _MOST_PENDING:
        memo.put("recall", inputs, result.hits)
    return result.hits


def _is_large_result(entry: Entry[Any]) -> bool:
    return entry.body.kind == "tool_result" and entry.size > _LARGEST_RESULT_SEARCHED


def _has_words(record: Record[Body]) -> bool:
    return not isinstance(record.body, Turn) or bool(record.body.words)


async def _reusable(
    stores: Stores, scope: Scope, decided: ExplainedDecision, share_key: str | None, hits: Sequence[Hit]
) -> set[UUID]:
    """Returns the ids of the tool results among the hits that may be shown.

    A tool result is recalled only if a decision about its call would give that very record.

    So none comes back that is expired, outdone by a newer one, or not shared with this conversation.
    """
    calls = [
        hit.candidate.call for hit in hits if hit.candidate and _may_matter(hit.candidate.call.tool, decided.decision)
    ]
    if not calls:
        return set()
    criteria = decided.criteria
    async with stores.database.connection() as connection:
        candidates = await results.of_calls(
            connection, scope, criteria.moment.as_of, share_key, calls, criteria.moment.end_seq
        )
    decisions = [decide_call(call, candidates, criteria, effect="reads", refresh=None) for call in calls]
    return {result.id for decision in decisions for result in decision.results}


def _may_matter(tool: str, decision: Decision) -> bool:
    """Tells whether a tool's older results may help with the question.

    Not where current data is wanted, and not under the old conditions of a tool whose call is known.
    """
    return not decision.force_refresh and all(call.tool != tool for call in decision.calls)


def _whole(hit: Hit, limit: int) -> str | None:
    if hit.candidate and hit.candidate.size > _LARGEST_RESULT_SEARCHED:
        return None
    text = "\n\n".join(pages_of(hit.record.body))
    return text if count_up_to(text, limit) <= limit else None
