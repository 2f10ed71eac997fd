"""Plain values for tests of policies."""

from datetime import UTC, datetime, timedelta
from itertools import count
from uuid import UUID

from policies.records.calls import Call
from policies.records.record import Record, Turn
from policies.reuse.freshness import CandidateResult, Moment, Source
from policies.reuse.tools import Tool

NOW = datetime(2026, 3, 10, 9, 0, tzinfo=UTC)
MOMENT = Moment(NOW)
STOCK = Call("get_stock", {"sku": "K7"})

_ids = count(1)


def before(seconds):
    return NOW - timedelta(seconds=seconds)


def candidate(call=STOCK, age=0, seq=1, ttl=300, now_within=0, **fields):
    source = Source(call.tool, ttl, now_within_seconds=now_within)
    return CandidateResult(
        UUID(int=next(_ids)), seq, call, Tool(call.tool), source, before(age), (before(age), seq), **fields
    )


def turn(seq, role, content, age=0, message=None):
    return Record(UUID(int=next(_ids)), seq, before(age), None, b"", Turn(role, content, message=message))
