import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from api.story import FIRST_ARGUMENTS, QUESTIONS, TOOL
from tests.faults.pair import under_load
from tests.support import PATIENCE_SECONDS, Chat, values


def test_a_killed_replica_loses_no_answered_write_and_retries_double_none(pair):
    with under_load(pair, timeout=PATIENCE_SECONDS) as load:  # a replica takes connections while it is still starting
        pair.second.kill()
        load.goes_on()
        pair.start_second(pair.second.port)
    assert set(load.failures) == {"cut off"}


@pytest.mark.parametrize(("fault", "failure", "replica"), [("down", "unreachable", 0), ("slow", "timeout", 1)])
def test_writes_decisions_and_context_carry_on_without_the_models(pair, models, fault, failure, replica):
    chat = Chat(pair.new_tenant()[replica])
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
    clients, waits, deadline = pair.new_tenant(), {}, time.monotonic() + PATIENCE_SECONDS

    def flood(client):
        """All go on until both have refused, since one caller alone may be too slow to pass the limit."""
        while len(waits) < 2 and time.monotonic() < deadline:
            if (reply := client.get("/no-such-route")).status_code == 429:
                waits[client] = reply.headers["retry-after"]

    with under_load(pair) as load, ThreadPoolExecutor(16) as pool:
        list(pool.map(flood, clients * 8))
    assert waits == dict.fromkeys(clients, "1")
    assert not load.failures
