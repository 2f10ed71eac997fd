"""Export and import, and backup and restore: a copy must answer as its original does."""

import hashlib
import json
import subprocess

import asyncpg
import httpx
import pytest

from api.cli.importing import import_file
from policies.data_rights.export import UnusableError, check_complete, end_line
from service.data_rights.importing import ImportResult, import_lines
from service.errors import StartupError
from service.runtime.local.postgres import MAJOR_VERSION
from service.runtime.local.programs import find_postgres
from service.runtime.stores import open_stores
from tests.api.cli.running import eventually, run
from tests.residue import fill_conversation, fill_library, new_marker, remember, sql
from tests.support import (
    Chat,
    answering,
    empty_database,
    finish,
    fresh_id,
    in_seconds,
    ok,
    serving,
    settings_for,
    verdict,
)

ODD = '{"n":19.90,"big":12345678901234567890123,"text":"\\u0000\\ud83d\\n\u2028,\\"body\\":"}'


@pytest.fixture(scope="module")
def target(servers, own_database):
    with serving(settings_for(servers, database_url=own_database)) as client:
        yield client


@pytest.fixture
def restore(servers, own_database):
    async def restoring(file, url, restore_erased):
        check_complete(file.splitlines(keepends=True))
        async with open_stores(settings_for(servers, database_url=url)) as stores:
            return await import_lines(stores, file.splitlines(keepends=True), restore_erased)

    return lambda file, url=own_database, restore_erased=True: finish(restoring(file, url, restore_erased))


def export(chat, **query):
    reply = chat.client.get("/export", params={"user_id": chat.ids["user_id"], **query})
    assert (reply.status_code, reply.headers["content-type"]) == (200, "application/x-ndjson")
    return reply.content


def contents(file):
    return file.splitlines()[1:-1]


def resealed(file, old, new):
    body = b"".join(file.splitlines(keepends=True)[:-1]).replace(old, new)
    return body + end_line(hashlib.sha256(body).hexdigest())


def live_a_life(chat):
    marker = new_marker()
    fill_conversation(chat, marker)
    fill_library(chat, marker)
    remember(chat, "The user lives in Tainan", subject="home")
    chat.post_for_user("/memory-tool", input={"command": "delete", "path": f"/memories/{marker}.md"})
    odd = json.dumps({**chat.ids, "tool": "get_odd", "result": None}).replace("null", ODD)
    ok(chat.client.post("/tool-results", content=odd, headers={"Content-Type": "application/json"}))
    chat.other(task_id="t").exchange("Walrus stock?", "get_stock", {"sku": "A1"}, "many " * 20_000)
    chat.tool_returns("get_price", {"sku": "A1"}, 5)
    chat.invalidate("get_price", arguments={"sku": "A1"})
    chat.tool_returns("get_seat", {}, "4A", source="seats")
    chat.post_for_user("/erasures", record_id=chat.tool_returns("book_seat", {}, "ok", source="seats")["id"])
    chat.retract(chat.assistant_says("Walrus, wrongly."))
    chat.ask(f"Who is {marker}?")
    chat.other(workspace_id=fresh_id()).user_says("elsewhere")
    return marker


def answers(chat, marker, as_of):
    calls = ("get_stock", {"sku": "A1"}), ("get_price", {"sku": "A1"}), ("get_seat", {})
    [document] = chat.get("/documents", chat.user)["items"]
    return {
        **{path: chat.client.get(path, params=chat.ids).text for path in ("/records", "/verify")},
        **{path: chat.get(path, chat.user) for path in ("/conversations", "/documents", "/memories", "/profile")},
        "file": chat.client.get(f"/documents/{document['id']}/file", params=chat.user).content,
        "found memory": chat.get("/memories", chat.user, query="Tainan"),
        "hits": [[hit["id"] for hit in chat.search(query, as_of=as_of)] for query in ("walrus", marker)],
        "verdicts": [verdict(chat.about(*call, as_of=as_of)) for call in calls],
        "summary": chat.context(recent_rounds=1, as_of=as_of)["task_summary"],
    }


def test_an_imported_user_answers_and_exports_as_the_original(chat, target, restore):
    marker, copy, as_of = live_a_life(chat), Chat(target, **chat.ids), in_seconds(60)
    assert restore(file := export(chat)) == ImportResult(logs=3, records=12)
    assert contents(export(copy)) == contents(file)
    expected = answers(chat, marker, as_of)
    assert [reason for _, reason in expected["verdicts"]] == ["fresh", "invalidated", "invalidated"]
    assert all([*expected["hits"], expected["summary"]["items"], expected["found memory"]["items"]])
    assert answers(copy, marker, as_of) == expected
    copy.transcript(answering("c1", "again"))
    assert copy.records()[-1]["arguments"] == {"of": marker}
    assert copy.get("/verify")["intact"]


