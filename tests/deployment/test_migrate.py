import asyncio
import subprocess

import asyncpg

from storage.postgres.migrations import LOCK_ID
from storage.postgres.schema import newest_revision
from tests.api.cli.running import COMMAND, environment, free_port, refusal, run
from tests.support import empty_database, new_database


def urls(servers, database_url):
    return {"FACTLAYER_DATABASE_URL": database_url, "FACTLAYER_REDIS_URL": servers.redis_url}


async def test_migrations_that_start_together_run_once(servers):
    """Both are held at the lock until both are there. Running any revision twice would fail."""
    connection = await asyncpg.connect(url := empty_database(servers))
    await connection.execute("SELECT pg_advisory_lock($1)", LOCK_ID)
    env = environment(**urls(servers, url))
    both = [
        await asyncio.create_subprocess_exec(*COMMAND, "migrate", env=env, stdout=subprocess.PIPE) for _ in range(2)
    ]
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
    while await connection.fetchval(waiting) < 2:
        assert [each.returncode for each in both] == [None, None]
        await asyncio.sleep(0.05)
    await connection.close()
    for each in both:
        said, _ = await each.communicate()
        assert said.decode() == f"The schema is up to date, at revision {newest_revision()}.\n"


async def test_an_older_build_refuses_a_newer_schema(servers):
    connection = await asyncpg.connect(url := new_database(servers))
    await connection.execute("UPDATE alembic_version SET version_num = '9999'")
    await connection.close()
    line = refusal(run("serve", "--port", free_port(), **urls(servers, url)))
    assert f"newer Factlayer (its schema is at revision 9999, and this build ends at {newest_revision()})" in line
