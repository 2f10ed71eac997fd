from datetime import UTC, datetime
from uuid import uuid4

from hypothesis import strategies as st

from policies.memory import Memory
from policies.records.record import Record, Turn

NOW = datetime(2026, 9, 1, tzinfo=UTC)

_PIECES = "the is not now from to changed remember , . : ? 1 Dr 我 是 不 了 改成 記住 ， 。 \ud83d \0 \n <memory>"
texts = st.text(max_size=60) | st.lists(st.sampled_from([*_PIECES.split(" "), " "]), max_size=12).map(" ".join)


def memory(text, subject=None, kind="fact", status="active", chain_id=None):
    own = uuid4()
    return Memory(own, chain_id or own, 1, kind, text, subject, 5, False, status, "caller", (), NOW, NOW, None, NOW)


def record(body):
    return Record(uuid4(), 1, NOW, None, b"", body)


def turn(role, text, trusted=True):
    return record(Turn(role, text, trusted=trusted))
