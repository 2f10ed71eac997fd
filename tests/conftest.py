import gc
import os
import signal
import sys
from pathlib import Path

import asyncpg
import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.constants_ast import Constants
from redis import Redis

from service.runtime.local import local_servers
from storage.postgres.migrations import migrate
from tests.released import released_database
from tests.support import PATIENCE_SECONDS, Chat, finish, new_database, serving, settings_for

os.environ["FACTLAYER_EMBEDDER"] = "none"  # so that no test loads a model unless it asks for one
os.environ["FACTLAYER_CAPTURE"] = "false"  # and that no memory appears behind a test's back
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# The agent frameworks define thousands of classes, which the collector would go through again and again.
gc.set_threshold(100_000)

# Where Ctrl-C is ignored, as in a background job, the commands that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Where bytecode is turned off, as in many images, each command that a test starts would compile all its imports again.
if sys.dont_write_bytecode:
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(Path(__file__).parents[1] / ".pytest_cache/bytecode")
    sys.dont_write_bytecode, os.environ["PYTHONDONTWRITEBYTECODE"] = False, ""

SLOW = (
    *("faults", "deployment", "service/runtime/local", "api/cli"),  # they start servers of their own
    "service/search/embedding/test_local.py",  # it converts a model and starts workers
    *("api/console", "api/test_swagger_ui.py"),  # a browser
    *("clients/test_typescript.py", "clients/python/test_wheel.py", "test_install.py"),  # npm and wheels
    "api/test_spec.py",  # fuzzing
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests, as `make check` does")


def pytest_ignore_collect(collection_path, config):
    if config.getoption("quick") and collection_path in {config.rootpath / "tests" / each for each in SLOW}:
        return True
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests go to one worker, and so do those of a folder whose fixtures are slow to start."""
    for item in items:
        folder = item.path.parent.name
        group = folder if folder in ("faults", "console", "deployment") else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session", autouse=True)
def patience():
    """After these short waits the service or the client goes on without an answer, and a busy machine can outlast them.

    A test of one of them sets it again.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("storage.reuse.cache.TIMEOUT_SECONDS", PATIENCE_SECONDS)
        patch.setattr("service.search.embedding.embedder.QUERY_TIMEOUT_SECONDS", PATIENCE_SECONDS)
        patch.setattr("factlayer._tools.ASK_SECONDS", PATIENCE_SECONDS)
        patch.setattr("factlayer._tools.STORE_SECONDS", PATIENCE_SECONDS)
        yield


@pytest.fixture(scope="session", autouse=True)
def same_examples():
    """Even with a seed, hypothesis draws on the literals of whichever modules earlier tests have imported."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hypothesis.internal.conjecture.providers._get_local_constants", Constants)
        yield


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    """A real PostgreSQL and Redis, started as `factlayer serve` starts them, and migrated."""
    with local_servers(tmp_path_factory.mktemp("data")) as running:
        finish(migrate(running.database_url))
        yield running


@pytest.fixture(scope="session")
def client(servers):
    with serving(settings_for(servers)) as client:
        yield client


@pytest.fixture
def chat(client):
    return Chat(client)


@pytest.fixture
async def postgres(servers):
    """A connection behind the service's back."""
    connection = await asyncpg.connect(servers.database_url)
    yield connection
    await connection.close()


@pytest.fixture
def redis(servers):
    with Redis.from_url(servers.redis_url) as redis:
        yield redis


@pytest.fixture(scope="module")
def own_database(servers):
    """The URL of a new, migrated database. A key made in the shared one would close it to every other test."""
    return new_database(servers)


@pytest.fixture(scope="module")
def upgraded(servers):
    """A conversation in a service on the data that the release wrote, after its migrations: see `tests.released`."""
    finish(migrate(url := released_database(servers)))
    with serving(settings_for(servers, database_url=url)) as client:
        yield Chat(client, workspace_id="shop", user_id="mei", conversation_id="refunds")
