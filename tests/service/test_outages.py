import os
import signal
from contextlib import contextmanager

import pytest

from tests.support import Chat, serving, settings_for, values


@pytest.fixture
def chat(servers):
    """On a service of its own, so that no other test meets its pause after a failure."""
    with serving(settings_for(servers)) as client:
        yield Chat(client)


@contextmanager
def stopped(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


@contextmanager
def hung(server):
    os.kill(pid := server.pid(), signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize("fault", [stopped, hung])
def test_without_redis_the_answers_are_the_same(servers, chat, fault, monkeypatch):
    chat.tool_returns("get_stock", {"sku": 1}, "before")
    monkeypatch.setattr("storage.reuse.cache.TIMEOUT_SECONDS", 0.1)
    with fault(servers.redis):
        chat.tool_returns("get_stock", {"sku": 2}, "during")
        assert [values(chat.about("get_stock", {"sku": sku})["results"]) for sku in (1, 2)] == [["before"], ["during"]]
        assert chat.client.get("/readyz").json() == {"status": "ok", "redis": "down"}


def test_without_postgres_it_says_to_retry_and_then_recovers(servers, chat):
    chat.user_says("before")
    with stopped(servers.postgres):
        for reply in (
            chat.try_post("/turns", role="user", content="lost"),
            chat.try_post("/context"),
            chat.client.get("/readyz"),
        ):
            assert (reply.status_code, reply.headers["retry-after"]) == (503, "2")
        assert chat.client.get("/healthz").status_code == 200
    chat.user_says("after")
    assert [record["content"] for record in chat.records()] == ["before", "after"]
