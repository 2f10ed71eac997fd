"""Bringing up candidates: by words, by meaning and by a literal. `policies.search.ranking` has the last word."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

import asyncpg

from policies.search.literals import RequiredBytes
from policies.search.passages import ASKS, TELLS_WHEN
from policies.search.query import ParsedQuery
from policies.search.ranking import K1, NEIGHBOURS, B, Frequencies, Match, PassagePosition
from policies.search.terms import Term
from storage.postgres.database import Connection
from storage.search.bounds import FILTERED, TYPED, VISIBLE, IndexStats, SearchBounds, conversations_within
from storage.search.passages import Vector, salt_of, vector_text

MOST_POSTINGS = 12_000
"""Read for one query, shared equally among its terms."""

_FEWEST_POSTINGS_OF_A_TERM = 500
_NEAREST_SORTED = 200
_BEST_SORTED = 2000
_MOST_ROWS_WITHOUT_INDEX = 3000


@dataclass(frozen=True)
class QueryVector:
    """A query's embedding."""

    model: int
    vector: Vector
    zero: float
    """The cosine of unrelated texts."""

    @cached_property
    def text(self) -> str:
        return vector_text(self.vector)


_CONVERSATIONS = conversations_within("conversations", "$1", "$2", "$3", "$4")


def _holding(terms: str) -> str:
    """Returns SQL for the passages that hold the terms. `OFFSET 0` keeps the planner on the GIN index."""
    return f"""(SELECT * FROM passages WHERE terms @> {terms} OFFSET 0) p
        WHERE p.tenant = $1 AND p.user_key = ANY($2) AND ($3 OR p.conversation_key = ANY($4)) AND {FILTERED}"""


def _by_either_way(statement: str, term: str) -> dict[bool, str]:
    """Returns the statement for narrow bounds (True) and for wide ones.

    A short conversation is quicker to read than all of its user's postings.
    """
    narrow = f"""(SELECT * FROM passages WHERE tenant = $1 AND conversation_key = ANY($4) OFFSET 0) p
        WHERE terms[width_bucket({term}, terms)] = {term} AND p.user_key = ANY($2) AND {FILTERED}"""
    return {
        True: statement.replace("{holding}", narrow),
        False: statement.replace("{holding}", _holding(f"ARRAY[{term}]")),
    }


def _in_periods(starts: str, ends: str) -> str:
    return f"""(cardinality({starts}::timestamptz[]) > 0 AND p.kind <> 'document' AND EXISTS (
        SELECT FROM unnest({starts}, {ends}::timestamptz[]) AS period(first, last)
        WHERE p.occurred_at >= first AND p.occurred_at < last))::integer"""


def _best_of_each_record(scored: str, limit: str) -> str:
    """Returns SQL for each record's best passage. Records are looked up after the sort, until there are enough."""
    return f"""
SELECT conversation_key, seq, part FROM (
    SELECT * FROM (
        SELECT DISTINCT ON (seq, conversation_key) * FROM {scored} ORDER BY seq, conversation_key, score DESC, part
    ) best ORDER BY score DESC, occurred_at DESC, seq DESC OFFSET 0
) n, LATERAL (
    SELECT record_id, kind FROM passages
    WHERE tenant = $1 AND conversation_key = n.conversation_key AND seq = n.seq AND part = n.part LIMIT 1
) p WHERE {VISIBLE} LIMIT {limit}"""


_SPEAKERS = _by_either_way(
    f"""
WITH {TYPED}
SELECT mark FROM unnest($13::integer[]) AS mark WHERE EXISTS (SELECT FROM {{holding}} OFFSET 0)
""",
    "mark",
)

# BM25, leaning toward a named speaker and named days. The first row tells how many passages hold each term.
# A term that was too common to read in full counts here only when the others bring up too little.
_BY_WORDS = _by_either_way(
    f"""
WITH {TYPED}, postings AS MATERIALIZED (
    SELECT term, conversation_key, seq, part, occurred_at,
           leaning * weight * count / (count + {K1 * (1 - B)} + {K1 * B} * length::float8 / $21::float8) AS score
    FROM unnest($13::integer[], $14::integer[], $15::float8[]) AS sought(salted, term, weight), LATERAL (
        SELECT conversation_key, seq, part, occurred_at, length,
               get_byte(counts, width_bucket(sought.salted, terms) - 1)::float8 AS count,
               (1 + 0.5::float8 * (cardinality($16::integer[]) > 0 AND terms && $16)::integer)
               * (1 + {_in_periods("$17", "$18")}) AS leaning
        FROM {{holding}} LIMIT $19
    ) found
), frequencies AS MATERIALIZED (
    SELECT term, count(*) AS holding,
           ln(1 + (greatest($20::float8 - count(*), 0) + 0.5) / (count(*) + 0.5::float8)) AS rarity
    FROM postings GROUP BY term
), scored AS (
    SELECT conversation_key, seq, part, occurred_at, sum(rarity * score) AS score
    FROM postings JOIN frequencies USING (term)
    WHERE holding < $19 OR (SELECT coalesce(sum(holding), 0) FROM frequencies WHERE holding < $19) < $22::integer
    GROUP BY seq, part, conversation_key, occurred_at
    ORDER BY score DESC, occurred_at DESC, seq DESC LIMIT {_BEST_SORTED}
)
SELECT NULL::uuid, NULL::bigint, NULL::integer, array_agg(term), array_agg(holding) FROM frequencies
UNION ALL
SELECT *, NULL, NULL FROM ({_best_of_each_record("scored", "$22")}) seeds
""",
    "sought.salted",
)

