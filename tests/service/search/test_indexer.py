import asyncio
import threading
from contextlib import contextmanager

import asyncpg
import pytest
from alembic import command

from service.errors import StartupError
from service.runtime.startup import prepare_stores
from storage.postgres.migrations import alembic_config, migrate, with_sqlalchemy
from tests.api.cli.running import eventually, plain_settings
from tests.service.search.embedding.endpoint import POISON, running_endpoint
from tests.support import Chat, empty_database, fresh_id, serving

IDS = {"workspace_id": "w", "user_id": "u", "conversation_id": "c"}


@pytest.fixture(autouse=True)
def impatience(monkeypatch):
    monkeypatch.setattr("service.search.indexer.POLL_SECONDS", 0.02)
    monkeypatch.setattr("service.search.embedding.embedder.FIRST_RETRY_SECONDS", 0.02)
    monkeypatch.setattr("service.search.embedding.embedder.LONGEST_RETRY_SECONDS", 0.05)


@pytest.fixture
def endpoint():
    with running_endpoint() as endpoint:
        yield endpoint


@pytest.fixture
async def url(servers):
    url = empty_database(servers)
    await migrate(url)
    return url


@pytest.fixture
async def sql(url):
    connection = await asyncpg.connect(url)
    yield connection
    await connection.close()


@pytest.fixture
def service(servers, url):
    @contextmanager
    def start(embedder="none", **settings):
        with serving(plain_settings(servers, database_url=url, embedder=embedder, **settings)) as client:
            yield Chat(client, **IDS)

    return start


def pending(chat):
    return chat.post_for_user("/search", query="ok")["pending"]


def texts(chat, query):
    return [hit["text"] for hit in chat.search(query)]


def say(chat, *contents):
    chat.transcript(*({"role": "user", "content": content} for content in contents))


def test_a_record_is_found_by_meaning_once_nothing_is_pending(service, endpoint):
    with service(endpoint.setting(), embedder_api_key="sesame") as chat:
        say(chat, "car", "kettle")
        eventually(lambda: not pending(chat))
        assert texts(chat, "automobile") == texts(chat, "汽車") == ["car"]
        assert texts(chat, "glacier") == []
        assert chat.other(user_id=fresh_id()).search("automobile") == []
    assert endpoint.keys == {"Bearer sesame"}


def test_older_embeddings_are_scanned_when_the_newest_give_nothing(service, endpoint, monkeypatch):
    monkeypatch.setattr("service.search.search.USUAL_DEPTH", 1)
    with service(endpoint.setting()) as chat:
        say(chat, "car")
        say(chat.other(conversation_id="later"), "kettle")
        eventually(lambda: not pending(chat))
        assert texts(chat, "automobile") == ["car"]


def test_a_retracted_record_is_not_found_by_meaning(service, endpoint):
    with service(endpoint.setting()) as chat:
        chat.retract(chat.user_says("car"))
        eventually(lambda: not pending(chat))
        assert texts(chat, "automobile") == []


def test_replicas_embed_each_passage_once(service, endpoint):
    with service(endpoint.setting()) as chat, service(endpoint.setting()):
        for n in range(5):
            say(chat.other(conversation_id=n), *(f"note {n} {m}" for m in range(40)))
        chat.post_for_user("/documents", title="Notes", pages=[f"note on page {n}" for n in range(70)])
        eventually(lambda: not pending(chat))
    notes = [text for text in endpoint.texts if text.startswith("note")]
    assert len(notes) == len(set(notes)) == 270


def test_a_text_that_the_model_refuses_holds_up_no_other(service, endpoint, caplog):
    with service(endpoint.setting()) as chat:
        say(chat, "kettle", f"{POISON} ivy", "car")
        eventually(lambda: not pending(chat))
        assert (texts(chat, "automobile"), texts(chat, "ivy")) == (["car"], [f"{POISON} ivy"])
    assert "has no embedding" in caplog.text
    assert "ivy" not in caplog.text


def test_an_endpoint_that_goes_down_loses_nothing(service, endpoint, caplog):
    with service(endpoint.setting()) as chat:
        say(chat, "kettle")
        eventually(lambda: not pending(chat))
        endpoint.down = True
        say(chat, "car")
        eventually(lambda: not pending(chat))
        assert texts(chat, "car") == ["car"]
        assert "the endpoint answered 503" in caplog.text
        endpoint.down = False
        eventually(lambda: texts(chat, "automobile") == ["car"])