def test_an_erased_user_can_be_restored_in_place(servers, chat, restore):
    marker, as_of = live_a_life(chat), in_seconds(60)
    expected, file = answers(chat, marker, as_of), export(chat)
    ok(chat.send("POST", "/erasures", {"user_id": chat.ids["user_id"]}))
    assert contents(export(chat)) == []
    restore(file, servers.database_url)
    assert contents(export(chat)) == contents(file)
    assert answers(chat, marker, as_of) == expected


def test_an_erased_conversation_is_restored_with_the_memories_that_it_took(servers, chat, restore):
    marker, as_of = live_a_life(chat), in_seconds(60)
    chat.post("/consolidate")
    expected, file = answers(chat, marker, as_of), export(chat)
    assert ok(chat.send("POST", "/erasures", chat.ids))["counts"]["memories"] == 3
    assert restore(file, servers.database_url) == ImportResult(logs=1, records=10, logs_present=2)
    assert contents(export(chat)) == contents(file)
    assert answers(chat, marker, as_of) == expected


def state(chat, text, **fields):
    said = chat.user_says(text)
    remember(chat, text, evidence=[said["id"]], **fields)
    return said


@pytest.mark.parametrize("others", [[], ["The user's cat is called Miso"]])
def test_a_memory_of_a_record_that_stays_erased_is_not_brought_back(servers, chat, restore, others):
    state(chat.other(conversation_id="first"), "The user works at Acme")
    said = state(chat, "The user lives in Tainan")
    for text in others:
        remember(chat, text)
    file = export(chat)
    chat.post_for_user("/erasures", conversation_id="first")
    chat.post_for_user("/erasures", record_id=said["id"])
    with pytest.raises(UnusableError, match="another state of the documents and memory"):
        restore(file, servers.database_url)


@pytest.mark.parametrize("subject", ["home", None])
def test_a_memory_is_not_restored_beside_a_newer_one(servers, chat, restore, subject):
    state(chat, "The user lives in Tainan", subject=subject)
    file = export(chat)
    chat.post("/erasures")
    remember(chat, "The user now lives in Graz", subject=subject)
    with pytest.raises(UnusableError, match="another state of the documents and memory"):
        restore(file, servers.database_url)


def test_an_export_is_readable_json_of_one_user(chat):
    marker = live_a_life(chat)
    chat.other(user_id=fresh_id()).user_says("not yours")
    chat.post_for_user("/documents", title="Shared", content="not yours", shared=True)
    lines = [json.loads(each) for each in export(chat, **chat.workspace).splitlines()]
    assert {each["type"] for each in lines if marker in json.dumps(each)} == {
        *("record", "decision", "memory", "profile", "memory_file")
    }
    assert not any(text in json.dumps(lines) for text in ("not yours", "elsewhere"))


def test_an_export_is_one_snapshot_and_is_sent_as_it_is_read(servers, chat):
    for n in range(8):
        chat.other(conversation_id=f"c{n}").tool_returns("get_blob", {}, "." * 2_000_000)
    open_cursors = (
        "SELECT count(*) FROM pg_stat_activity WHERE xact_start IS NOT NULL AND query ~ 'SELECT [p]ayload|[s]tanding'"
    )
    with chat.client.stream("GET", "/export", params=chat.user) as reply:
        eventually(lambda: sql(servers.database_url, open_cursors)[0][0])
        chat.other(conversation_id="c7").user_says("too late")
        assert b"too late" not in reply.read()
    with httpx.stream("GET", chat.client.base_url.join("/export"), params=chat.user, trust_env=False):
        pass  # a reader that goes away
    eventually(lambda: not sql(servers.database_url, open_cursors)[0][0])
    chat.post_for_user("/erasures")


def test_importing_again_changes_nothing_and_brings_back_nothing(chat, target, restore):
    live_a_life(chat)
    restore(file := export(chat))
    copy = Chat(target, **chat.ids)
    copy.post_for_user("/erasures", record_id=copy.records()[1]["id"])
    copy.user_says("since")
    before = export(copy)
    assert restore(file) == ImportResult(logs_present=3)
    assert contents(export(copy)) == contents(before)