_NEWEST_HOLDING_ALL = f"""
WITH {TYPED}
SELECT conversation_key, seq, part FROM (
    SELECT conversation_key, seq, part, record_id, kind FROM {_holding("$13::integer[]")}
    ORDER BY occurred_at DESC, seq DESC LIMIT {_NEAREST_SORTED}
) p WHERE {VISIBLE} LIMIT $14
"""

# Scans the newest $18 passages. The vector is cast in a subquery so that it is parsed once, and not for each row.
_BY_MEANING = f"""
WITH {TYPED}, newest AS (
    SELECT found.* FROM (SELECT conversation_key FROM {_CONVERSATIONS} c ORDER BY updated_at DESC) g, LATERAL (
        SELECT conversation_key, seq, part, occurred_at,
               0.15::float8 * {_in_periods("$15", "$16")} - (vector <#> (SELECT $14::text::halfvec)) AS score
        FROM embeddings p WHERE tenant = $1 AND conversation_key = g.conversation_key AND model = $13 AND {FILTERED}
        ORDER BY seq DESC OFFSET 0
    ) found
    LIMIT $18
), nearest AS (
    SELECT * FROM newest ORDER BY score DESC LIMIT {_NEAREST_SORTED}
)
{_best_of_each_record("nearest", "$17")}
"""

# The given passages, the turns next to them, and all the turns around the first $16. Of a turn, its first passage.
_MATCHES = f"""
WITH {TYPED}, wanted AS (
    SELECT key, seq + step AS seq, CASE WHEN step = 0 THEN part ELSE 0 END AS part, bool_or(step = 0) AS given
    FROM unnest($13::uuid[], $14::bigint[], $15::integer[]) WITH ORDINALITY AS seed(key, seq, part, n),
         generate_series(-{NEIGHBOURS}, {NEIGHBOURS}) AS step
    WHERE abs(step) <= 1 OR n <= $16
    GROUP BY 1, 2, 3
)
SELECT p.conversation_key, p.seq, record_id, kind, occurred_at, page, first_character, end_character, length,
       array_position($2, user_key) - 1 AS owner, terms, counts,
       (SELECT -(vector <#> (SELECT $18::text::halfvec)) FROM embeddings e
        WHERE e.tenant = $1 AND e.conversation_key = p.conversation_key AND e.seq = p.seq AND e.part = p.part
          AND e.model = $17) AS cosine
FROM wanted, LATERAL (
    SELECT * FROM passages
    WHERE tenant = $1 AND conversation_key = wanted.key AND seq = wanted.seq AND part = wanted.part LIMIT 1
) p
WHERE p.user_key = ANY($2) AND (wanted.given OR p.kind = 'turn' AND {FILTERED} AND {VISIBLE})
"""

# Reads the records themselves, so it finds what lies beyond the limits of the index.
_BY_TRACES = f"""
WITH {TYPED}
SELECT conversation_key, seq FROM (
    SELECT found.* FROM {_CONVERSATIONS} g, LATERAL (
        SELECT conversation_key, seq, id AS record_id, kind, occurred_at FROM records p
        WHERE tenant = $1 AND conversation_key = g.conversation_key AND {FILTERED}
          AND (position($13::bytea IN payload) > 0
               AND NOT EXISTS (SELECT FROM unnest($14::bytea[]) AS piece WHERE position(piece IN payload) = 0)
               OR kind = 'tool_result'
               AND EXISTS (SELECT FROM unnest($15::bytea[]) AS piece WHERE position(piece IN payload) > 0))
        OFFSET 0
    ) found
    ORDER BY occurred_at DESC, seq DESC OFFSET 0
) p WHERE {VISIBLE} LIMIT $16
"""


