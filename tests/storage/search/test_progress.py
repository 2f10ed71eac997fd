import asyncio

import asyncpg

from storage.postgres.migrations import migrate
from storage.search.progress import QUEUED_AT_ONCE, Priority, queue_all
from tests.support import empty_database

FILL = """
WITH made AS (
    INSERT INTO conversations (tenant, conversation_key, user_key, workspace_id, user_id, conversation_id,
                               last_seq, last_hash, created_at, updated_at)
    SELECT 'tenant ' || n % 3, md5(n::text)::uuid, md5('')::uuid, 'w', 'u', n::text, 0, '', now(), now()
    FROM generate_series(1, $1::integer) n RETURNING *
)
INSERT INTO search_progress (tenant, conversation_key, user_key, last_seq, passages, length, has_speakers, version,
                             indexed_seq, embedded_seq, embedded_parts, due_at)
SELECT tenant, conversation_key, user_key, 0, 0, 0, false, 1, 0, 0, 0, now() FROM made
"""
HOLD_THE_LAST = "SELECT FROM search_progress ORDER BY tenant DESC, conversation_key DESC LIMIT 1 FOR UPDATE"
QUEUED = f"SELECT count(*) FROM search_progress WHERE version = 0 AND need = {Priority.WORDS}"


async def test_a_rebuild_commits_batch_by_batch_and_waits_for_a_conversation_that_is_being_written(servers):
    url, total = empty_database(servers), 2 * QUEUED_AT_ONCE + 7
    await migrate(url)
    writer, rebuilder = await asyncpg.connect(url), await asyncpg.connect(url)
    await writer.execute(FILL, total)
    async with writer.transaction():
        await writer.execute(HOLD_THE_LAST)
        queueing = asyncio.create_task(queue_all(rebuilder))
        while not await writer.fetchval("SELECT pg_blocking_pids($1)", rebuilder.get_server_pid()):
            assert not queueing.done(), "it passed over the conversation that is held"
            await asyncio.sleep(0.01)
        assert await writer.fetchval(QUEUED) == 2 * QUEUED_AT_ONCE
    await queueing
    assert await writer.fetchval(QUEUED) == total
    await asyncio.gather(writer.close(), rebuilder.close())
