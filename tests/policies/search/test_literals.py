import json
from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from policies.records.record import Document, ToolResult, Turn, encode
from policies.search.literals import find_literal, traces_of


def result(value):
    return ToolResult("lookup", {}, value, None, datetime(2026, 1, 1, tzinfo=UTC))


SHAPES = [
    lambda text: Turn("user", text),
    lambda text: Turn("user", [{"type": "text", "text": text}]),
    lambda text: Document("", ["", text], paged=True),
    lambda text: Document(text, ["page"]),
    result,
    lambda text: result({"rows": [text]}),
    lambda text: result(json.dumps({"note": text})),
    lambda text: result(json.dumps({"note": text}, ensure_ascii=False)),
    lambda text: result(json.dumps({"note": text}).replace("/", "\\/").replace("<", "\\u003C")),
]


@given(st.text('ab "\\/<\n\0é海😀\ud83d', min_size=1, max_size=8), st.sampled_from(SHAPES))
def test_a_literal_is_never_missed_however_it_is_stored(literal, shape):
    body = shape(f"x{literal}y")
    payload, traces = encode(body), traces_of(literal)
    assert all(piece in payload for piece in traces.all_of) or any(piece in payload for piece in traces.or_any_of)
    assert find_literal(body, literal) is not None


def test_the_names_of_stored_fields_are_not_found():
    assert find_literal(Turn("user", "hello"), "role") is None
