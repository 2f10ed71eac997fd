"""What a request costs, counted in rows read and in statements."""

import asyncpg
import pytest

from policies.reuse.tools import Call
from storage.postgres.database import Database
from storage.reuse import results
from tests.support import Chat, answering, calling, serving, settings_for

ROWS_READ = """
SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE relname = ANY($1))
     + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relname = ANY($1))
"""
GROWING = ["records", "tool_results", "invalidations", "remarks", "tool_calls"]
OTHERS = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'measured'"


def conversation_of(client, rounds):
    chat = Chat(client, task_id="t")
    for start in range(0, rounds, 100):
        messages = []
        for n in range(start, start + 100):
            tool = "update_stock" if n % 3 == 1 else "get_stock"
            messages += [{"role": "user", "content": f"Always check item {n}."}, calling(("c", tool, {"sku": n % 2}))]
            messages += [answering("c", str(n)), {"role": "assistant", "content": f"There are {n + 50}."}]
        chat.transcript(*messages)
    return chat


@pytest.fixture(scope="module")
def measured(servers, own_database):
    """Nothing else may use the database: a connection that stays open reports its counts up to ten seconds late."""
    return settings_for(servers, database_url=own_database + "&application_name=measured")


@pytest.fixture(scope="module")
def chats(measured):
    with serving(measured) as client:
        for n in range(150):  # so that the planner takes a conversation to be short, as most are
            Chat(client).exchange("Stock?", "get_stock", {"sku": n}, n)
        return conversation_of(client, 100), conversation_of(client, 1000)


@pytest.fixture
async def postgres(own_database):
    connection = await asyncpg.connect(own_database)
    yield connection
    await connection.close()


async def rows_read(postgres):
    while await postgres.fetchval(OTHERS):  # a connection reports its counts as it ends
        pass
    return int(await postgres.fetchval(ROWS_READ, GROWING))


@pytest.mark.parametrize("task_id", ["", "t"])
@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/context", {}),
        ("/reuse-decision", {"question": "Shorter"}),
        ("/reuse-decision", {"tool": "get_stock", "arguments": {"sku": 1}}),
    ],
)
async def test_rows_read_do_not_grow_with_the_conversation(measured, postgres, chats, path, fields, task_id):
    await postgres.execute("VACUUM ANALYZE")
    counts = []
    for chat in chats:
        before = await rows_read(postgres)
        with serving(measured) as client:
            Chat(client, **chat.ids).post(path, task_id=task_id, **fields)
        counts.append(await rows_read(postgres) - before)
    assert 0 < counts[1] <= counts[0] * 1.5 < 3000


@pytest.fixture
def statements(monkeypatch, chat):
    """Counts what goes to Postgres for this test's chat, with a transaction's BEGIN and COMMIT as two."""
    sent, keys = [], {chat.scope.conversation_key, chat.scope.workspace_key}

    def counting(method):
        async def counted(connection, sql, *values, **options):
            if any(str(key) in repr(values) for key in keys):
                sent.extend([sql] * (3 if connection.is_in_transaction() else 1))
            return await method(connection, sql, *values, **options)

        return counted

    for name in "execute", "executemany", "fetch", "fetchmany", "fetchrow", "fetchval":
        monkeypatch.setattr(asyncpg.Connection, name, counting(getattr(asyncpg.Connection, name)))
    return sent


@pytest.mark.parametrize(
    ("path", "fields", "expected"),
    [
        ("/turns", {"role": "user", "content": "Always answer in English. Never round."}, 2),
        ("/tool-results", {"tool": "get_stock", "arguments": {"month": "2026-05"}, "result": 5}, 2),
        ("/tool-results", {"tool": "update_stock", "arguments": {}, "result": "ok"}, 2),
        ("/turns", {"messages": [calling(("c", "get_stock", {})), answering("c", "7")]}, 4),
        ("/reuse-decision", {"tool": "get_stock", "arguments": {"month": "2026-07"}}, 2),
        ("/reuse-decision", {"question": "And June?"}, 3),
        ("/context", {"question": "And June?", "recall": "none"}, 3),
    ],
)
def test_a_request_takes_only_a_few_statements(chat, statements, path, fields, expected):
    chat.register({"name": "get_stock", "source": "stock"})
    chat.exchange("How many in July?", "get_stock", {"month": "2026-07"}, 328, "There are 328.")
    chat.context()
    statements.clear()
    chat.post(path, headers={"Idempotency-Key": "first"}, **fields)
    assert len(statements) == expected


def test_the_results_of_one_post_share_their_trips(chat, statements):
    pairs = [(calling((f"c{n}", "get_stock", {"sku": n})), answering(f"c{n}", "7")) for n in range(50)]
    chat.transcript(*(message for pair in pairs for message in pair))
    assert len(statements) < 15


async def test_a_statement_is_planned_once_for_a_connection(servers, chat):
    read = results.of_calls(chat.scope, None, None, [Call("get_stock", {})])
    async with Database.open(servers.database_url) as database, database.connection() as connection:
        for _ in range(3):
            await read.on(connection)
        plans = "SELECT generic_plans, custom_plans FROM pg_prepared_statements WHERE statement = $1"
        assert tuple(await connection.fetchrow(plans, read.sql)) == (3, 0)
