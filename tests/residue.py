"""Fills every store with a marker, and finds it again wherever it lies."""

import asyncpg
from redis import Redis

from policies.memory.relevance import index_terms
from policies.records.record import Turn
from policies.search.passages import passages_of
from storage.search.passages import salt_of
from tests.support import answering, calling, finish, fresh_id, ok


def new_marker():
    return f"zq{fresh_id().translate(str.maketrans('0123456789', 'ghjkmnpqrt'))}x"


def key():
    return {"Idempotency-Key": fresh_id()}


def fill_conversation(chat, marker):
    """Records of each sort, a decision, a reuse that waits, and a memory that rests on the first turn."""
    said = ok(chat.try_post("/turns", key(), role="user", content=f"Never ship to {marker}."))["records"][0]
    chat.transcript(calling(("c1", "get_address", {"of": marker})), answering("c1", f"1 {marker} Road"))
    chat.about("get_address", {"of": marker}, question=f"Where is {marker}?", tool_call_id="c2")
    chat.context(f"And {marker}?")
    remember(chat, f"The user lives in {marker}", subject="home", evidence=[said["id"]])
    return said


def fill_library(chat, marker):
    upload = {"file": (f"{marker}.txt", f"All about {marker}".encode())}
    ok(chat.client.post("/documents/upload", data=chat.user, files=upload, headers=key()))
    remember(chat, f"The user's cat is called {marker}")
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {marker: marker}}, key()))
    create = {"command": "create", "path": f"/memories/{marker}.md", "file_text": marker}
    ok(chat.send("POST", "/memory-tool", {**chat.user, "input": create}, {"Idempotency-Key": marker}))


def remember(chat, text, **fields):
    return ok(chat.send("POST", "/memories", {**chat.user, "kind": "fact", "text": text, **fields}, key()))["memory"]


def sql(database_url, statement, *arguments):
    async def run():
        connection = await asyncpg.connect(database_url)
        try:
            return await connection.fetch(statement, *arguments)
        finally:
            await connection.close()

    return finish(run())


def traces(database_url, redis_url, marker, scope):
    """The tables that hold the marker as text, as bytes or as one of this user's search terms, and "redis"."""
    words = {term for passage in passages_of(Turn("user", marker)) for term in passage.counts}
    words -= {term for passage in passages_of(Turn("user", "other")) for term in passage.counts}
    terms = {*(term ^ salt_of(scope.user_key) for term in words), *index_terms(marker)}
    pattern = "|".join([marker, marker.encode().hex(), *(rf"[(,{{]{term}[),}}]" for term in terms)])
    tables = sql(database_url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    probes = (f"SELECT '{name}' WHERE EXISTS (SELECT FROM {name} t WHERE t::text ~ $1)" for [name] in tables)
    found = {name for [name] in sql(database_url, " UNION ALL ".join(probes), pattern)}
    with Redis.from_url(redis_url) as redis:
        held = (name + (redis.get(name) or b"") for name in redis.scan_iter(count=1000, _type="string"))
        return found | ({"redis"} if any(marker.encode() in each for each in held) else set())
