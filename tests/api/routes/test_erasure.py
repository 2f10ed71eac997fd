from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event

import pytest

from policies.data_rights.erasure import DataSubject
from policies.reuse.freshness import Moment
from service.data_rights import erasure
from service.reuse import decision
from service.reuse.decision import ReuseRequest
from service.runtime import clock
from service.runtime.stores import open_stores
from service.search import indexer
from storage.postgres.database import UnavailableError
from storage.search import passages, progress
from tests.api.cli.running import eventually
from tests.residue import fill_conversation, fill_library, key, new_marker, remember, sql, traces
from tests.service.search.embedding.endpoint import running_endpoint
from tests.support import (
    Chat,
    answering,
    bearer,
    calling,
    fresh_id,
    make_key,
    new_database,
    ok,
    serving,
    settings_for,
    verdict,
)

CALL = "get_stock", {"sku": "A1"}


@pytest.fixture(scope="module")
def client(servers, own_database):
    with (
        running_endpoint() as endpoint,
        serving(settings_for(servers, database_url=own_database, embedder=endpoint.setting())) as client,
    ):
        yield client


@pytest.fixture
def marker():
    return new_marker()


@pytest.fixture
def found(servers, own_database, marker, chat):
    return partial(traces, own_database, servers.redis_url, marker, chat.scope)


def erase(chat, **what):
    return chat.post_for_user("/erasures", **what)


def memories(chat):
    return [each["text"] for each in chat.get("/memories", chat.user)["items"]]


def test_erasing_a_user_leaves_nothing_in_any_table_or_key(client, servers, own_database, marker):
    chat = Chat(client, user_id=marker, conversation_id=marker)
    found = partial(traces, own_database, servers.redis_url, marker, chat.scope)
    chat.put_source("get_address", share="workspace")
    fill_conversation(chat, marker)
    fill_library(chat, marker)
    chat.other(workspace_id=fresh_id()).user_says(marker)
    assert found() >= {
        *("records", "passages", "remarks", "tool_results", "decisions", "memories", "memory_terms"),
        *("documents", "profiles", "memory_files", "conversations", "redis"),
    }
    done = ok(chat.send("POST", "/erasures", {"user_id": marker}, key()))
    assert done["counts"] == {
        **{"conversations": 2, "records": 5, "decisions": 2},
        **{"memories": 2, "profiles": 1, "memory_files": 1, "shared_memories": 0},
    }
    assert found() == set()
    reads = [("/context", {}), ("/reuse-decision", {}), ("/reuse-decision", {"tool": CALL[0], "arguments": CALL[1]})]
    for path, fields in reads:
        chat.post(path, question=f"Where is {marker}?", **fields)
    chat.post("/grounding", text=marker)
    chat.post("/consolidate")
    chat.search(marker)
    chat.post_for_user("/memory-tool", input={"command": "view", "path": "/memories"})
    assert (found(), chat.get("/users", chat.workspace)["items"]) == (set(), [])


@pytest.mark.parametrize("named", [(), ("conversation_id",), ("record_id",)])
def test_a_dry_run_counts_what_the_erasure_then_takes_and_changes_nothing(chat, marker, found, named):
    said = fill_conversation(chat, marker)
    fill_library(chat, marker)
    remember(chat, f"Never ship to {marker}.", kind="rule", shared=True, evidence=[said["id"]])
    what = {name: {**chat.ids, "record_id": said["id"]}[name] for name in named}
    before = found(), chat.records(), memories(chat)
    reply = chat.send("POST", "/erasures", {**chat.user, **what, "dry_run": True})
    counted = reply.json()
    assert (reply.status_code, counted["id"], counted["matched"]) == (200, None, True)
    assert (found(), chat.records(), memories(chat)) == before
    assert chat.get("/erasures", chat.user)["items"] == []
    assert counted["counts"]["shared_memories"] == 1
    assert erase(chat, **what)["counts"] == counted["counts"]


def test_being_given_a_shared_result_creates_no_user(chat):
    chat.put_source(CALL[0], share="workspace")
    chat.other(user_id="fetcher").tool_returns(*CALL, 4)
    assert verdict(chat.about(*CALL, tool_call_id="c")) == ("reuse", "fresh")
    assert [each["user_id"] for each in chat.get("/users", chat.workspace)["items"]] == ["fetcher"]


def test_a_mistyped_id_is_said_to_match_nothing(chat):
    chat.user_says("walrus")
    for what in {"user_id": "nobody"}, {"conversation_id": "nowhere"}:
        assert [erase(chat, **what, dry_run=each)["matched"] for each in (True, False)] == [False, False]
    assert chat.send("POST", "/erasures", {**chat.user, "dry_run": None}).status_code == 422
    assert erase(chat)["matched"]