def test_a_hung_endpoint_leaves_search_by_words(service, endpoint, monkeypatch):
    with service(endpoint.setting()) as chat:
        say(chat, "car")
        eventually(lambda: not pending(chat))
        monkeypatch.setattr("service.search.embedding.embedder.QUERY_TIMEOUT_SECONDS", 0.05)
        endpoint.gate.clear()
        assert texts(chat, "car") == ["car"]


def test_a_model_that_is_still_loading_holds_up_neither_start_nor_stop(service, monkeypatch):
    finish = threading.Event()
    monkeypatch.setattr("service.search.embedding.local.LocalModel", lambda _: finish.wait())
    with service("some/model") as chat:
        say(chat, "car")
        assert (texts(chat, "car"), pending(chat)) == (["car"], 1)
    finish.set()


def test_a_model_that_cannot_be_had_is_not_waited_for(service, tmp_path, caplog):
    with service(str(tmp_path)) as chat:
        say(chat, "car")
        eventually(lambda: not pending(chat))
    assert "has no tokenizer.json" in caplog.text


async def test_another_model_embeds_everything_again(service, endpoint, sql):
    with service() as chat:
        say(chat, "car")
    for size in 200, 300:
        with service(endpoint.setting(size)) as chat:
            await until(sql, f"SELECT vector_dims(vector) = {size + 1} FROM embeddings")
            assert texts(chat, "automobile") == ["car"]


async def test_work_that_a_dead_worker_held_is_taken_up_when_its_lease_ends(service, endpoint, sql):
    with service(endpoint.setting()) as chat:
        say(chat, "kettle")
        eventually(lambda: not pending(chat))
        endpoint.gate.clear()
        say(chat, "car")
        await until(sql, "SELECT due_at > now() FROM search_progress")
    endpoint.gate.set()
    with service(endpoint.setting()) as chat:
        assert pending(chat) == 1
        await sql.execute("UPDATE search_progress SET due_at = now()")
        eventually(lambda: texts(chat, "automobile") == ["car"])


async def test_a_record_erased_while_it_is_being_embedded_leaves_nothing(service, endpoint, sql):
    with service(endpoint.setting()) as chat:
        say(chat, "kettle")
        eventually(lambda: not pending(chat))
        endpoint.gate.clear()
        say(chat, "car")
        await until(sql, "SELECT due_at > now() FROM search_progress")
        await sql.execute("ALTER TABLE records DISABLE TRIGGER USER; DELETE FROM records")
        endpoint.gate.set()
        eventually(lambda: not pending(chat))
    assert await sql.fetchval("SELECT (SELECT count(*) FROM passages) + (SELECT count(*) FROM embeddings)") == 0


async def test_an_index_of_an_older_version_is_rebuilt_with_writes_going_on(service, sql):
    with service() as chat:
        say(chat, "walrus")
    await sql.execute("UPDATE passages SET terms = '{}'; UPDATE search_progress SET version = 0")
    with service() as chat:
        say(chat, "narwhal")
        eventually(lambda: not pending(chat))
        assert (texts(chat, "walrus"), texts(chat, "narwhal")) == (["walrus"], ["narwhal"])
    assert await sql.fetchval("SELECT passages FROM search_progress") == 2


async def test_records_from_before_the_index_existed_are_indexed(servers, service, sql):
    with service() as chat:
        chat.user_says("walrus", task_id="t")
    old_url = empty_database(servers)
    await with_sqlalchemy(old_url, lambda connection: command.upgrade(alembic_config(connection), "0002"))
    old = await asyncpg.connect(old_url)
    for table in "conversations", "records":
        for row in await sql.fetch(f"SELECT to_json(t) FROM {table} t"):
            await old.execute(f"INSERT INTO {table} SELECT * FROM json_populate_record(NULL::{table}, $1)", row[0])
    await old.close()
    await migrate(old_url)
    with serving(plain_settings(servers, database_url=old_url)) as client:
        eventually(lambda: Chat(client, **IDS).search("walrus", conversation_id="c", task_id="t"))


async def test_a_role_that_may_not_add_pgvector_is_told_whom_to_ask(servers, postgres):
    name = f"plain_{fresh_id()}"
    await postgres.execute(f"CREATE ROLE {name} LOGIN")
    await postgres.execute(f"CREATE DATABASE {name} OWNER {name}")
    url = servers.database_url.replace("factlayer@/postgres?", f"{name}@/{name}?")
    with pytest.raises(StartupError, match="have an administrator run CREATE EXTENSION vector"):
        await prepare_stores(url, servers.redis_url)


async def until(sql, condition):
    async with asyncio.timeout(30):
        while not await sql.fetchval(condition):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
