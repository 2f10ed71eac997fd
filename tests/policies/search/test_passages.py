from datetime import UTC, datetime
from hashlib import sha256

from hypothesis import given
from hypothesis import strategies as st

from policies.records.record import Document, ToolResult, Turn
from policies.search.passages import (
    INDEX_VERSION,
    LONGEST_PASSAGE,
    MOST_PASSAGES,
    is_mostly_latin,
    pages_of,
    passages_of,
    span_around,
)
from policies.search.terms import listed, terms_in


def result(value):
    return ToolResult("lookup", {"sku": "K7"}, value, None, datetime(2026, 1, 1, tzinfo=UTC))


def holds(body, text):
    return any(set(terms_in(text)) <= passage.counts.keys() for passage in passages_of(body))


@given(st.lists(st.sampled_from(["walrus " * 40, "海象" * 90, "x" * 700, "tusk.\n\n", "tusk. "]), min_size=1))
def test_passages_are_short_and_leave_out_no_word(pieces):
    text = "".join(pieces)
    spans = [passage.span for passage in passages_of(Document("", [text]))]
    assert "".join(text[span.start : span.end] for span in spans).split() == text.split()
    assert all(span.end - span.start <= LONGEST_PASSAGE for span in spans)


def test_a_passage_ends_with_a_sentence():
    text = "The walrus sleeps on the ice. " * 50
    assert text[: passages_of(Turn("user", text))[0].span.end].endswith("ice. ")


def test_only_a_document_is_indexed_to_its_end():
    text = "walrus " * 100_000 + "narwhal"
    assert len(passages_of(result(text))) == MOST_PASSAGES
    assert holds(Document("", [text]), "narwhal")


def test_a_result_is_found_by_its_call_and_through_escapes():
    assert holds(result(None), "lookup K7")
    assert holds(result({"note": "first\nsecond"}), "second")
    assert holds(result('{"city": "\\u9ad8\\u96c4"}'), "高雄")


def test_a_string_result_keeps_its_spacing():
    assert pages_of(result('{"a":  1}')) == ['{"a":  1}']


@given(st.integers(0, 3000), st.integers(0, 1500), st.integers(0, 3000))
def test_the_span_around_a_stretch_holds_it(before, length, after):
    span = span_around(0, "x" * (before + length + after), before, before + length)
    assert 0 <= span.start <= before <= before + length <= span.end <= before + length + after


def test_chinese_with_an_english_term_is_not_latin():
    assert is_mostly_latin("Is the café near 台北 station still open?")
    assert not is_mostly_latin("請問 timeout 要設定幾秒？")


def test_the_version_is_raised_when_the_indexed_word_lists_change():
    lists = [sorted(listed(kind)) for kind in ("stop", "irregular", "tells_when")]
    assert (INDEX_VERSION, sha256(repr(lists).encode()).hexdigest()[:8]) == (2, "20f8c00c")