async def speakers_among(
    connection: Connection, bounds: SearchBounds, stats: IndexStats, marks: Collection[Term]
) -> list[Term]:
    salt = salt_of(bounds.owners[0])
    rows = await connection.fetch(
        _SPEAKERS[_is_narrow(bounds, stats, len(marks))], *bounds.values, [mark ^ salt for mark in marks]
    )
    return [row["mark"] ^ salt for row in rows]


async def by_words(
    connection: Connection, bounds: SearchBounds, stats: IndexStats, parsed: ParsedQuery, limit: int
) -> tuple[list[list[PassagePosition]], Frequencies]:
    """Returns the best passages by BM25, and how common each term is.

    Where only words too common to read in full were found, a further list has the newest that hold them all.
    """
    salts = [salt_of(owner) for owner in stats.owners]
    sought = [(term ^ salt, term, each.weight) for term, each in parsed.terms.items() for salt in salts]
    speakers = [mark ^ salt_of(bounds.owners[0]) for mark in parsed.speakers]
    most = max(_FEWEST_POSTINGS_OF_A_TERM, MOST_POSTINGS // len(sought))
    mean_length = max(1, stats.length / stats.passages)
    counted, *rows = await connection.fetch(
        _BY_WORDS[_is_narrow(bounds, stats, len(sought))],
        *(*bounds.values, *zip(*sought, strict=True), speakers, *_periods(parsed)),
        *(most, stats.passages, mean_length, limit),
    )
    holding = dict(zip(counted[3] or (), counted[4] or (), strict=True))
    telling = {term: count for term, count in holding.items() if parsed.terms[term].substance}
    common = [term for term, count in telling.items() if count >= most]
    lists = [rows]
    if common and sum(count for count in telling.values() if count < most) < limit:
        for salt in salts:
            salted = [term ^ salt for term in common]
            lists.append(await connection.fetch(_NEWEST_HOLDING_ALL, *bounds.values, salted, limit))
    return [[PassagePosition(*row[:3]) for row in rows] for rows in lists], Frequencies(
        stats.passages, mean_length, holding
    )


async def by_meaning(
    connection: Connection, bounds: SearchBounds, parsed: ParsedQuery, probe: QueryVector, limit: int, depth: int
) -> list[PassagePosition]:
    asked = probe.model, probe.text, *_periods(parsed), limit, depth
    return [PassagePosition(*row) for row in await connection.fetch(_BY_MEANING, *bounds.values, *asked)]


async def matches(
    connection: Connection,
    bounds: SearchBounds,
    parsed: ParsedQuery,
    probe: QueryVector | None,
    seeds: list[list[PassagePosition]],
    best: int,
) -> list[Match]:
    """Returns the seeds, the turns next to them, and all the turns around the `best` of each list."""
    surrounded = [place for places in seeds for place in places[:best]]
    places = surrounded + [place for places in seeds for place in places[best:]]
    if not places:
        return []
    meaning = (probe.model, probe.text) if probe else (None, None)
    rows = await connection.fetch(_MATCHES, *bounds.values, *zip(*places, strict=True), len(surrounded), *meaning)
    wanted = [*parsed.terms, *parsed.speakers, ASKS, TELLS_WHEN]
    salted = [{term ^ salt: term for term in wanted} for salt in map(salt_of, bounds.owners)]
    return [_match(row, salted[row["owner"]], probe.zero if probe else 0) for row in rows]


async def by_traces(
    connection: Connection, bounds: SearchBounds, traces: RequiredBytes, limit: int
) -> list[tuple[UUID, int]]:
    """Returns the conversation and `seq` of each record that may hold a literal, newest first."""
    longest, *others = traces.all_of or [b""]
    rows = await connection.fetch(_BY_TRACES, *bounds.values, longest, others, traces.or_any_of, limit)
    return [(key, seq) for key, seq in rows]


def _is_narrow(bounds: SearchBounds, stats: IndexStats, terms: int) -> bool:
    return not bounds.everywhere and stats.passages * terms <= _MOST_ROWS_WITHOUT_INDEX


def _periods(parsed: ParsedQuery) -> Iterable[object]:
    return [start for start, _ in parsed.periods], [end for _, end in parsed.periods]


def _match(row: asyncpg.Record, salted: dict[int, Term], zero: float) -> Match:
    key, seq, record_id, kind, occurred_at, page, start, end, length, _, terms, counts, cosine = row
    held = {salted[term]: counts[bisect_left(terms, term)] for term in salted.keys() & terms}
    closeness = None if cosine is None else (cosine - zero) / (1 - zero)
    return Match(key, seq, record_id, kind, occurred_at, page, start, end, length, held, closeness)
