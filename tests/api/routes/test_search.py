import json

import pytest

from tests.support import answering, calling, fresh_id, in_seconds, seconds_ago


def ids(found):
    return [each["id"] for each in found]


def file(chat, *pages, **fields):
    return chat.post_for_user("/documents", title="Handbook", pages=list(pages), **fields)


def test_a_turn_is_found_as_soon_as_it_is_written(chat):
    said = chat.user_says("The staging database listens on port 6543.", name="Ingrid")
    chat.user_says("Lunch is at noon.")
    answer = chat.post_for_user("/search", query="Which port does staging use?")
    [hit] = answer["hits"]
    assert (hit["id"], hit["role"], hit["name"], hit["fresh"]) == (said["id"], "user", "Ingrid", None)
    assert (hit["text"], hit["conversation_id"]) == (
        "The staging database listens on port 6543.",
        chat.ids["conversation_id"],
    )
    assert (answer["pending"], answer["incomplete"]) == (0, False)


def test_a_document_gives_one_hit_with_its_page_and_offsets(chat):
    page = "Travel is booked centrally. " * 80 + "海外出差的日支費為每日三千元。" + "Keep receipts. " * 80
    document = file(chat, "日支費", page)
    [hit] = chat.search("海外出差日支费")
    assert (hit["id"], hit["page"], hit["title"], hit["conversation_id"]) == (document["id"], 2, "Handbook", None)
    assert "三千元" in hit["text"] == page[hit["start"] : hit["end"]] != page


@pytest.mark.parametrize("query", ["thanks!", "好的，謝謝", "What is my blood type?", "我的血型是什麼？", "\0\ud83d"])
def test_nothing_relevant_gives_no_hits(chat, query):
    chat.user_says("Thanks! What type of paper does the printer take?")
    chat.user_says("好的，謝謝，印表機的型號是什麼？")
    assert chat.search(query) == []


@pytest.mark.parametrize("exact", [False, True])
class TestScope:
    def test_another_user_or_workspace_finds_nothing(self, chat, exact):
        chat.user_says("walrus")
        file(chat, "walrus")
        for other in chat.other(user_id=fresh_id()), chat.other(workspace_id=fresh_id()):
            other.user_says("narwhal")
            assert other.search("walrus", exact=exact) == []

    def test_a_shared_document_is_found_in_its_workspace_alone(self, chat, exact):
        shared = file(chat, "walrus", shared=True)
        assert ids(chat.other(user_id=fresh_id()).search("walrus", exact=exact)) == [shared["id"]]
        assert chat.other(workspace_id=fresh_id()).search("walrus", exact=exact) == []

    def test_a_conversation_a_task_and_kinds_narrow(self, chat, exact):
        plain, tasked, document = chat.user_says("walrus"), chat.user_says("walrus", task_id="t"), file(chat, "walrus")
        chat.other(conversation_id=fresh_id()).user_says("walrus")
        assert ids(chat.search("walrus", kinds=["document"], exact=exact)) == [document["id"]]
        here = {"conversation_id": chat.ids["conversation_id"], "exact": exact}
        assert set(ids(chat.search("walrus", **here))) == {plain["id"], tasked["id"]}
        assert ids(chat.search("walrus", task_id="t", **here)) == [tasked["id"]]
        assert ids(chat.search("walrus", task_id="t", kinds=["document"], **here)) == [document["id"]]

    def test_times_narrow(self, chat, exact):
        old, new = chat.user_says("walrus", occurred_at=seconds_ago(100)), chat.user_says("walrus")
        assert ids(chat.search("walrus", after=seconds_ago(50), exact=exact)) == [new["id"]]
        assert ids(chat.search("walrus", before=seconds_ago(50), exact=exact)) == [old["id"]]
        assert ids(chat.search("walrus", as_of=seconds_ago(50), exact=exact)) == [old["id"]]

    def test_what_was_retracted_or_superseded_is_no_hit(self, chat, exact):
        kept = chat.user_says("walrus?")
        chat.retract(chat.assistant_says("walrus"))
        edition = file(chat, "walrus", supersedes=file(chat, "walrus")["id"])
        assert set(ids(chat.search("walrus", exact=exact))) == {kept["id"], edition["id"]}

    def test_a_result_needs_its_share_key(self, chat, exact):
        result = chat.tool_returns("salaries", {}, "walrus", share_key="hr")
        assert chat.search("walrus", exact=exact) == []
        assert ids(chat.search("walrus", share_key="hr", exact=exact)) == [result["id"]]