@pytest.mark.parametrize(
    ("clash", "named"),
    [
        (lambda chat: chat.user_says("other words"), "conversation"),
        (lambda chat: chat.send("PUT", "/profile", {**chat.user, "fields": {"a": 2}}), "the documents and memory"),
    ],
)
def test_a_clash_is_refused_and_nothing_is_imported(chat, target, restore, clash, named):
    chat.other(conversation_id="earlier").user_says("one")
    chat.user_says("two")
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {"a": 1}}))
    clash(copy := Chat(target, **chat.ids))
    before = export(copy)
    with pytest.raises(UnusableError, match=f"another state of {named}"):
        restore(export(chat))
    assert contents(export(copy)) == contents(before)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: b"", "cut off"),
        (lambda file: file[:-20], "cut off"),
        (lambda file: file[: file.rindex(b'{"type":"end"')], "cut off"),
        (lambda file: file.replace(b"walrus", b"walnut"), "damaged"),
        (lambda file: b"name,age\n", "not a Factlayer export"),
        (lambda file: resealed(file, b"walrus", b"walnut"), "record 1 is changed"),
        (lambda file: resealed(file, b'"last_seq":1', b'"last_seq":2'), "record 2 is missing"),
        (lambda file: resealed(file, b'"salt"', b'"pepper"'), "near line 3"),
        (lambda file: resealed(file, b'"format":1', b'"format":2'), "newer Factlayer"),
    ],
)
def test_a_spoilt_file_is_refused(chat, target, restore, spoil, message):
    chat.user_says("walrus")
    with pytest.raises(UnusableError, match=message):
        restore(spoil(export(chat)))
    assert Chat(target, **chat.ids).records() == []


@pytest.mark.parametrize(("name", "message"), [("empty", "cut off.*Nothing was imported"), ("absent", "Cannot read")])
def test_the_command_refuses_a_bad_file_before_it_starts_anything(tmp_path, name, message):
    (tmp_path / "empty").touch()
    with pytest.raises(StartupError, match=message):
        import_file(tmp_path / name, tmp_path / "data", False)
    assert not (tmp_path / "data").exists()


def test_the_command_imports_beside_a_running_service(servers, own_database, chat, target, tmp_path):
    chat.user_says("walrus")
    urls = {"FACTLAYER_DATABASE_URL": own_database, "FACTLAYER_REDIS_URL": servers.redis_url}
    (file := tmp_path / "export.ndjson").write_bytes(export(chat))
    assert run("import", file, **urls).stdout == "Imported 1 records in 1 logs.\n"
    assert Chat(target, **chat.ids).records() == chat.records()


@pytest.mark.parametrize("named", [("user_id",), ("user_id", "workspace_id", "conversation_id")])
def test_an_import_undoes_an_erasure_only_when_told_to_and_logs_that(restore, target, named):
    chat = Chat(target)
    chat.user_says("walrus")
    file = export(chat)
    ok(chat.send("POST", "/erasures", {name: chat.ids[name] for name in named}))
    with pytest.raises(UnusableError, match=r"was erased here .* --restore-erased"):
        restore(file, restore_erased=False)
    assert chat.records() == []
    restore(file, restore_erased=True)
    assert restore(file, restore_erased=False).records == 0
    restored, _ = chat.get("/erasures", {"user_id": chat.ids["user_id"]})["items"]
    assert (restored["extent"], restored["counts"]["records"], len(chat.records())) == ("restored", 1, 1)


def test_an_erasure_that_matched_nothing_stops_no_import(restore, chat, target):
    chat.user_says("walrus")
    Chat(target, **chat.ids).post_for_user("/erasures")
    assert restore(export(chat), restore_erased=False).records == 1


def test_a_database_restored_from_pg_dump_answers_as_the_original(servers, own_database, target, tmp_path):
    chat = Chat(target)
    marker, as_of = live_a_life(chat), in_seconds(60)
    programs, dump, restored = find_postgres(MAJOR_VERSION), tmp_path / "backup.dump", empty_database(servers)
    subprocess.run([programs / "pg_dump", "--format=custom", f"--file={dump}", own_database], check=True)
    restoring = [programs / "pg_restore", "--no-owner", "--single-transaction", f"--dbname={restored}", dump]
    subprocess.run(restoring, check=True)
    with serving(settings_for(servers, database_url=restored)) as client:
        copy = Chat(client, **chat.ids)
        assert contents(export(copy)) == contents(export(chat))
        assert answers(copy, marker, as_of) == answers(chat, marker, as_of)
        assert copy.post_for_user("/erasures")["counts"]["records"] == 11
    with pytest.raises(asyncpg.RestrictViolationError):
        sql(restored, "DELETE FROM records")
