import pytest

OWN = "conversation_key = $1"
SWAP = [f"UPDATE records SET seq = {new} WHERE {OWN} AND seq = {old}" for old, new in ((1, 9), (2, 1), (9, 2))]


async def tamper(postgres, log, statements):
    async with postgres.transaction():
        await postgres.execute("SET LOCAL session_replication_role = replica")
        for statement in statements:
            await postgres.execute(statement, log.conversation_key)


def test_an_untouched_conversation_is_intact_and_ends_in_its_last_hash(chat):
    chat.other(task_id="t").exchange("Stock?", "get_stock", {}, 4)
    last = chat.user_says("Thanks")
    assert chat.get("/verify") == {
        **{"intact": True, "records": 4, "erased": 0},
        **{"sha256": last["sha256"], "broken_at": None, "damage": None},
    }


def test_a_conversation_that_was_never_used_has_no_records(chat):
    assert chat.get("/verify").items() >= {"intact": True, "records": 0, "sha256": None}.items()


@pytest.mark.parametrize(
    ("statements", "broken_at", "damage"),
    [
        ([f"UPDATE records SET payload = payload || ' ' WHERE {OWN} AND seq = 2"], 2, "changed"),
        ([f"UPDATE records SET occurred_at = now() WHERE {OWN} AND seq = 1"], 1, "changed"),
        ([f"UPDATE tombstones SET digest = '' WHERE {OWN}"], 3, "changed"),
        ([f"DELETE FROM records WHERE {OWN} AND seq = 2"], 2, "missing"),
        ([f"DELETE FROM tombstones WHERE {OWN}"], 3, "missing"),
        ([f"DELETE FROM records WHERE {OWN} AND seq = 4"], 4, "missing"),
        ([f"DELETE FROM {table} WHERE {OWN}" for table in ("records", "tombstones")], 1, "missing"),
        (SWAP, 1, "changed"),
        ([f"UPDATE conversations SET last_seq = 3 WHERE {OWN}"], 4, "changed"),
    ],
)
async def test_a_change_behind_the_services_back_is_found(chat, postgres, statements, broken_at, damage):
    said = [chat.user_says(str(n)) for n in range(4)]
    chat.post_for_user("/erasures", record_id=said[2]["id"])
    await tamper(postgres, chat.scope, statements)
    assert chat.get("/verify").items() >= {"intact": False, "broken_at": broken_at, "damage": damage}.items()


async def test_without_a_conversation_the_users_documents_are_checked(chat, postgres):
    chat.post_for_user("/documents", title="Rules", content="Be kind.")
    assert chat.get("/verify", chat.user).items() >= {"intact": True, "records": 1}.items()
    await tamper(postgres, chat.scope.user_log, [f"UPDATE records SET payload = payload || ' ' WHERE {OWN}"])
    assert not chat.get("/verify", chat.user)["intact"]
