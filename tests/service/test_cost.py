"""What a request costs, counted in rows read."""

import asyncpg
import pytest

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
        return conversation_of(client, 400), conversation_of(client, 1000)  # both fill the default budget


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
    assert 0 < counts[1] <= counts[0] * 1.5 < 12_000