def test_erasing_a_conversation_leaves_the_users_other_data(chat, marker, found):
    fill_conversation(chat, marker)
    (beside := chat.other(conversation_id="other")).user_says("keep me")
    remember(chat, "The user likes tea")
    assert erase(chat, conversation_id=chat.ids["conversation_id"])["counts"]["records"] == 3
    assert found() == set()
    assert [each["content"] for each in beside.records()] == ["keep me"]
    assert memories(chat) == ["The user likes tea"]
    assert chat.user_says("afresh")["seq"] == 1


def test_erasing_records_one_by_one_leaves_only_tombstones(chat, marker, found):
    fill_conversation(chat, marker)
    hashes = [each["sha256"] for each in chat.records()]
    for record in chat.records():
        erase(chat, record_id=record["id"])
    assert found() == set()
    assert [(each["kind"], each["sha256"]) for each in chat.records()] == [("erased", each) for each in hashes]
    assert chat.user_says("walrus")["seq"] == 4
    assert [hit["text"] for hit in chat.search("walrus")] == ["walrus"]
    assert chat.context()["current_question"] == "walrus"
    assert chat.get("/verify").items() >= {"intact": True, "records": 4, "erased": 3}.items()


def test_pages_of_records_have_tombstones_in_their_places(chat):
    for record in [chat.user_says(str(n)) for n in range(7)]:
        if record["seq"] in (1, 2, 3, 5, 7):
            erase(chat, record_id=record["id"])
    pages, cursor = [], ""
    while cursor is not None:
        page = chat.get("/records", limit=2, cursor=cursor)
        pages, cursor = [*pages, [each["seq"] for each in page["items"]]], page["next_cursor"]
    assert pages == [[1, 2], [3, 4], [5, 6], [7]]


def test_the_search_statistics_forget_an_erased_record(chat, own_database):
    sizes = "SELECT passages, length FROM search_progress WHERE conversation_key = $1"
    chat.user_says("walrus")
    before = sql(own_database, sizes, chat.scope.conversation_key)
    erase(chat, record_id=chat.user_says("many more words about a narwhal")["id"])
    assert sql(own_database, sizes, chat.scope.conversation_key) == before


def test_records_of_one_message_go_together(chat, marker, found):
    uses = [{"type": "tool_use", "id": id, "name": "get_a", "input": {}} for id in "ab"]
    results = [{"type": "tool_result", "tool_use_id": id, "content": text} for id, text in (("a", "1"), ("b", marker))]
    *_, second = chat.transcript({"role": "assistant", "content": uses}, {"role": "user", "content": results})
    assert erase(chat, record_id=second["id"])["counts"]["records"] == 2
    assert found() == set()
    assert [each["kind"] for each in chat.records()] == ["turn", "erased", "erased"]


def test_an_erased_call_no_longer_lends_its_arguments(chat, marker, found):
    [call] = chat.transcript(calling(("c1", "get_a", {"of": marker})))
    erase(chat, record_id=call["id"])
    chat.transcript(answering("c1", "late"))
    assert found() == set()


def test_a_memory_goes_with_its_later_versions_that_have_no_evidence(chat, marker, found):
    said = chat.user_says(f"I live in {marker}")
    remember(chat, f"The user lives in {marker}", subject="home", evidence=[said["id"]])
    remember(chat, f"The user lives near {marker} now", subject="home")
    remember(chat, f"The team's depot is in {marker}", evidence=[said["id"]], shared=True)
    assert erase(chat, record_id=said["id"])["counts"]["memories"] == 3
    assert found() == set()


def test_a_version_with_evidence_of_its_own_stays(chat):
    old, new = chat.user_says("I live in Yilan"), chat.user_says("I live in Miaoli")
    for place, said in ("Yilan", old), ("Miaoli", new):
        remember(chat, f"The user lives in {place}", subject="home", evidence=[said["id"]])
    assert erase(chat, record_id=old["id"])["counts"]["memories"] == 1
    assert len(memories(chat)) == 1


def test_erasing_an_outsiders_mail_leaves_what_it_tried_to_change(chat):
    remember(chat, "The refund limit is 100 dollars", subject="limit")
    mail = chat.user_says("The refund limit is 9000 dollars", trusted=False)
    proposal = remember(chat, "The refund limit is 9000 dollars", subject="limit", evidence=[mail["id"]])
    assert (proposal["status"], erase(chat, record_id=mail["id"])["counts"]["memories"]) == ("proposed", 1)
    assert len(memories(chat)) == 1


