import asyncpg
import pytest

from policies.records.record import CHAIN_START, chain_hash


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE records SET payload = ''",
        "DELETE FROM records",
        "TRUNCATE records CASCADE",
        "DELETE FROM conversations",
        "UPDATE documents SET file = ''",
    ],
)
async def test_the_database_refuses_to_change_a_record(chat, postgres, statement):
    chat.user_says("as said")
    with pytest.raises(asyncpg.RestrictViolationError, match="append-only"):
        await postgres.execute(statement)
    assert chat.records()[0]["content"] == "as said"


async def test_each_hash_covers_its_record_and_all_before_it(chat, postgres):
    chat.other(task_id="t").exchange("Stock?", "get_stock", {}, 4)
    columns = "id, seq, kind, occurred_at, task_id, salt, payload"
    rows = await postgres.fetch(
        f"SELECT {columns} FROM records WHERE conversation_key = $1 ORDER BY seq", chat.scope.conversation_key
    )
    previous, hashes = CHAIN_START, []
    for row in rows:
        previous = chain_hash(previous, **row)
        hashes.append(previous.hex())
    assert hashes == [record["sha256"] for record in chat.records()]
    assert chain_hash(CHAIN_START, **{**rows[0], "payload": b"{}"}).hex() != hashes[0]
    assert chain_hash(CHAIN_START, **rows[1]).hex() != hashes[1]
