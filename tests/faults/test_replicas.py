from concurrent.futures import ThreadPoolExecutor

import pytest

from api.story import FIRST_ARGUMENTS, QUESTIONS, TOOL
from tests.faults.pair import RATE_LIMIT, under_load
from tests.support import Chat, values


def test_a_killed_replica_loses_no_answered_write_and_retries_double_none(pair):
    with under_load(pair) as load:
        pair.second.kill()
        load.goes_on()
        pair.start_second(pair.second.port)
    assert set(load.failures) == {"cut off"}


@pytest.mark.parametrize(("fault", "failure"), [("down", "unreachable"), ("slow", "timeout")])
def test_writes_decisions_and_context_carry_on_without_the_models(pair, models, fault, failure):
    chat = Chat(pair.new_tenant()[0])
    chat.register(TOOL)
    with under_load(pair) as load:
        models.down = True
        if fault == "slow":
            models.gate.clear()
        try:
            chat.exchange(QUESTIONS["en"][0], TOOL["name"], FIRST_ARGUMENTS, 328)
            assert values(chat.context()["tool_results"]) == [328]
            decision = chat.ask("And what about Formosa?", resolve_with_model=True)
            assert (decision["decision"], decision["model_error"]) == ("requery", failure)
            load.goes_on()
        finally:
            models.down = False
            models.gate.set()
    assert not load.failures


def test_a_tenant_that_floods_gets_429_from_both_replicas_and_the_others_are_served(pair):
    def flood(client):
        replies = (client.get("/no-such-route") for _ in range(100 * RATE_LIMIT))
        return next(reply.headers["retry-after"] for reply in replies if reply.status_code == 429)

    with under_load(pair) as load, ThreadPoolExecutor(16) as pool:
        assert set(pool.map(flood, pair.new_tenant() * 8)) == {"1"}
    assert not load.failures
