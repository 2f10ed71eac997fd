"""Finds the records that bear on a query, and returns passages of the originals."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice
from typing import get_args
from uuid import UUID

from policies.records.record import Body, Document, Record, RecordKind
from policies.reuse.freshness import CandidateResult, Moment, why_unusable
from policies.scope import Scope, UserScope
from policies.search.askings import earlier_askings
from policies.search.literals import find_literal, traces_of
from policies.search.passages import Span, pages_of
from policies.search.query import ParsedQuery, bounded, parse_query, possible_speakers
from policies.search.ranking import Frequencies, Match, PassagePosition, rank
from service.runtime.stores import Stores
from service.runtime.threads import off_the_loop
from storage.memory import capture
from storage.records.records import horizon, owners
from storage.reuse import results
from storage.search import lookup, originals, progress
from storage.search.bounds import IndexStats, SearchBounds, stats_of
from storage.search.lookup import QueryVector
from storage.search.originals import Original, size_of

SEEDS_BY_WORDS = 40
SEEDS_BY_MEANING = 30
SEEDS_SURROUNDED = 10
"""The best by words and the best by meaning bring all their surroundings, and the others one turn on each side."""
SPARE_SEEDS = 400
"""Added when a question has been asked so often that its askings fill the usual seeds."""
USUAL_DEPTH = 10_000
"""The newest passages that are scanned for meaning. Older ones come up by their words, or when nothing else does."""
GREATEST_DEPTH = 250_000
MOST_RECORDS_READ = 2000
MOST_BYTES_DECODED = 64 * 1024 * 1024

_RECORDS_AT_ONCE = 100
_START_OF_TIME = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Query:
    text: str
    limit: int = 10
    conversation: Scope | None = None
    """Its `task_id` narrows too."""
    with_documents: bool = False
    """Documents as well, despite `conversation`."""
    kinds: Collection[RecordKind] | None = None
    after: datetime | None = None
    """Inclusive, while `before` is not."""
    before: datetime | None = None
    exact: bool = False
    share_key: str | None = None
    exclude: Collection[UUID] = ()
    answers_only: bool = False
    """Leaves out the turns that only ask this same question."""


@dataclass(frozen=True)
class Hit:
    record: Record[Body]
    conversation_id: str | None
    score: float
    text: str
    page: int | None
    start: int
    end: int
    """Characters of the page, or of `policies.search.passages.pages_of` the record."""
    fresh: bool | None = None
    candidate: CandidateResult | None = None
    """These two are a tool result's."""


@dataclass(frozen=True)
class SearchResult:
    hits: list[Hit]
    pending: int
    incomplete: bool = False
    """A limit on reading was reached before `limit` hits were found."""


@dataclass(frozen=True)
class Shortlist:
    """All that ranking needs."""

    matches: list[Match]
    parsed: ParsedQuery
    frequencies: Frequencies


async def search(stores: Stores, scope: UserScope, query: Query, moment: Moment) -> SearchResult:
    bounds = bounds_of(scope, query, moment)
    stats = await measure(stores, bounds)
    if stats.records <= 0:
        hits, incomplete = list[Hit](), False
    elif query.exact:
        hits, incomplete = await _by_literal(stores, bounds, query)
    else:
        hits, incomplete = await _by_relevance(stores, scope, bounds, stats, query, moment)
    pending = stats.unembedded if stores.embedder.is_expected else stats.unindexed
    if stats.uncaptured > pending:
        async with stores.database.connection() as connection:
            if await capture.is_enabled(connection, scope, stores.captures_by_default):
                pending = stats.uncaptured
    return SearchResult(await _with_freshness(stores, scope, query, moment, hits), pending, incomplete)


def bounds_of(scope: UserScope, query: Query, moment: Moment) -> SearchBounds:
    logs = [query.conversation] if query.conversation else []
    if query.conversation and query.with_documents:
        logs += [scope.user_log, scope.workspace_log]
    task_key = query.conversation.task_key if query.conversation else None
    return SearchBounds(
        tenant=scope.tenant,
        owners=owners(scope),
        everywhere=not logs,
        conversations=[log.conversation_key for log in logs],
        task_key=task_key,
        kinds=list(query.kinds or get_args(RecordKind)),
        after=query.after or _START_OF_TIME,
        before=horizon(query.before),
        horizon=horizon(moment.as_of),
        share_key=query.share_key or "",
        excluded=list(set(query.exclude)),
        filtered=any([task_key, query.kinds, query.after, query.before, moment.as_of]),
    )


async def measure(stores: Stores, bounds: SearchBounds) -> IndexStats:
    """Returns the size of the index within the bounds, and moves this user's backlog to the front of the queue."""
    model = stores.embedder.model_key
    async with stores.database.connection() as connection:
        stats = await stats_of(connection, bounds, model)
        if stats.waits:
            await progress.hurry(connection, bounds.tenant, bounds.owners, model)
    return stats


