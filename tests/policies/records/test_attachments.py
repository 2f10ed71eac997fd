import base64
import json
import random
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.exact_json import as_text
from policies.grounding.evidence import evidence_in
from policies.records.attachments import split_attachments
from policies.records.record import Record, ToolResult, Turn
from policies.reuse.window import question_of
from policies.search.passages import pages_of

AT = datetime(2026, 3, 10, tzinfo=UTC)
BYTES = random.Random(1).randbytes(600)
DATA = base64.b64encode(BYTES).decode()
URL = f"data:image/png;base64,{DATA}"
PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\r" + BYTES).decode()
IMAGES = {
    "openai": {"type": "image_url", "image_url": {"url": URL, "detail": "low"}},
    "responses": {"type": "input_image", "image_url": URL, "file_id": None},
    "computer use": {"type": "computer_screenshot", "image_url": URL},
    "anthropic": {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": DATA}},
    "gemini": {"inlineData": {"mimeType": "image/png", "data": DATA}},
    "gemini python": {"inline_data": {"mime_type": "image/png", "data": base64.urlsafe_b64encode(BYTES).decode()}},
    "bedrock": {"image": {"format": "png", "source": {"bytes": DATA}}},
    "langchain": {"type": "image", "base64": DATA, "mime_type": "image/png", "id": "lc_1"},
    "langchain 0.3": {"type": "image", "source_type": "base64", "data": DATA, "mime_type": "image/png"},
    "vercel image": {"type": "image", "image": DATA, "mediaType": "image/png"},
    "vercel media": {"type": "media", "data": DATA, "mediaType": "image/png"},
    "vercel image-data": {"type": "image-data", "data": DATA, "mediaType": "image/png"},
    "vercel file": {"type": "file", "data": {"type": "data", "data": DATA}, "mediaType": "image/png"},
    "vercel ui": {"type": "file", "url": URL, "mediaType": "image/png"},
    "pydantic-ai": {"kind": "binary", "data": DATA, "media_type": "image/png", "identifier": "a1"},
    "mcp": {"type": "image", "data": DATA, "mimeType": "image/png"},
    "mcp resource": {"type": "resource", "resource": {"uri": "shot", "blob": DATA, "mimeType": "image/png"}},
    "a tool's own object": {"caption": "door", "mimeType": "image/png", "data": DATA},
    "data url": URL,
}
WRAPPINGS = {
    "alone": lambda image: image,
    "in blocks": lambda image: [{"type": "text", "text": "closed"}, image],
    "nested": lambda image: {"page": {"shots": [image]}},
    "in a JSON string": lambda image: json.dumps({"content": [image]}),
}


@pytest.mark.parametrize("runtime", IMAGES)
def test_an_image_is_found_however_it_is_wrapped_and_never_read_as_text(runtime):
    for wrap in WRAPPINGS.values():
        result = wrap(IMAGES[runtime])
        before = as_text(result)
        rest, [image] = split_attachments(result)
        assert (image.kind, image.media_type, image.data) == ("image", "image/png", DATA)
        assert as_text(result) == before
        body = ToolResult("shoot", {}, result, None, AT)
        for read in rest, pages_of(body), evidence_in(uuid4(), body)[0].value:
            assert "[image]" in as_text(read)
            assert len(as_text(read)) < 200


def test_an_image_in_plain_text_is_known_by_how_it_begins():
    rest, [image] = split_attachments(f"[ImageContent(data='{PNG}')] saved")
    assert (rest, image.media_type, image.data) == ("[ImageContent(data='[image]')] saved", "image/png", PNG)


def test_a_file_keeps_its_name_and_a_link_its_address():
    pdf = {"type": "input_file", "filename": "a.pdf", "file_data": f"data:application/pdf;base64,{DATA}"}
    link = {"type": "image", "source": {"type": "url", "url": "https://example.com/a.png"}}
    rest, found = split_attachments([pdf, link])
    assert [block["text"] for block in rest] == ["[file: a.pdf]", "[image: https://example.com/a.png]"]
    assert [(each.block, each.data) for each in found] == [(pdf, DATA), (link, None)]


@pytest.mark.parametrize(
    "result",
    [
        [{"type": "file", "name": "a.py", "url": "https://example.com/a.py", "size": 12}],
        [{"type": "video", "id": "v1", "title": "Cats", "url": "https://example.com/v1"}],
        {"product": {"image": {"url": "https://example.com/a.png"}}},
        {"image": {"url": "https://example.com/a.png"}, "price": 3},
        {"type": "file", "data": "hello"},
        {"sha512": DATA},
        '{"mime_type": "text/csv", "rows": [1.50]}',
    ],
)
def test_a_tools_own_data_is_left_alone(result):
    rest, found = split_attachments(result)
    assert rest is result
    assert not found


def test_an_attached_text_is_read_but_is_not_the_speakers_words():
    note = {
        "type": "document",
        "title": "Note",
        "source": {"type": "text", "media_type": "text/plain", "data": "Pay 7"},
    }
    turn = Turn("user", [note, {"type": "text", "text": "How much?"}])
    assert (turn.text, turn.words) == ("[file: Note]\nPay 7\nHow much?", "How much?")


def test_a_mark_is_no_word_of_the_question():
    turn = Turn("user", [IMAGES["openai"], {"type": "text", "text": "And this?"}])
    assert question_of(None, [Record(uuid4(), 1, AT, None, b"", turn)]).text == "And this?"


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("<think>Perhaps a visa.</think>\nGood luck!", "Good luck!"),
        ("Perhaps a visa.\n</think>\n\nGood luck!", "Good luck!"),
        ("One. <thinking>hm</thinking> Two.", "One. Two."),
        ("<think>Cut off", ""),
        ("Write `<think>a</think>`.", "Write `<think>a</think>`."),
        ("The <think> tag opens it.", "The <think> tag opens it."),
    ],
)
def test_inline_thinking_is_no_part_of_an_answer(said, read):
    assert Turn("assistant", said).text == read
    assert Turn("user", said).text == said


def test_a_cited_sentence_stays_whole():
    blocks = [{"text": "It is "}, {"text": "328 m", "citations": [{"cited_text": "328"}]}, {"text": " tall."}]
    assert Turn("assistant", [{"type": "text", **block} for block in blocks]).text == "It is 328 m tall."


KEYS = "type kind image source data url text content format mimeType file id title"
odd_values = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["image", "file", "text", "document", URL, DATA]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
)


@given(odd_values)
def test_no_data_url_survives_in_any_shape(value):
    assert URL not in as_text(split_attachments(value)[0])
    assert URL not in Turn("user", value).text
