import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from tests.api.cli.running import eventually
from tests.faults.pair import under_load
from tests.support import PATIENCE_SECONDS, Chat


def signal_all(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


@contextmanager
def frozen(server):
    """Yields its processes. The first is stopped before the others are listed, so that it starts no more."""
    os.kill(parent := server.pid(), signal.SIGSTOP)
    pids = [parent]
    try:
        pids += map(int, subprocess.check_output(["pgrep", "-P", str(parent)]).split())
        signal_all(pids, signal.SIGSTOP)
        yield pids
    finally:
        signal_all(pids, signal.SIGCONT)


def test_a_killed_postgres_comes_back_by_itself_with_every_answered_write(pair):
    with under_load(pair) as load, frozen(pair.postgres) as pids:
        signal_all(pids, signal.SIGKILL)
    assert set(load.failures) == {503}


def test_a_hung_postgres_fails_readiness_until_it_answers_and_no_write_is_lost(pair):
    with under_load(pair, timeout=PATIENCE_SECONDS) as load, frozen(pair.postgres):
        assert [pair.second.client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    assert set(load.failures) <= {503}
    eventually(pair.is_whole)


def test_fifty_writers_to_one_conversation_all_succeed(pair):
    chat = Chat(pair.new_tenant()[0])
    with under_load(pair) as load, ThreadPoolExecutor(50) as pool:
        assert sorted(each["seq"] for each in pool.map(chat.user_says, ["Hello"] * 50)) == list(range(1, 51))
    assert not load.failures