async def gather(
    stores: Stores,
    scope: UserScope,
    bounds: SearchBounds,
    stats: IndexStats,
    query: Query,
    moment: Moment,
    depth: int,
    spare: int = 0,
) -> Shortlist | None:
    """Returns the passages to rank, with `spare` more seeds than usual. None for small talk, which is not embedded."""
    text, speakers = bounded(query.text), []
    if stats.has_speakers and (names := possible_speakers(text)):
        async with stores.database.connection() as connection:
            speakers = await lookup.speakers_among(connection, bounds, stats, names)
    parsed = parse_query(text, speakers, moment)
    if not (parsed.has_subject and stats.passages > 0):
        return None

    async def by_words() -> tuple[list[list[PassagePosition]], Frequencies]:
        async with stores.database.connection() as connection:
            return await lookup.by_words(connection, bounds, stats, parsed, max(SEEDS_BY_WORDS, query.limit) + spare)

    async def by_meaning() -> tuple[list[PassagePosition], QueryVector | None]:
        if not (stats.has_embeddings and (probe := await stores.embedder.probe(scope, parsed.subject))):
            return [], None
        async with stores.database.connection() as connection:
            return await lookup.by_meaning(connection, bounds, parsed, probe, SEEDS_BY_MEANING + spare, depth), probe

    (seeds, frequencies), (nearest, probe) = await asyncio.gather(by_words(), by_meaning())
    best = max(SEEDS_SURROUNDED, query.limit)
    async with stores.database.connection() as connection:
        matches = await lookup.matches(connection, bounds, parsed, probe, [*seeds, nearest], best)
    return Shortlist(matches, parsed, frequencies)


async def _by_relevance(
    stores: Stores, scope: UserScope, bounds: SearchBounds, stats: IndexStats, query: Query, moment: Moment
) -> tuple[list[Hit], bool]:
    for depth in USUAL_DEPTH, GREATEST_DEPTH:
        shortlist = await gather(stores, scope, bounds, stats, query, moment, depth)
        if shortlist and len(_askings(shortlist, query)) > SEEDS_BY_MEANING // 2:
            shortlist = await gather(stores, scope, bounds, stats, query, moment, depth, SPARE_SEEDS)
        ranking = (
            rank(shortlist.matches, shortlist.parsed, shortlist.frequencies, hidden=_askings(shortlist, query))
            if shortlist
            else ()
        )
        ranked = list(islice(ranking, query.limit))
        if ranked or not (shortlist and stats.has_embeddings and stats.passages > depth):
            break
    by_id = {each.match.record_id: each for each in ranked}

    def hit(original: Original) -> Hit:
        score, match = by_id[original.id]
        return _hit(original, original.decoded(), score, Span(match.page, match.start, match.end))

    places = [(match.conversation_key, match.seq) for _, match in ranked]
    return await _read(stores, bounds, places, query.limit, hit)


def _askings(shortlist: Shortlist, query: Query) -> set[UUID]:
    return earlier_askings(shortlist.matches, shortlist.parsed) if query.answers_only else set()


async def _by_literal(stores: Stores, bounds: SearchBounds, query: Query) -> tuple[list[Hit], bool]:
    async with stores.database.connection() as connection:
        places = await lookup.by_traces(connection, bounds, traces_of(query.text), MOST_RECORDS_READ)

    def hit(original: Original) -> Hit | None:
        record = original.decoded()
        span = find_literal(record.body, query.text)
        return _hit(original, record, 1, span) if span else None

    hits, stopped = await _read(stores, bounds, places, query.limit, hit)
    return hits, stopped or (len(hits) < query.limit and len(places) == MOST_RECORDS_READ)


async def _read(
    stores: Stores,
    bounds: SearchBounds,
    places: Sequence[tuple[UUID, int]],
    limit: int,
    hit: Callable[[Original], Hit | None],
) -> tuple[list[Hit], bool]:
    """Returns the first hits among some records, and whether it stopped early because they were too large."""
    hits: dict[UUID, Hit] = {}
    size = 0
    while places and len(hits) < limit:
        if size >= MOST_BYTES_DECODED:
            return list(hits.values()), True
        batch = places[: _RECORDS_AT_ONCE if size else limit]
        async with stores.database.connection() as connection:
            read = await originals.at(connection, bounds.tenant, bounds.owners, batch)
        size += size_of(read)
        hits |= {each.record.id: each for each in await off_the_loop(size_of(read), _each, hit, read)}
        places = places[len(read) or len(batch) :]
    return list(hits.values())[:limit], False


def _each(hit: Callable[[Original], Hit | None], read: Sequence[Original]) -> list[Hit]:
    return list(filter(None, map(hit, read)))


def _hit(original: Original, record: Record[Body], score: float, span: Span) -> Hit:
    text = pages_of(record.body)[span.page][span.start : span.end]
    page = span.page + 1 if isinstance(record.body, Document) and record.body.paged else None
    return Hit(record, original.conversation_id or None, score, text, page, span.start, span.end)


async def _with_freshness(stores: Stores, scope: UserScope, query: Query, moment: Moment, hits: list[Hit]) -> list[Hit]:
    ids = [hit.record.id for hit in hits if hit.record.body.kind == "tool_result"]
    if not ids:
        return hits
    async with stores.database.connection() as connection:
        found = await results.by_ids(connection, query.conversation or scope, moment.as_of, query.share_key, ids)
    candidates = {each.id: each for each in found}
    return [
        replace(hit, fresh=not why_unusable(candidate, moment), candidate=candidate) if candidate else hit
        for hit in hits
        if (candidate := candidates.get(hit.record.id)) or hit.record.id not in ids
    ]