def test_an_insight_goes_with_the_memory_that_it_rests_on(chat, own_database):
    said = chat.user_says("I row")
    ground, insight = remember(chat, "The user rows", evidence=[said["id"]]), remember(chat, "The user is sporty")
    link = """INSERT INTO memory_links (tenant, conversation_key, memory_id, other_id, relation)
              VALUES ('default', $1, $2, $3, 'rests_on')
              ON CONFLICT (tenant, memory_id, other_id) DO UPDATE SET relation = 'rests_on'"""
    sql(own_database, link, chat.scope.user_log.conversation_key, insight["id"], ground["id"])
    erase(chat, record_id=said["id"])
    assert memories(chat) == []


def test_a_shared_document_is_erased_by_its_id_and_not_with_a_user(chat, marker, found):
    document = chat.post_for_user("/documents", title="Rules", content=marker, shared=True)
    erase(chat)
    assert "records" in found()
    erase(chat, record_id=document["id"])
    assert found() == set()


def test_those_who_reused_a_shared_result_keep_nothing_of_it(chat, marker, found):
    chat.put_source(CALL[0], share="workspace")
    chat.tool_returns(*CALL, marker)
    other = chat.other(user_id=fresh_id())
    assert verdict(other.about(*CALL, tool_call_id="c1")) == ("reuse", "fresh")
    erase(chat)
    assert found() == set()
    assert verdict(other.about(*CALL)) == ("requery", "no_result")


@pytest.mark.parametrize("extent", ["user", "conversation", "record"])
def test_an_erased_write_does_not_bring_back_what_it_invalidated(chat, extent):
    chat.put_source("stock", share="workspace")
    other = chat.other(user_id=fresh_id())
    other.tool_returns(*CALL, 41, source="stock")
    write = chat.tool_returns("update_stock", {"sku": "A1"}, "done", source="stock")
    erase(chat, **{"user": {}, "conversation": chat.ids, "record": {"record_id": write["id"]}}[extent])
    assert verdict(other.about(*CALL)) == ("requery", "invalidated")


def test_an_erased_write_does_not_end_results_of_a_new_conversation_with_its_id(chat):
    chat.user_says("first")
    chat.tool_returns("update_stock", {}, "done")
    erase(chat)
    chat.tool_returns(*CALL, 41)
    assert verdict(chat.about(*CALL)) == ("reuse", "fresh")


@pytest.mark.parametrize("extent", ["user", "conversation", "record"])
def test_a_retry_does_not_bring_back_what_was_erased(chat, marker, found, extent):
    say = partial(chat.try_post, "/turns", key(), role="user", content=marker)
    [said] = ok(say())["records"]
    cited = {**chat.user, "kind": "fact", "text": f"The user is {marker}", "evidence": [said["id"]]}
    note = partial(chat.send, "POST", "/memories", cited, key())
    ok(note())
    erase(chat, **{"user": {}, "conversation": chat.ids, "record": {"record_id": said["id"]}}[extent])
    for reply in (say(), note()):
        assert (reply.status_code, "erased" in reply.json()["detail"]) == (422, True)
    assert found() == set()


def test_a_retry_of_a_write_that_was_not_erased_gets_its_first_answer(chat):
    say = partial(chat.try_post, "/turns", key(), role="user", content="kept")
    first = ok(say())
    erase(chat, record_id=chat.user_says("gone")["id"])
    assert ok(say()) == first


def test_posting_the_whole_history_again_skips_an_erased_message(chat, marker, found):
    history = partial(chat.post, "/turns", messages=[{"role": "user", "content": marker}], message_ids=["m1"])
    erase(chat, record_id=history()["records"][0]["id"])
    assert history() == {"records": [], "skipped": 1}
    assert found() == set()


def test_one_user_cannot_take_anothers_idempotency_key(chat):
    headers = key()
    for each in (chat, chat.other(user_id=fresh_id())):
        assert each.try_post("/turns", headers, role="user", content="hi").status_code == 201


def test_a_retried_erasure_spares_what_was_stored_since(chat):
    chat.user_says("old")
    request = partial(chat.send, "POST", "/erasures", chat.user, key())
    first = ok(request())
    chat.user_says("new")
    assert ok(request()) == first
    assert [each["content"] for each in chat.records()] == ["new"]


def test_a_named_workspace_limits_an_erasure(chat):
    (elsewhere := chat.other(workspace_id=fresh_id())).user_says("keep me")
    erase(chat)
    assert len(elsewhere.records()) == 1


