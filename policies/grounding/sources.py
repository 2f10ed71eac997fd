"""Which of a conversation's records count as evidence, and how fresh the result behind each claim is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias
from uuid import UUID

from policies.exact_json import JsonObject
from policies.grounding import Claim, Evidence, Facts, check
from policies.grounding.evidence import evidence_in
from policies.grounding.quotations import own_words
from policies.records.record import Body, Document, Record, ToolResult, Turn
from policies.reuse.freshness import CandidateResult, Moment, Unusable, why_unusable
from policies.reuse.window import newest_of_each_call

WhyStale: TypeAlias = Unusable | Literal["replaced"]


@dataclass(frozen=True)
class CheckedClaim:
    claim: Claim
    result: CandidateResult | None = None
    """Of the tool results that it rests on, the oldest that is stale, or else the oldest."""
    stale_because: WhyStale | None = None
    ttl_seconds: int | None = None
    """That result's, at the moment of the check. None for a write's receipt."""

    @property
    def fresh(self) -> bool | None:
        """Whether the tool results that it rests on may still be used. None if it rests on none."""
        return self.stale_because is None if self.result else None

    @property
    def is_unverified(self) -> bool:
        return self.claim.status in ("approximate", "unsupported")


@dataclass(frozen=True)
class ClaimSources:
    """What texts are checked against."""

    records: Sequence[Record[Body]]
    """Turns and documents."""
    results: Sequence[CandidateResult]
    """Oldest first."""
    bodies: Mapping[UUID, ToolResult]
    """Of those results that were read."""
    profile: JsonObject
    memories: Mapping[UUID, str]
    """The text of each memory in force."""

    @property
    def size(self) -> int:
        """About how many bytes a check may go through."""
        bodies = [record.body for record in self.records]
        pages = [page for body in bodies if isinstance(body, Document) for page in body.pages]
        said = [body.text for body in bodies if isinstance(body, Turn)]
        return sum(map(len, (*pages, *said))) + sum(each.size for each in self.results if each.id in self.bodies)


def check_claims(text: str, sources: ClaimSources, moment: Moment) -> list[CheckedClaim]:
    """Returns the text's claims. A failed call is no evidence, nor is a record after the moment's `up_to_seq`."""
    results = [each for each in sources.results if each.shared or each.seq < moment.end_seq]
    newest = {each.call: each.queried_at for each in newest_of_each_call(results)}
    read = {each.id: each for each in reversed(results) if each.id in sources.bodies and not each.failed}
    # A write's receipt is history, and does not expire.
    stale: dict[UUID, WhyStale] = {
        each.id: why_unusable(each, moment) or "replaced"
        for each in read.values()
        if not each.writes and (each.queried_at != newest[each.call] or why_unusable(each, moment))
    }
    # The first match wins, so a claim is said to rest on a stale result only when nothing else holds it.
    evidence = [
        *(found for each in read if each not in stale for found in evidence_in(each, sources.bodies[each])),
        *_in_words(sources.records, moment),
        Evidence(None, "/profile", sources.profile),
        *(Evidence(None, f"/memories/{id}", memory) for id, memory in sources.memories.items()),
        *(found for each in read if each in stale for found in evidence_in(each, sources.bodies[each])),
    ]
    facts = Facts(evidence, moment.today, moment.zone)
    return [_with_result(claim, read, stale, moment) for claim in check(text, facts)]


def _in_words(records: Sequence[Record[Body]], moment: Moment) -> list[Evidence]:
    """Returns what was said, newest first, without what the assistant said or a user quoted; then the documents."""
    turns = sorted(
        (each.seq, each.id, each.body.role, each.body.text)
        for each in records
        if isinstance(each.body, Turn) and each.seq < moment.end_seq
    )
    texts = own_words([(role, text) for _, _, role, text in turns], moment.today)
    said = [
        Evidence(record_id, "/content", text)
        for (_, record_id, role, _), text in zip(turns, texts, strict=True)
        if role != "assistant"
    ]
    documents = (each for each in records if isinstance(each.body, Document))
    return [*reversed(said), *(found for each in documents for found in evidence_in(each.id, each.body))]


def _with_result(
    claim: Claim, results: Mapping[UUID, CandidateResult], stale: Mapping[UUID, WhyStale], moment: Moment
) -> CheckedClaim:
    rests_on = [claim.record_id, *(operand.record_id for operand in claim.operands)]
    found = [results[record_id] for record_id in rests_on if record_id and record_id in results]
    if not found:
        return CheckedClaim(claim)
    worst = min(found, key=lambda each: (each.id not in stale, each.queried_at))
    return CheckedClaim(claim, worst, stale.get(worst.id), None if worst.writes else worst.ttl_at(moment))