def test_a_result_says_whether_it_is_fresh(chat):
    chat.tool_returns("get_stock", {"sku": "KB-204"}, 17)
    [now], [later] = chat.search("kb204"), chat.search("kb204", as_of=in_seconds(3600))
    assert (now["fresh"], now["stale_because"], now["tool"], now["text"]) == (True, None, "get_stock", "17")
    assert (later["fresh"], later["stale_because"]) == (False, "expired")


def test_exact_tells_spellings_apart_and_gives_the_newest_first(chat):
    first, _, last = map(chat.user_says, ['use "\\d+"\n', 'use "\\D+"\n', 'no, "\\d+"\n it is'])
    assert ids(chat.search('"\\d+"\n', exact=True)) == [last["id"], first["id"]]


def test_exact_reads_through_the_escapes_of_a_tool_message(chat):
    _, result = chat.transcript(calling(("c", "weather", {})), answering("c", json.dumps({"city": "花蓮縣"})))
    [hit] = chat.search("花蓮", exact=True)
    assert hit["id"] == result["id"]
    assert "花蓮縣" in hit["text"]


def test_exact_finds_what_lies_beyond_the_indexed_part_of_a_result(chat):
    chat.tool_returns("read_log", {}, "nothing happened\n" * 40_000 + "E_WALRUS")
    [hit] = chat.search("E_WALRUS", exact=True)
    assert hit["text"].endswith("E_WALRUS")


def test_exact_says_when_it_gave_up(chat, monkeypatch):
    monkeypatch.setattr("service.search.search.MOST_RECORDS_READ", 3)
    said = chat.user_says("a role in the play")
    chat.transcript(*[{"role": "user", "content": "hello"}] * 3)
    answer = chat.post_for_user("/search", query="role", exact=True)
    assert (answer["hits"], answer["incomplete"]) == ([], True)
    monkeypatch.undo()
    assert ids(chat.search("role", exact=True)) == [said["id"]]


def test_a_named_speaker_is_preferred(chat):
    hers = chat.user_says("My desk is on the third floor.", name="Ingrid Berg")
    chat.other(conversation_id=fresh_id()).user_says("Ingrid, my desk is on the first floor.", name="Tomas")
    assert chat.search("Where is Ingrid's desk?")[0]["id"] == hers["id"]


def test_a_word_too_common_to_read_in_full_still_finds_the_newest(chat, monkeypatch):
    monkeypatch.setattr("storage.search.lookup.MOST_POSTINGS", 1)
    chat.transcript(*[{"role": "user", "content": "invoice"}] * 600, occurred_at=seconds_ago(3 * 86400))
    newest = chat.user_says("invoice")
    assert chat.search("invoice")[0]["id"] == newest["id"]


def test_a_long_conversation_is_searched_alone_too(chat, monkeypatch):
    monkeypatch.setattr("storage.search.lookup._MOST_ROWS_WITHOUT_INDEX", 0)
    here = chat.user_says("walrus")
    chat.other(conversation_id=fresh_id()).user_says("walrus")
    assert ids(chat.search("walrus", conversation_id=chat.ids["conversation_id"])) == [here["id"]]


def test_a_huge_query_is_read_at_its_ends(chat):
    said = chat.user_says("The walrus enclosure closes at dusk.")
    assert ids(chat.search("ok " * 40_000 + "When does the walrus enclosure close?")) == [said["id"]]


def test_odd_text_comes_back_as_sent(chat):
    chat.user_says("walrus \0 \ud83d")
    assert chat.search("walrus")[0]["text"] == chat.search("\0 \ud83d", exact=True)[0]["text"] == "walrus \0 \ud83d"


@pytest.mark.parametrize("fields", [{"query": ""}, {"limit": 101}, {"kinds": ["memo"]}, {"task_id": "t"}])
def test_a_bad_search_names_its_field(chat, fields):
    reply = chat.send("POST", "/search", {**chat.user, "query": "walrus", **fields})
    assert reply.status_code == 422
    assert next(iter(fields)) in reply.json()["detail"]