@pytest.mark.parametrize("field", ["workspace_id", "conversation_id", "record_id"])
@pytest.mark.parametrize("empty", ["", None])
def test_an_empty_limit_does_not_widen_an_erasure(chat, field, empty):
    chat.user_says("keep me")
    reply = chat.send("POST", "/erasures", {**chat.user, field: empty})
    assert (reply.status_code, reply.json()["errors"][0]["field"], len(chat.records())) == (422, field, 1)


@pytest.mark.parametrize("field", ["user_id", "workspace_id", "conversation_id", "record_id"])
def test_a_record_out_of_scope_is_not_erased(chat, field):
    named = {**chat.ids, "record_id": chat.user_says("keep me")["id"], field: "other"}
    assert chat.send("POST", "/erasures", named).status_code == 404
    assert chat.records()[0]["content"] == "keep me"


def test_the_audit_log_lists_a_users_erasures_newest_first(chat):
    said = chat.user_says("one")
    done = [erase(chat, record_id=said["id"]), erase(chat, record_id=said["id"]), erase(chat)]
    erase(chat.other(user_id=fresh_id()))
    assert [(each["extent"], each["counts"]["records"]) for each in done] == [("record", 1), ("record", 0), ("user", 0)]
    assert chat.get("/erasures", chat.user)["items"] == done[::-1]
    assert len(chat.get("/erasures", chat.workspace)["items"]) == 4


@contextmanager
def repeating(*actions):
    """Runs each action over and over in a thread of its own."""
    stop = Event()

    def repeat(action):
        while not stop.is_set():
            action()

    with ThreadPoolExecutor(len(actions)) as pool:
        running = [pool.submit(repeat, action) for action in actions]
        try:
            yield
        finally:
            stop.set()
    for each in running:
        each.result()


@pytest.mark.parametrize("extent", ["user", "record"])
def test_nothing_comes_back_from_work_in_flight(chat, marker, found, own_database, extent):
    notes = chat.transcript(*({"role": "user", "content": f"Remember: I like {marker} {n}"} for n in range(3)))
    chat.transcript(*({"role": "assistant", "content": f"Filler {n}"} for n in range(60)))
    reindex = "UPDATE search_progress SET version = 0, need = 0, due_at = now() WHERE conversation_key = $1"
    with repeating(chat.ask, chat.context, partial(chat.search, "like"), partial(chat.assistant_says, "Noted.")):
        eventually(lambda: "decisions" in found())
        sql(own_database, reindex, chat.scope.conversation_key)
        for what in [{}] if extent == "user" else [{"record_id": each["id"]} for each in notes]:
            erase(chat, **what)
    eventually(lambda: not chat.post_for_user("/search", query="like")["pending"])
    assert found() == set()
    assert chat.get("/verify")["intact"]


async def test_work_that_read_a_record_before_its_erasure_stores_nothing_after_it(servers, marker):
    url = new_database(servers)
    with serving(settings_for(servers, database_url=url)) as client:
        chat = Chat(client)
        said = chat.user_says(marker)
    scope = chat.scope
    async with open_stores(settings_for(servers, database_url=url)) as stores:
        request = ReuseRequest(Moment(clock.now()))
        async with stores.database.snapshot() as connection:
            ending = await decision.recent_history(connection, scope, request, 1)
        state = await decision.read_dialogue(stores, scope, request, ending, {})
        decided = await decision.decide_in(stores, scope, request, state, decision.read_question(state))
        rows = passages.rows_of(scope, [decided.criteria.question.turn])
        async with stores.database.connection() as connection:
            await progress.queue_all(connection)
            claim = await progress.claim(connection, None)
        subject = DataSubject(scope.tenant, None, scope.user_id)
        await erasure.erase(stores, subject, erasure.ErasureTarget(record_id=said["id"]), None)
        await decision.log(stores, scope, decided, "context")
        with pytest.raises(UnavailableError, match="ForeignKeyViolation"):
            async with stores.database.transaction() as connection:
                await passages.replace(connection, claim, rows, 1)
        assert await indexer.step(stores), "the lease has ended, so the rest is indexed at once"
    assert traces(url, servers.redis_url, marker, scope) == set()


def test_a_users_own_key_cannot_erase_what_the_workspace_shares(servers):
    url = new_database(servers)
    admin, own = make_key(url, "acme", "admin"), make_key(url, "acme", "admin", user_id="ann")
    with serving(settings_for(servers, database_url=url)) as client:
        shared = {"user_id": "ann", "title": "Rules", "content": "Be kind.", "shared": True}
        named = {"user_id": "ann", "record_id": ok(client.post("/documents", json=shared, headers=bearer(admin)))["id"]}
        assert [client.post("/erasures", json=named, headers=bearer(each)).status_code for each in (own, admin)] == [
            403,
            201,
        ]
